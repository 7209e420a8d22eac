// The quiz. The address says which question is showing, and the saved answers say what has been scored.
import { addressPlace, parameters, recall, remember } from "../core/address.js";
import { act, Channel } from "../core/channel.js";
import { button, el, keyedList, setText } from "../core/dom.js";
import { setProse } from "../core/prose.js";
import { addProgress, progress, watchProgress } from "./progress.js";
import { withQuestions } from "./progress-merge.js";
import { questionForm } from "./quiz-question.js";

const LATEST = 24; // answers
const SITTINGS = "quiz"; // this tab's unfinished sittings: one for each mode, and the `last` one seen

const namesNoSitting = () => Object.keys(parameters()).every((name) => name === "unit");
const randomSeed = () => String(2 + Math.floor(Math.random() * 1e6));
/** A review's questions are chosen afresh each time that it is opened, so that it has every miss. */
const wayBackTo = (/** @type {Record<string, string>} */ query) =>
  query.mode === "review" ? { mode: "review" } : query;

/** Saved answers are sent with their questions only if they may be shown: this sitting's, and the latest. */
function lightened(attempts, { mode = "check", topic = "all", seed = "1" }) {
  const newestFirst = Object.keys(attempts).sort((a, b) => attempts[b].at - attempts[a].at);
  const latest = new Set(newestFirst.slice(0, LATEST));
  const needed = (id) => latest.has(id) || id.startsWith(`${mode}/${topic}/${seed}/`);
  return withQuestions(attempts, needed);
}

function menus(channel) {
  const send = (control, value) => act(() => channel.send(control, value));
  const modes = el("nav.ml-modes", { "aria-label": "Mode" });
  const topics = el("select.ml-input", { "aria-label": "Topic", onchange: () => send(":topic", topics.value) });
  const fresh = button("New questions", () => send(":seed", randomSeed()));
  return {
    node: el("div.ml-row.ml-quiz-menus", { hidden: true }, modes, topics, fresh),
    update({ query, ...offered }) {
      if (!modes.children.length) modes.append(...offered.modes.map(([label]) => el("a", {}, label)));
      offered.modes.forEach(([, start], k) => {
        const current = start.mode === query.mode;
        const sitting = current ? wayBackTo(query) : (recall(SITTINGS)[start.mode] ?? start);
        modes.children[k].href = `quiz?${new URLSearchParams(sitting)}`;
        modes.children[k].ariaCurrent = current ? "true" : null;
      });
      if (!topics.length) topics.append(...offered.topics.map(([value, label]) => el("option", { value }, label)));
      topics.hidden = !offered.topics.length;
      if (!channel.working) topics.value = query.topic ?? "all";
      this.node.hidden = false;
    },
  };
}

function questionScreen(channel, first) {
  const form = questionForm(channel, first, `quiz/${first.id}`);
  const [title, score] = [el("h2", { tabindex: -1 }, first.title), el("strong")];
  const head = el("div.ml-quiz-head", {}, title, el("span", {}, first.about), score);
  return {
    node: el("div.ml-stack", {}, head, form.node),
    update({ question }) {
      channel.name = String(question.number); // so that frames are of this question's chart
      setText(score, question.score);
      form.update(question);
    },
    remove: form.remove,
  };
}

function resultsScreen(channel, { title, lessons, questions }) {
  const forms = questions.map((question) => questionForm(channel, question));
  const folds = forms.map((form, k) => el("details", {}, el("summary", {}, questions[k].title), form.node));
  return {
    node: el("div.ml-stack", {}, el("h2", { tabindex: -1 }, title), setProse(el("div"), lessons), ...folds),
    update({ results }) {
      for (const [k, form] of forms.entries()) form.update(results.questions[k]);
    },
    remove() {
      for (const form of forms) form.remove();
    },
  };
}

function screen(channel, { question, results, note }) {
  if (question) return questionScreen(channel, question);
  return results ? resultsScreen(channel, results) : { node: el("p", {}, note), update() {} };
}

/** A screen lasts as long as its key does. So a question keeps what was typed until it is answered. */
const keyOf = ({ question, results, note }) =>
  question ? `${question.id} ${question.closed}` : (note ?? results.questions.map(({ id }) => id).join());

export function create(keys) {
  const address = addressPlace(keys);
  const place = { ...address, read: () => (namesNoSitting() ? (recall(SITTINGS).last ?? {}) : address.read()) };
  const more = () => ({ attempts: lightened(progress().record.attempts, place.read()) });
  const channel = new Channel({ service: "quiz", name: "", place, show, more });
  const bar = menus(channel);
  const [warning, card] = [el("p.ml-warning", { role: "alert" }), el("div.ml-card", { "aria-busy": true })];
  const showScreen = keyedList(card, keyOf, (reply) => screen(channel, reply));
  const savedNow = () => JSON.stringify(progress().record.attempts);
  let saved = savedNow();

  function show(reply) {
    const refusals = reply ? [] : Object.values(channel.refused);
    const answered = Object.keys(reply?.marked ?? {}).length > 0;
    if (answered) {
      addProgress({ attempts: reply.marked });
      saved = savedNow();
    }
    setText(warning, [progress().problem, ...refusals].join(" ").trim());
    card.removeAttribute("aria-busy");
    if (!reply) return;
    if (reply.opened || namesNoSitting()) address.write(reply.query);
    const unfinished = reply.question && wayBackTo(reply.query);
    remember(SITTINGS, { ...recall(SITTINGS), last: unfinished, [reply.query.mode]: unfinished });
    bar.update(reply);
    const [before, hadFocus] = [card.firstChild, card.contains(document.activeElement)];
    showScreen([reply]);
    if (card.firstChild === before || !(answered || hadFocus)) return;
    card.querySelector(reply.question?.feedback ? ".ml-feedback" : "h2")?.focus();
  }

  const unwatch = watchProgress(() => {
    const before = saved;
    saved = savedNow();
    if (saved !== before) channel.refresh(true); // another tab has answered, restored or reset
  });
  return {
    node: el("div.ml-quiz.ml-stack", {}, bar.node, warning, card),
    remove() {
      unwatch();
      channel.close();
      showScreen([]);
    },
  };
}
