// One homework, as a student works through it: a button for each question, and the question in hand.
import { parameters, setParameters } from "../core/address.js";
import { Channel } from "../core/channel.js";
import { button, el, keyedList, setText } from "../core/dom.js";
import { readDraft, saveDraft } from "../core/drafts.js";
import { setProse } from "../core/prose.js";
import { questionForm } from "../quiz/quiz-question.js";
import { askClass, dueWords } from "./homework-parts.js";

const SIGNS = { right: " ✓", wrong: " ✗", held: " •", unanswered: "" };

export function standing({ due, over, marks }) {
  const count = (mark) => marks.filter((each) => each === mark).length;
  const answered = marks.length - count("unanswered");
  return [
    dueWords(due) + (over ? " (closed)" : ""),
    `${answered} of ${marks.length} answered`,
    answered > count("held") && `${count("right")} right`,
    count("held") > 0 && `${count("held")} to be marked at the due time`,
  ]
    .filter(Boolean)
    .join(" · ");
}

function questionScreen(channel, first, draft) {
  const form = questionForm(channel, first, draft);
  const missed = first.missed && [
    el("p.ml-warning.ml-feedback", { tabindex: -1 }, first.missed),
    setProse(el("div.ml-prose"), first.solution),
  ];
  return { ...form, node: el("div.ml-stack", {}, form.node, ...(missed || [])) };
}

/** `about` names the student, the homework and the question. What is entered is kept under `draft`. */
function questionCard(about, draft, onReply) {
  const onChart = `answer/${draft}/chart`;
  const place = { read: () => readDraft(onChart) ?? {}, write: (query) => saveDraft(onChart, query) };
  const channel = new Channel({ service: "class/homework-question", name: "", place, show, more: () => about });
  channel.frames = (frames) => askClass("homework-frames", { ...about, query: place.read(), frames });
  const [warning, body] = [el("p.ml-warning", { role: "alert" }), el("div")];
  const title = el("h3", { tabindex: -1 }, `Question ${about.number}`);
  const node = el("div.ml-card.ml-stack", {}, title, body, warning);
  const showScreen = keyedList(
    body,
    ({ closed, feedback }) => `${closed} ${feedback?.verdict}`,
    (question) => questionScreen(channel, question, draft),
  );

  function show(reply) {
    setText(warning, reply ? "" : [...new Set(Object.values(channel.refused))].join(" "));
    if (!reply) return;
    const [before, hadFocus] = [body.firstChild, body.contains(document.activeElement)];
    showScreen([reply.question]);
    if (hadFocus && body.firstChild !== before) body.querySelector(".ml-feedback:not([hidden])")?.focus();
    onReply(reply.homework);
  }

  return {
    node,
    title,
    refresh: () => channel.refresh(true),
    remove() {
      channel.close();
      showScreen([]);
    },
  };
}

export function paper(credentials, studentId, first) {
  const cards = new Map();
  const [facts, place] = [el("p.ml-hint"), el("div")];
  const steps = first.marks.map((_, k) => button("", () => open(k + 1).title.focus()));
  const next = button("Next question", () => open(current + 1).title.focus());
  let current;

  function update(homework) {
    setText(facts, standing(homework));
    homework.marks.forEach((mark, k) => {
      setText(steps[k], `${k + 1}${SIGNS[mark]}`);
      steps[k].ariaLabel = `Question ${k + 1}: ${mark === "held" ? "answered" : mark}`;
      steps[k].dataset.mark = mark;
    });
  }

  function open(number) {
    current = number;
    cards.get(number)?.refresh();
    const about = { ...credentials, homework: first.id, number };
    if (!cards.has(number)) cards.set(number, questionCard(about, `${first.id}/${studentId}/${number}`, update));
    place.replaceChildren(cards.get(number).node);
    for (const [k, step] of steps.entries()) step.ariaCurrent = k + 1 === number ? "step" : null;
    next.hidden = number === steps.length;
    setParameters(["question"], { question: number });
    return cards.get(number);
  }

  const asked = Number(parameters().question);
  update(first);
  open(steps[asked - 1] ? asked : Math.max(first.marks.indexOf("unanswered"), 0) + 1);
  return {
    node: el(
      "section.ml-stack",
      {},
      el("h2", { tabindex: -1 }, first.title),
      facts,
      el("p.ml-hint", {}, "Your first answer to a question is the one that counts."),
      el("nav.ml-row.ml-hw-steps", { "aria-label": "Questions" }, ...steps),
      place,
      el("div.ml-row", {}, next),
    ),
    remove() {
      for (const card of cards.values()) card.remove();
    },
  };
}
