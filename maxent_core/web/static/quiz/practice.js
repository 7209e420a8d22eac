// The practice that ends a lesson, or a card. The tab keeps the question in hand, and progress keeps the answers.
import { act, Channel } from "../core/channel.js";
import { el, keyedList, setText } from "../core/dom.js";
import { tabStore } from "../core/storage.js";
import { addProgress, progress, watchProgress } from "./progress.js";
import { withQuestions } from "./progress-merge.js";
import { questionForm } from "./quiz-question.js";

/** @typedef {{id: string, feedback?: object}} Question */
/** @typedef {{html: string, question?: Question, marked: object, query: Record<string, string>}} Reply */

/** @param {string} name The lesson, and perhaps #card. */
export function create(name) {
  const slot = `practice/${name}`;
  const route = () => (progress().record.route ? { route: progress().record.route } : {});
  const inHand = () => {
    const kept = tabStore.readJson(slot);
    const erased = kept?.answered && !(kept.answered in progress().record.attempts); // by a reset
    return erased ? {} : kept;
  };
  const place = {
    read: () => ({ ...inHand(), ...route() }),
    write: (/** @type {object} */ query) => tabStore.keepJson(slot, query),
  };
  const more = () => ({ attempts: withQuestions(progress().record.attempts, (id) => id === place.read().answered) });
  const channel = new Channel({ service: "practice", name, place, show, more });
  const [warning, standing, asked] = [
    el("p.ml-warning", { role: "alert" }),
    el("div.ml-stack", { onclick }),
    el("div"),
  ];
  const node = el("div.ml-card.ml-practice.ml-stack", { "aria-busy": true }, standing, asked, warning);
  const showQuestion = keyedList(
    asked,
    (/** @type {Question} */ question) => question.id,
    (/** @type {Question} */ question) => questionForm(channel, question),
  );
  const savedNow = () => `${Object.keys(progress().record.attempts).length}/${progress().record.route}`;
  let [saved, html] = [savedNow(), ""];

  function onclick(/** @type {MouseEvent} */ { target }) {
    const mode = target instanceof HTMLElement && target.dataset.start;
    if (mode) act(() => channel.send(":start", `${mode} ${Math.floor(Math.random() * 1e9)}`));
  }

  /** @param {Reply} [reply] */
  function show(reply) {
    node.removeAttribute("aria-busy");
    if (!reply) return setText(warning, Object.values(channel.refused).join(" "));
    if (Object.keys(reply.marked).length) addProgress({ attempts: reply.marked });
    saved = savedNow();
    setText(warning, Object.keys(reply.marked).length ? progress().problem : "");
    const [before, hadFocus] = [asked.firstChild, node.contains(document.activeElement)];
    if (html !== reply.html) standing.innerHTML = html = reply.html;
    showQuestion(reply.question ? [reply.question] : []);
    if (!hadFocus || asked.firstChild === before) return;
    const news = node.querySelector(reply.question?.feedback ? ".ml-feedback" : ".ml-prompt, [data-news]");
    news?.setAttribute("tabindex", "-1");
    news?.focus();
  }

  const unwatch = watchProgress(() => {
    if (saved !== savedNow()) channel.refresh(true); // another tab has answered, restored or reset
    saved = savedNow();
  });
  return {
    node,
    remove() {
      unwatch();
      channel.close();
      showQuestion([]);
    },
  };
}
