// One homework, as a student works through it: a button for each question, and the question in hand.
import { parameters, setParameters } from "../core/address.js";
import { Channel } from "../core/channel.js";
import { button, el, keyedList, setText } from "../core/dom.js";
import { readDraft, saveDraft } from "../core/drafts.js";
import { find } from "../core/html.js";
import { setProse } from "../core/prose.js";
import { askPatiently } from "../core/server.js";
import { questionForm } from "../quiz/quiz-question.js";
import { all } from "./forms.js";

/** @type {(channel: Channel, first: any, draft: string) => {node: HTMLElement}} */
function questionScreen(channel, first, draft) {
  const form = questionForm(channel, first, draft);
  const missed = first.missed && [
    el("p.ml-warning.ml-feedback", { tabindex: -1 }, first.missed),
    setProse(el("div.ml-prose"), first.solution),
  ];
  return { ...form, node: el("div.ml-stack", {}, form.node, ...(missed || [])) };
}

/**
 * @param {{number: number, homework: string}} about also names the student
 * @param {string} draft what is entered is kept under this
 * @param {(html: string) => void} onProgress
 */
function questionCard(about, draft, onProgress) {
  const onChart = `answer/${draft}/chart`;
  const place = {
    read: () => readDraft(onChart) ?? {},
    write: (/** @type {object} */ query) => saveDraft(onChart, query),
  };
  const channel = new Channel({ service: "class/homework-question", name: "", place, show, more: () => about });
  channel.frames = (frames) => askPatiently("class/homework-frames", { ...about, query: place.read(), frames });
  const [warning, body] = [el("p.ml-warning", { role: "alert" }), el("div")];
  const title = el("h3", { tabindex: -1 }, `Question ${about.number}`);
  const node = el("div.ml-card.ml-stack", {}, title, body, warning);
  const showScreen = keyedList(
    body,
    (/** @type {any} */ { closed, feedback }) => `${closed} ${feedback?.verdict}`,
    (/** @type {any} */ question) => questionScreen(channel, question, draft),
  );

  /** @param {{question: object, html: string}} [reply] */
  function show(reply) {
    setText(warning, reply ? "" : [...new Set(Object.values(channel.refused))].join(" "));
    if (!reply) return;
    const [before, hadFocus] = [body.firstChild, body.contains(document.activeElement)];
    showScreen([reply.question]);
    if (hadFocus && body.firstChild !== before) body.querySelector(".ml-feedback:not([hidden])")?.focus();
    onProgress(reply.html);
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

/**
 * @param {HTMLElement} section of templates/class/student.html
 * @param {object} credentials
 * @param {{id: string, homework: {id: string, marks: string[]}}} student
 * @param {(place: HTMLElement, html: string) => unknown} show
 */
export function paper(section, credentials, { id, homework }, show) {
  /** @type {Map<number, ReturnType<typeof questionCard>>} */
  const cards = new Map();
  const [place, next] = [el("div"), button("Next question", () => turnTo(current + 1))];
  const asked = Number(parameters().question);
  let current = homework.marks[asked - 1] ? asked : Math.max(homework.marks.indexOf("unanswered"), 0) + 1;

  /** @param {string} [html] */
  function showProgress(html) {
    if (html) show(find(section, "[data-progress]"), html);
    all(section, "[data-mark]").forEach((step, k) => {
      step.ariaCurrent = k + 1 === current ? "step" : null;
    });
  }

  function open() {
    cards.get(current)?.refresh();
    const about = { ...credentials, homework: homework.id, number: current };
    const card = cards.get(current) ?? questionCard(about, `${homework.id}/${id}/${current}`, showProgress);
    cards.set(current, card);
    place.replaceChildren(card.node);
    showProgress();
    next.hidden = current === homework.marks.length;
    setParameters(["question"], { question: String(current) });
    return card;
  }

  /** @param {number} number */
  function turnTo(number) {
    current = number;
    open().title.focus();
  }

  section.append(place, el("div.ml-row", {}, next));
  open();
  return {
    turnTo,
    remove() {
      for (const card of cards.values()) card.remove();
    },
  };
}
