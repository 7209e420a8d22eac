// "Ask the room": choose one of the course's questions, or type one. The room may be watching, so no answer shows.
import { button, el, setText } from "../core/dom.js";
import { dropDrafts, keepDraft } from "../core/drafts.js";
import { randomToken } from "./homework-parts.js";
import { letter, rich } from "./join-forms.js";

const field = (words, input) => el("label.ml-label", {}, words, input);
const box = (name, more) => el("input.ml-input", { name, autocomplete: "off", ...more });
const masked = (name) => el("input.ml-input.ml-live-masked", { name, autocomplete: "off" });
const list = (name, text) => el("textarea.ml-input", { name, rows: 4 }, text);
const lines = (text) => text.split("\n").filter((line) => line.trim());

/** The question that the form holds, in the JSON form of kit/poll.py. The server checks it. */
function typed(form) {
  const { kind, prompt, right, answer, within, mean, ...lists } = Object.fromEntries(new FormData(form));
  const [options, chosen] = [lines(lists.options), right.trim().toUpperCase()];
  const place = chosen ? options.findIndex((_, k) => letter(k) === chosen) : null;
  return {
    kind,
    prompt,
    options,
    right: place,
    answer: answer.trim(),
    within: within.trim(),
    names: lines(lists.names),
    mean,
  };
}

function typing(choose) {
  const parts = {
    pick: [
      field("Options, one on each line", list("options")),
      field("The right one's letter, if any", masked("right")),
    ],
    estimate: [
      field("The answer, if any", masked("answer")),
      field("How far off still counts as right", box("within")),
    ],
    sketch: [
      field("The bars' names, one on each line. They stand at 1, 2, 3, …", list("names", "1\n2\n3\n4\n5\n6")),
      field("The average that they should have", box("mean", { value: "4.5" })),
    ],
  };
  const names = { pick: "A choice", estimate: "A number", sketch: "A sketch of bars" };
  const kinds = Object.entries(names).map(([value, name]) => el("option", { value }, name));
  const kind = el("select.ml-input", { name: "kind", onchange: show }, ...kinds);
  function show() {
    for (const [name, labels] of Object.entries(parts)) for (const label of labels) label.hidden = name !== kind.value;
  }
  const onsubmit = (event) => {
    event.preventDefault();
    return choose(typed(event.target), () => dropDrafts("live-question"));
  };
  const fields = [field("The question", box("prompt")), field("Answered by", kind), ...Object.values(parts).flat()];
  const form = el(
    "form.ml-stack",
    { onsubmit },
    ...fields,
    el("div", {}, el("button.ml-button.ml-primary", {}, "Ask it")),
  );
  for (const each of form.querySelectorAll("[name]")) keepDraft(each, `live-question/${each.name}`);
  show();
  return el("details", { open: Boolean(form.elements.prompt.value) }, el("summary", {}, "Type a question"), form);
}

/** `step` is the lecture step's question, if it has one. `open(source, name)` asks a question, or throws why not. */
export function openPicker(step, call, open) {
  const [warning, offered] = [el("p.ml-warning", { role: "alert" }), el("div.ml-stack")];
  const lessons = el("select.ml-input", { onchange: () => offer(lessons.value) });
  const failed = (error) => {
    setText(warning, error.message);
    warning.scrollIntoView({ block: "nearest" });
  };
  const name = randomToken(); // whatever is pressed, and however often, one opening of this asks one question
  const choose = (source, onAsked) =>
    open(source, name)
      .then(onAsked)
      .then(() => dialog.close(), failed);

  function offer(lesson) {
    call("poll-sources", { lesson }).then((found) => {
      if (!lessons.length) lessons.append(...found.lessons.map(([value, title]) => el("option", { value }, title)));
      lessons.value = found.lesson;
      const choice = ({ source, prompt }) =>
        button(rich("div", (source.story ? "<b>The opening guess</b>" : "") + prompt), () => choose(source));
      offered.replaceChildren(...found.questions.map(choice));
    }, failed);
  }

  const content = el(
    "div.ml-stack",
    {},
    el(
      "div.ml-row",
      {},
      el("h2", {}, "Ask the room"),
      button("Cancel", () => dialog.close(), ".ml-quiet"),
    ),
    step && button(`This step's question: ${step.prompt}`, () => choose(step)),
    typing(choose),
    warning,
    field("Or take one from a lesson", lessons),
    offered,
  );
  const dialog = el(
    "dialog.ml-widget.ml-share.ml-live-picker",
    { "aria-label": "Ask the room", onclose: () => dialog.remove() },
    content,
  );
  document.body.append(dialog);
  dialog.showModal();
  offer(location.pathname.split("/").pop());
}
