// The teacher's own lectures on /teach: arranging their steps, copying a plan, and saving and opening files.
import { button, el, saveFile, setText } from "../core/dom.js";
import { readDraft, saveDraft } from "../core/drafts.js";
import { printSheet } from "./handout.js";
import { MOST, newLecture, readLecture } from "./lecture-format.js";
import "./lecture-pause.js";
import { ask } from "../core/server.js";
import { onUndoKeys } from "../demo/undo-keys.js";
import { storageRisk } from "../quiz/storage-risk.js";
import { editStep, field } from "./lecture-step.js";
import { addLecture, changeLecture, deleteLecture, deleteStep, lectures, putBack, stepLink } from "./lecture-store.js";

const DELETED = "deleted-from-lectures";
/** The steps and lectures that were deleted in this tab, oldest first. */
const deleted = () => readDraft(DELETED) ?? [];
const keepDeleted = (item) => saveDraft(DELETED, [...deleted(), item]);

function restoreDeleted() {
  putBack(deleted().at(-1));
  saveDraft(DELETED, deleted().slice(0, -1));
}

/** The lecture in `file`, once the course has accepted each step's page, interactive and settings. */
async function lectureIn(file) {
  if (file.size > MOST.bytes) throw new Error(`It is larger than the limit of ${MOST.bytes / 1e6} MB.`);
  const lecture = readLecture(await file.text());
  for (const [k, { page, demo, query }] of lecture.steps.entries()) {
    const message = { name: page, query: { ...query, present: demo } };
    const reasons = await ask("link", message).catch((refusal) => ({ page: refusal.message }));
    const [name, reason] = Object.entries(reasons)[0] ?? [];
    if (reason) throw new Error(`Step ${k + 1}, “${name === "present" ? "demo" : name.slice(0, 40)}”: ${reason}`);
  }
  return lecture;
}

function saveLecture(id) {
  const { json, lecture } = lectures().find((each) => each.id === id);
  const stem = lecture?.title.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "lecture";
  saveFile(`${stem}.json`, json, "application/json");
}

function notesSheet({ title, steps }) {
  const items = steps.map((step) => el("li", {}, el("strong", {}, step.ask), el("p.notes", {}, step.notes)));
  return { kind: "own", title, html: el("div", {}, el("h1", {}, title), el("ol", {}, ...items)).innerHTML };
}

