// What the room sees of a live question. Until its answers are shown, that is only how many there are.
import { el, keyedList, setText } from "../core/dom.js";
import { sheet } from "../demo/drawing.js";
import { networkChoice } from "../demo/network-choice.js";
import { reachable } from "../demo/share.js";
import { classLink } from "./homework-parts.js";
import { letter, rich } from "./join-forms.js";

const option = (html, k, ...more) => el("li", {}, el("b", {}, letter(k)), rich("div", html), ...more);

/** The QR code holds the class's long key, and the address below it the code. */
function joining(taught) {
  const node = el("div.ml-live-join");
  async function draw() {
    const found = await reachable(classLink("join", taught));
    node.replaceChildren(
      found.qr ? el("img", { src: found.qr, alt: "A QR code of the address" }) : "",
      el("p.ml-live-code", {}, taught.code),
      el("p.ml-live-address", {}, found.link.replace(/^http:\/\//, "").replace(/\w+$/, taught.code)),
      el("p.ml-warning", {}, found.warning),
      networkChoice(found, draw),
    );
  }
  draw();
  return node;
}

function tallied({ share, text, right }, html, k) {
  const bar = el("span.ml-live-bar");
  bar.style.width = `${100 * share}%`;
  const row = option(html, k, el("span.ml-live-share", {}, right && "✓ ", text), bar);
  row.classList.toggle("ml-live-right", right);
  return row;
}

/** One round's answers. Its drawing lasts from the showing to the reveal, so that the bars glide. */
function roundResult() {
  const [node, picture] = [el("div.ml-live-round"), sheet()];
  const [title, place, words] = [el("h3"), el("div.ml-live-picture"), el("div", { role: "status" })];
  node.append(title, place, words);
  function update({ round, rows, drawing, sentence, key, options, paired }) {
    setText(title, `Round ${round}`);
    title.hidden = !paired;
    if (rows) place.replaceChildren(el("ol", {}, ...rows.map((row, k) => tallied(row, options[k], k))));
    if (drawing) picture.update(drawing);
    if (drawing && !place.firstChild) place.append(picture.node);
    words.replaceChildren(el("p.ml-hint", {}, key), el("p", {}, sentence));
  }
  return { node, update };
}

/** Shrinks the type until a long question fits the screen. */
function fit(node) {
  for (let size = 1; size > 0.5; size -= 0.06) {
    node.style.fontSize = `${size}em`;
    if (node.scrollHeight <= node.clientHeight) return;
  }
}

export function screen() {
  const [prompt, body, truth] = [el("div.ml-live-prompt"), el("div.ml-live-body"), el("div.ml-live-truth")];
  const [count, rounds] = [el("p.ml-live-count", { role: "status" }), el("div.ml-live-rounds")];
  const node = el(
    "div.ml-live-screen",
    { tabindex: 0, role: "group", "aria-label": "The question" },
    prompt,
    body,
    truth,
  );
  const showRounds = keyedList(rounds, ({ poll, round }) => `${poll}/${round}`, roundResult);
  let drawn;
  truth.setAttribute("aria-live", "polite");

  function redraw({ poll, stage, round, question, results, truth: told }, taught) {
    const { options } = question;
    prompt.innerHTML = question.prompt;
    truth.replaceChildren(...(told ? [rich("strong", told.answer), rich("div", told.why)] : []));
    if (results) {
      showRounds(results.map((result) => ({ ...result, poll, options, paired: results.length > 1 })));
      if (!rounds.isConnected) body.replaceChildren(rounds);
    } else {
      const listed = options && el("ol", {}, ...options.map((html, k) => option(html, k)));
      const note =
        stage !== "open" ? "Voting has closed." : round > 1 && `Round ${round}: talk it over, then answer again.`;
      const asked = el("div.ml-live-asked", {}, listed, count, el("p.ml-hint", {}, note));
      body.replaceChildren(asked, stage === "open" ? joining(taught) : "");
    }
  }

  return {
    node,
    update(state, taught) {
      setText(count, `${state.count} ${state.count === 1 ? "has" : "have"} answered`);
      if (drawn === `${state.poll}/${state.stage}`) return;
      drawn = `${state.poll}/${state.stage}`;
      redraw(state, taught);
      fit(node);
    },
  };
}
