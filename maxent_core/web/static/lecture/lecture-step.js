// The dialog for one step of a lecture: its question, its notes, and how phones answer it.
import { button, el, setText, uniqueId } from "../core/dom.js";
import { dropDrafts, keepDraft, readDraft } from "../core/drafts.js";
import { numberReading } from "../core/number-reading.js";
import { ask } from "../core/server.js";
import { MOST, newLecture } from "./lecture-format.js";
import { addLecture, changeLecture, digest, lectures } from "./lecture-store.js";

const KINDS = { "": "Nothing", pick: "Options", estimate: "A number", sketch: "A sketch of bars" };
const UPLOAD = "An uploaded table is never saved in a step. Upload it again, in the same tab, before you present.";

export function field(label, input) {
  input.id = uniqueId();
  return el("div.ml-field", {}, el("label.ml-label", { for: input.id }, label), input);
}

const line = (value, maxlength) => el("input.ml-input", { type: "text", value, maxlength, autocomplete: "off" });
const area = (value, rows, maxlength) => el("textarea.ml-input", { rows, maxlength }, value);
const menu = (options, chosen) =>
  el(
    "select.ml-input",
    {},
    ...options.map(([value, name]) => el("option", { value, selected: value === chosen }, name)),
  );

function pickFields({ options = ["", ""], right = null }, draft) {
  const [name, rows] = [uniqueId(), el("div.ml-stack")];
  const radio = (label, value) =>
    keepDraft(
      el("input", { type: "radio", name, value, checked: value === (right ?? -1), "aria-label": label }),
      `${draft}/right`,
    );
  const more = button("Add an option", () => addRow("").focus());
  function addRow(text) {
    const k = rows.children.length;
    const box = keepDraft(line(text, MOST.option), `${draft}/option/${k}`);
    box.ariaLabel = `Option ${k + 1}`;
    rows.append(el("div.ml-option-row", {}, radio(`Option ${k + 1} is right`, k), box));
    more.hidden = k + 1 >= MOST.options;
    return box;
  }
  for (const text of options) addRow(text);
  const lastTyped = [...Array(MOST.options).keys()].findLast((k) => readDraft(`${draft}/option/${k}`));
  while (rows.children.length <= lastTyped) addRow("");
  const none = el("label.ml-option-row", {}, radio(null, -1), "No option is right");
  const hint = el("p.ml-hint", {}, "Mark the right option. Empty ones are left out.");
  return {
    node: el("div.ml-stack", {}, hint, rows, el("div.ml-row", {}, none, more)),
    read() {
      const all = [...rows.children].map(({ children: [mark, box] }) => ({
        right: mark.checked,
        text: box.value.trim(),
      }));
      if (all.some((row) => row.right && !row.text)) throw new Error("The option marked as right is empty.");
      const filled = all.filter((row) => row.text);
      if (filled.length < 2) throw new Error("Give at least two options.");
      const marked = filled.findIndex((row) => row.right);
      return { options: filled.map((row) => row.text), right: marked < 0 ? null : marked };
    },
  };
}

/** The server reads it, so that 3/8 and log2(6) mean what they do everywhere else in the course. */
async function numberIn(box, label) {
  if (!box.value.trim()) return null;
  return ask("number", { name: box.value }).catch((refusal) => {
    throw new Error(`${label}: ${refusal.message}`);
  });
}

function estimateFields({ answer, within }, draft) {
  const value = keepDraft(line(answer, 100), `${draft}/answer`);
  const margin = keepDraft(line(within, 100), `${draft}/within`);
  const fields = [field("Right answer, if there is one", value), field("Counts as right within", margin)];
  for (const box of [value, margin]) box.after(numberReading(box, {}).node);
  return {
    node: el("div.ml-row", {}, ...fields),
    read: async () => ({
      answer: await numberIn(value, "The right answer"),
      within: (await numberIn(margin, "The margin")) ?? 0,
    }),
  };
}

const sketchFields = ({ names, mean }) => ({
  node: el("p.ml-hint", {}, `Phones sketch ${names.length} bars, which should average ${mean}.`),
  read: () => ({ names, mean }),
});

