// The form with which a teacher sets a homework.
import { el, setText } from "../core/dom.js";
import { dropDrafts, keepDraft, readDraft, saveDraft } from "../core/drafts.js";
import { setProse } from "../core/prose.js";
import { counted, randomToken, warner } from "./homework-parts.js";

/** A lesson's box ticks all of its questions. Its fold offers them one by one. */
function lessonPicker({ title, questions }, ticked) {
  const boxes = questions.map(({ id }) => el("input", { type: "checkbox", name: "question", value: id }));
  for (const box of boxes) box.checked = ticked.includes(box.value);
  const tickAll = () => {
    for (const box of boxes) box.checked = all.checked;
  };
  const all = el("input", { type: "checkbox", onchange: tickAll });
  const summary = el("summary");
  const line = ({ kind, prompt }, k) =>
    el("label", {}, boxes[k], el("span", {}, el("small", {}, `${kind} · `), setProse(el("span"), prompt)));
  const fold = el("details", {}, summary);
  const fill = () => fold.append(el("div.ml-options", {}, ...questions.map(line)));
  const spare = el("div", { hidden: true }, ...boxes); // in the form, but with no formula to typeset yet
  fold.addEventListener("toggle", fill, { once: true });
  return {
    node: el("div.ml-hw-lesson", { role: "group", "aria-label": title }, el("label", {}, all, title), fold, spare),
    update() {
      const count = boxes.filter((box) => box.checked).length;
      all.checked = count === boxes.length;
      all.indeterminate = count > 0 && !all.checked;
      setText(summary, `${count} of ${counted(boxes.length, "question")}`);
    },
  };
}

/** `call(action, fields)` asks the server as the teacher. What is entered is kept under `draft` until it is set. */
export function settingForm(call, draft, onSet) {
  const { warning, attempt } = warner();
  const title = el("input.ml-input", { maxlength: 80, placeholder: "Week 1: entropy" });
  const due = el("input.ml-input", { type: "datetime-local", max: "2999-12-31T23:59" });
  keepDraft(title, `${draft}/title`);
  keepDraft(due, `${draft}/due`);
  const [lessons, count] = [el("div"), el("span", { role: "status" })];
  const form = el(
    "form.ml-stack",
    { onsubmit, onchange: update },
    el(
      "div.ml-hw-fields",
      {},
      el("label.ml-label", {}, "Title", title),
      el("label.ml-label", {}, "Due, in your local time (optional)", due),
    ),
    el(
      "p.ml-hint",
      {},
      "Tick whole lessons, or open one to pick its questions. Number and chart questions are drawn for each student.",
    ),
    lessons,
    el(
      "p.ml-hint",
      {},
      "A solution is shown once its question is answered. With a due time, choice questions keep their marks and solutions back until then.",
    ),
    warning,
    el("div.ml-row", {}, el("button.ml-button.ml-primary", {}, "Set this homework"), count),
  );
  const node = el("details.ml-hw-fold", {}, el("summary", {}, "Set a homework"), form);
  const chosen = () => new FormData(form).getAll("question");
  let pickers = [];
  let token = randomToken(); // a retry or a double click repeats it, and sets nothing more

  function update() {
    for (const picker of pickers) picker.update();
    if (pickers.length) saveDraft(`${draft}/questions`, chosen());
    setText(count, `${counted(chosen().length, "question")} chosen`);
  }

  async function load() {
    pickers = (await call("bank")).map((lesson) => lessonPicker(lesson, readDraft(`${draft}/questions`) ?? []));
    lessons.replaceChildren(...pickers.map((picker) => picker.node));
    update();
  }

  function onsubmit(event) {
    event.preventDefault();
    const seconds = due.value ? new Date(due.value).getTime() / 1000 : null;
    return attempt(async () => {
      const { id } = await call("set", { token, title: title.value, due: seconds, questions: chosen() });
      token = randomToken();
      form.reset();
      update();
      dropDrafts(draft);
      node.open = false;
      onSet(id);
    });
  }

  node.addEventListener("toggle", () => node.open && !pickers.length && attempt(load));
  node.open = Boolean(title.value || due.value || readDraft(`${draft}/questions`)?.length);
  return node;
}