/** `plans` are the built-in lectures, and `titles` names each interactive. */
export function create({ plans, titles }) {
  const [list, status] = [el("div.ml-stack"), el("p.ml-lecture-status", { role: "status", tabindex: -1 })];
  const [picker, frame] = [
    el("input", { type: "file", accept: ".json", hidden: true }),
    el("iframe", { hidden: true }),
  ];
  const restore = () => deleted().length && attempt(restoreDeleted, "Restored.");
  const undo = button("Undo", restore);
  const risk = storageRisk("your lectures", "Save each as a file.");

  /** Does `action`, and says how it went. */
  function attempt(action, words, focus) {
    try {
      action();
      setText(status, words);
    } catch (error) {
      setText(status, `Nothing was changed. ${error.message}`);
    }
    draw(focus);
  }

  /** A button that `draw` can give the focus back to, by `key`. */
  function tool(label, key, onclick, name = label) {
    const node = button(label, onclick, ".ml-quiet");
    node.dataset.key = key;
    node.ariaLabel = name;
    return node;
  }

  function stepRow(id, lecture, k) {
    const [step, number] = [lecture.steps[k], k + 1];
    const change = (alter) => changeLecture(id, ({ steps }) => alter(steps));
    function mover(arrow, way, to) {
      const allowed = to in lecture.steps;
      const move = () => change((steps) => steps.splice(to, 0, ...steps.splice(k, 1)));
      const press = () => allowed && attempt(move, `Step ${number} is now step ${to + 1}.`, `${id}/${to}/${way}`);
      return Object.assign(tool(arrow, `${id}/${k}/${way}`, press, `Move step ${number} ${way}`), {
        ariaDisabled: !allowed,
      });
    }
    function edit() {
      const save = (edited) =>
        change((steps) => {
          if (JSON.stringify(steps[k]) !== JSON.stringify(step)) throw new Error("Another tab has changed this step.");
          steps[k] = edited;
        });
      const dialog = editStep(node, { title: `Step ${number}`, step, save });
      dialog.addEventListener("close", () => draw(`${id}/${k}/edit`));
    }
    const remove = () => keepDeleted(deleteStep(id, k));
    const about = [titles[step.demo] ?? step.demo, step.poll && "phones answer", step.notes && "has notes"];
    const link = el("a", { href: stepLink(id, lecture, number) }, step.ask || "No question");
    const tools = [
      mover("↑", "up", k - 1),
      mover("↓", "down", k + 1),
      tool("Edit", `${id}/${k}/edit`, edit, `Edit step ${number}`),
      tool("Delete", `${id}/${k}/delete`, () => attempt(remove, `Step ${number} is deleted.`), `Delete step ${number}`),
    ];
    const words = el("div", {}, link, el("p.ml-hint", {}, about.filter(Boolean).join(" · ")));
    return el("li", {}, el("div.ml-lecture-step", {}, words, el("div.ml-row", {}, ...tools)));
  }

  function card({ id, lecture, problem }) {
    const download = button("Save as a file", () => saveLecture(id));
    const remove = () => keepDeleted(deleteLecture(id));
    const erase = button("Delete the lecture", () => attempt(remove, "The lecture is deleted."), ".ml-quiet");
    if (problem) {
      const warning = el("p.ml-warning", {}, `A saved lecture cannot be read, and is left as it is. ${problem}`);
      return el("div.ml-lecture.ml-stack", {}, warning, el("div.ml-row", {}, download, erase));
    }
    const title = el("input.ml-input", { value: lecture.title, maxlength: MOST.title });
    title.addEventListener("input", () => title.value.trim() && rename());
    title.addEventListener("change", rename);
    // With no redrawing, which would take away the button that is being pressed.
    function rename() {
      try {
        changeLecture(id, (stored) => Object.assign(stored, { title: title.value.trim() }));
        group.ariaLabel = lecture.title = title.value.trim();
      } catch (error) {
        setText(status, `The title was not changed. ${error.message}`);
      }
    }
    const steps = lecture.steps.map((_, k) => stepRow(id, lecture, k));
    const present = steps.length > 0 && el("a.ml-button", { href: stepLink(id, lecture, 1) }, "Present");
    const print = button("Print the notes", () => printSheet(frame, notesSheet(lecture)));
    const empty = el("p.ml-hint", {}, "No steps yet. Press “Add to my lecture” at the foot of any interactive.");
    const group = el(
      "div.ml-lecture.ml-stack",
      { role: "group", "aria-label": lecture.title },
      field("Title", title),
      steps.length ? el("ol", {}, ...steps) : empty,
      el("div.ml-row", {}, present, download, print, erase),
    );
    return group;
  }

  function draw(focus) {
    undo.hidden = !deleted().length;
    undo.title = deleted().at(-1)?.step ? "Bring back the deleted step" : "Bring back the deleted lecture";
    const held = node.contains(document.activeElement) || focus;
    list.replaceChildren(...lectures().map(card));
    risk.update(list.hasChildNodes());
    const wanted = [...list.querySelectorAll("[data-key]")].find(({ dataset }) => dataset.key === focus);
    if (wanted) wanted.focus();
    else if (held && !node.contains(document.activeElement)) (undo.hidden ? status : undo).focus();
  }

  function add(lecture) {
    attempt(() => addLecture(lecture), `“${lecture.title}” is now among your lectures.`);
  }

  picker.addEventListener("change", async () => {
    const refuse = (error) => setText(status, `The file was not opened. ${error.message}`);
    await lectureIn(picker.files[0]).then(add, refuse);
    picker.value = "";
  });
  const starts = [
    button("New lecture", () => add(newLecture("My lecture"))),
    ...plans.map(({ title, steps }, k) => button(`Copy lecture ${k + 1}`, () => add(newLecture(title, steps)))),
    button("Open a file", () => picker.click()),
  ];
  const news = el("div.ml-row", {}, status, undo);
  const node = el(
    "div.ml-lectures.ml-stack",
    {},
    el("div.ml-row", {}, ...starts),
    news,
    list,
    risk.node,
    picker,
    frame,
  );
  const follow = ({ key }) => (key ?? "lecture").includes("lecture") && draw(); // another tab's change
  addEventListener("storage", follow);
  draw();
  const holds = (target) => node.contains(target);
  const unwatch = onUndoKeys({ holds, lastUsed: () => deleted().length, isTyping: () => true, undo: restore });
  return { node, remove: () => [removeEventListener("storage", follow), unwatch()] };
}