function pollFields(poll, draft) {
  const parts = { pick: pickFields(poll ?? {}, draft), estimate: estimateFields(poll ?? {}, draft) };
  if (poll?.kind === "sketch") parts.sketch = sketchFields(poll);
  const offered = Object.entries(KINDS).filter(([name]) => !name || name in parts);
  const [kind, chosen] = [keepDraft(menu(offered, poll?.kind), `${draft}/kind`), el("div.ml-stack")];
  const why = keepDraft(line(poll?.why, MOST.why), `${draft}/why`);
  const reason = field("Shown with the answer", why);
  const show = () => chosen.replaceChildren(...(kind.value ? [parts[kind.value].node, reason] : []));
  kind.addEventListener("change", show);
  show();
  return {
    nodes: [field("Phones answer with", kind), chosen],
    read: async () => (kind.value ? { kind: kind.value, ...(await parts[kind.value].read()), why: why.value } : null),
  };
}

/**
 * `save(step)` may throw. The dialog then stays open, with the reason. `above` goes before the step's fields.
 * What is typed waits for the dialog to open again, until it is saved or cancelled.
 */
export function editStep(parent, { title, step, save, above = [] }) {
  const draft = `lecture-step/${digest(JSON.stringify([title, step.demo, step.ask, step.notes, step.poll]))}`;
  const question = keepDraft(area(step.ask, 2, MOST.ask), `${draft}/ask`);
  const notes = keepDraft(area(step.notes, 3, MOST.notes), `${draft}/notes`);
  const [poll, refusal] = [pollFields(step.poll, draft), el("p.ml-refusal", { role: "alert" })];
  const cancel = button("Cancel", finish, ".ml-quiet");
  function finish() {
    dropDrafts(draft);
    dialog.close();
  }
  async function onsubmit(event) {
    event.preventDefault();
    try {
      const edited = { ...step, ask: question.value.trim(), notes: notes.value, poll: await poll.read() };
      if (!dialog.open) return; // it was closed while the server read a number
      save(edited);
      finish();
    } catch (error) {
      setText(refusal, `Not saved. ${error.message}`);
    }
  }
  const form = el(
    "form.ml-stack",
    { onsubmit },
    el("strong", {}, title),
    ...above,
    field("Question for the room", question),
    field("Notes, which the room never sees", notes),
    ...poll.nodes,
    refusal,
    el("div.ml-row", {}, el("button.ml-button", {}, "Save the step"), cancel),
  );
  const dialog = el("dialog.ml-share.ml-step-form", { "aria-label": title, onclose: () => dialog.remove() }, form);
  parent.append(dialog);
  dialog.showModal();
  question.focus();
  return dialog;
}

let latest; // the lecture that this tab last added to

/** Adds `place`, which is {page, demo, query}, to a lecture. `said(words)` is told where it went. */
export function addStep(parent, place, { uploaded, said }) {
  const choices = lectures().flatMap(({ id, lecture }) => (lecture ? [[id, lecture.title]] : []));
  const which = menu([...choices.toReversed(), ["", "A new lecture"]], latest);
  const title = keepDraft(line("My lecture", MOST.title), "lecture-title");
  const naming = Object.assign(field("Its title", title), { hidden: Boolean(which.value) });
  which.addEventListener("change", () => naming.toggleAttribute("hidden", Boolean(which.value)));
  function save(step) {
    const add = (lecture) => lecture.steps.push(step);
    latest = which.value ? changeLecture(which.value, add) : addLecture(newLecture(title.value.trim(), [step]));
    const { lecture } = lectures().find(({ id }) => id === latest);
    dropDrafts("lecture-title");
    said(`Saved as step ${lecture.steps.length} of “${lecture.title}”. `);
  }
  const above = [uploaded && el("p.ml-warning", {}, UPLOAD), el("div.ml-row", {}, field("Lecture", which), naming)];
  editStep(parent, { title: "Add to my lecture", step: { ...place, ask: "", notes: "", poll: null }, save, above });
}
