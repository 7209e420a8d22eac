// One question: its prompt, its chart, the means of answering it, and the feedback. The quiz, its results and
// a lesson's checks all use it. It sends ":answer", ":skip" and ":next", each with the id of its question.
import { act } from "../core/channel.js";
import { button, el, setText, uniqueId, whenChanged } from "../core/dom.js";
import { dropDrafts, keepDraft } from "../core/drafts.js";
import { numberReading } from "../core/number-reading.js";
import { setProse } from "../core/prose.js";
import { controlList } from "../demo/controls.js";
import { hand } from "../demo/hand.js";
import { stage } from "../demo/stage.js";

const VERDICTS = {
  right: ["Right."],
  wrong: ["Not quite."],
  skipped: ["Skipped.", " It will come back in your review."],
  mended: ["Right, on the second try.", " A fresh question will show that you have it."],
  held: ["You have answered this question."],
};

const prose = (selector, html) => html && setProse(el(selector), html);

function answerChart(channel, { name, title }) {
  const demo = hand(channel, draw);
  const [view, controls] = [stage(demo), el("div.ml-row")];
  const showControls = controlList(controls, demo);
  const node = el("section.ml-demo.ml-drawn", { "data-demo": name, "aria-label": title }, view.node, controls);
  demo.onBusy = () => node.setAttribute("aria-busy", true);

  function draw(content) {
    showControls(content.controls);
    view.update(demo.view());
    node.setAttribute("aria-busy", demo.isBusy());
  }

  return {
    node,
    update: demo.take,
    remove() {
      demo.remove();
      view.remove();
    },
  };
}

function optionList(options, promptId, keep) {
  function option(html, value) {
    const radio = keep(el("input", { type: "radio", name: promptId, value }));
    // MathML gives a radio button no name, so an option with a formula is named by its LaTeX.
    const source = Object.assign(el("span"), { innerHTML: html });
    if (source.querySelector(".math")) radio.ariaLabel = source.textContent;
    return el("label", {}, radio, prose("span", html));
  }
  return el("div.ml-options", { role: "radiogroup", "aria-labelledby": promptId }, ...options.map(option));
}

function numberBox({ label, reading }, name, keep) {
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  const input = keep(
    el("input.ml-input", { name, placeholder: "A number, or a sum such as 3/5 or log2(6)", ...plain }),
  );
  const asRead = numberReading(input, reading);
  return { ...asRead, node: el("div", {}, el("label.ml-label", {}, label, input), asRead.node) };
}

function feedbackParts({ verdict, chosen, typed, read, why, solution, link }) {
  const [word, more] = VERDICTS[verdict];
  const said = prose("span", chosen) || typed;
  const line = el("p", {}, el("strong", {}, word), more, said && " You answered: ", said, read && `, read as ${read}`);
  return [
    el("div.ml-verdict", { "data-verdict": verdict }, line, prose("div", why)),
    prose("div.ml-prose", solution),
    link && el("p", {}, el("a", { href: link.href }, link.label)),
  ].filter(Boolean);
}

/**
 * For one question, as web/api/quiz_question.py describes it. What is chosen or typed outlasts every update, and is kept
 * as the draft `draftKey` until it has been marked.
 */
export function questionForm(channel, first, draftKey = `${channel.service}/${first.id}`) {
  const name = uniqueId();
  const keep = (/** @type {HTMLInputElement} */ input) => keepDraft(input, `answer/${draftKey}`);
  const box = first.box && numberBox(first.box, name, keep);
  const chart = first.chart && answerChart(channel, first.chart);
  const send = (action, given = "") => channel.send(action, `${first.id} ${given}`);
  const press = (action) => () => act(() => send(action));
  const refusal = el("p.ml-warning", { role: "alert" });
  const feedback = el("div.ml-feedback.ml-stack", { tabindex: -1, role: "group", "aria-label": "Feedback" });
  const next = button("", press(":next"), ".ml-primary");
  const form = el(
    "form.ml-stack",
    { onsubmit: submit, oninput: () => setText(refusal, ""), onchange: () => showFeedback() },
    first.options && optionList(first.options, name, keep),
    box?.node,
    el(
      "div.ml-row",
      {},
      el("button.ml-button.ml-primary", {}, first.submit),
      first.skip && button(first.skip, press(":skip")),
    ),
    refusal,
    first.hint && el("details", {}, el("summary", {}, "Hint"), prose("div.ml-prose", first.hint)),
  );
  const prompt = setProse(el("div.ml-prose.ml-prompt", { id: name }), first.prompt);
  const node = el("div.ml-question.ml-stack", {}, prompt, chart?.node, form, feedback, next);
  const fillFeedback = whenChanged(feedback, feedbackParts);

  /** While a value typed for the chart stands refused, there is no answer to mark. */
  function submit(event) {
    event.preventDefault();
    const given = new FormData(form).get(name) ?? "";
    box?.refresh();
    act(() => {
      const refused = chart?.node.querySelector('[aria-invalid="true"]');
      if (refused) refused.focus();
      else send(":answer", given);
    });
  }

  function showFeedback(content) {
    fillFeedback(content ? [content] : []);
    feedback.hidden = !content;
  }

  return {
    node,
    feedback,
    update(question) {
      const why = channel.refused[":answer"];
      chart?.update(question.chart);
      setText(refusal, why ? `${why} That did not count as an attempt.` : "");
      if (question.closed || question.feedback) dropDrafts(`answer/${draftKey}`);
      setText(next, question.next ?? "");
      [form.hidden, next.hidden] = [Boolean(question.closed), !question.next];
      showFeedback(question.feedback);
    },
    remove: () => chart?.remove(),
  };
}
