// The home page's account of what the learner has done, with download, restore and reset.
import { button, el, saveFile, setText, table } from "../core/dom.js";
import { hasWork, readRecord } from "./progress-format.js";
import { gains, newsIn } from "./progress-merge.js";
import { addProgress, progress, resetProgress, watchProgress } from "./progress.js";
import { askOnce } from "../core/server.js";
import { forgetCookie, watchStanding } from "./standing.js";
import { storageRisk } from "./storage-risk.js";

/** One row for each lesson. */
function rows(lessons, { tasks }, skills) {
  const done = (ids) => `${ids.filter((id) => tasks[id]?.done).length} of ${ids.length}`;
  return lessons.map((lesson) => [lesson.title, done(lesson.tasks), skills[lesson.slug] ?? ""]);
}

export function create() {
  let content, skills = {};
  const [warning, message] = [el("p.ml-warning", { role: "alert" }), el("p.ml-hint", { role: "status" })];
  const summary = el("div");
  const risk = storageRisk("your progress", "Download it to keep a copy.", ".ml-warning");
  const picker = el("input", { type: "file", accept: ".json,application/json", hidden: true, onchange: restore });
  const ask = (asking) => () => (confirming.hidden = !asking);
  const confirming = el("div.ml-row", { hidden: true }, "Erase all progress saved in this browser?", button("Yes, erase it", erase), button("Keep it", ask(false)));
  const tools = el("div.ml-row", {}, button("Download progress", download), button("Restore from a file", () => picker.click()), button("Reset progress", ask(true)), picker);

  function download() {
    const { record, unreadable } = progress();
    saveFile("maxent-lab-progress.json", unreadable ?? JSON.stringify(record, null, 1), "application/json");
  }

  async function restore() {
    const [file] = picker.files;
    if (!file) return;
    try {
      if (file.size > content.mostBytes) throw new Error(`is larger than the limit of ${content.mostBytes / 1e6} MB`);
      const record = readRecord(await file.text());
      if (progress().unreadable !== null) throw new Error("cannot be added to saved progress that is unreadable. Reset progress first, then restore the file");
      const before = progress().record;
      addProgress(newsIn(record, before));
      setText(message, progress().problem ? "The file's progress could not be saved. It lasts until you close or reload this tab." : gains(before, progress().record));
    } catch (error) {
      setText(message, `The file ${error.message}. Nothing was changed.`);
    }
    picker.value = "";
  }

  function erase() {
    resetProgress();
    forgetCookie();
    confirming.hidden = true;
    setText(message, "Your progress has been erased.");
  }

  function draw() {
    if (!content) return;
    const { record, problem } = progress();
    setText(warning, problem);
    risk.update(!problem && hasWork(record));
    const header = ["Lesson", "Tasks done", "Skills shown"];
    summary.replaceChildren(table({ caption: "Saved in this browser alone", header, rows: rows(content.lessons, record, skills) }));
  }

  askOnce("course").then((course) => {
    content = course;
    draw();
  });
  const stops = [watchProgress(draw), watchStanding("skills", (standing) => { ({ skills } = standing); draw(); })];
  return {
    node: el("div.ml-progress.ml-stack", {}, warning, summary, risk.node, tools, confirming, message),
    remove: () => stops.map((stop) => stop()),
  };
}
