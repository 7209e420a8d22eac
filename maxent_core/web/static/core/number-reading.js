// Under a box for a number: how the server reads what has been typed. Where it has two readings, a button for each.
import { button, el, setText, uniqueId } from "./dom.js";
import { ask } from "./server.js";

const PAUSE_MS = 150; // in typing, before the server is asked
const LINGER_MS = 800; // so that the page does not move under the click that left the box

/**
 * `refresh` is for when a script has changed the box.
 * @param {HTMLInputElement} input
 * @param {Record<string, string>} [query] What the question says about its answer, as in inputs/answers.py.
 * @param {{whileTyping?: boolean}} [options] For a box that is given its value as read once it has been sent.
 * @returns {{node: HTMLElement, refresh: () => Promise<void>}}
 */
export function numberReading(input, query = {}, { whileTyping = false } = {}) {
  const words = el("p.ml-hint", { id: uniqueId(), "aria-live": "polite" });
  const choices = el("div.ml-row");
  let asking = new AbortController();
  let [timer, asked] = [0, ""];

  /** @param {{text: string, label: string}} choice */
  function choiceButton({ text, label }) {
    const node = button(label, () => {
      input.value = text;
      input.dispatchEvent(new Event("input", { bubbles: true }));
      input.focus();
    });
    node.addEventListener("mousedown", (/** @type {Event} */ event) => event.preventDefault()); // leaving a box may send it
    return node;
  }

  /** @param {{words: string, choices?: {text: string, label: string}[]}} reading */
  function show(reading) {
    setText(words, reading.words);
    choices.replaceChildren(...(reading.choices ?? []).map(choiceButton));
  }

  function clear() {
    show({ words: "" });
    clearTimeout(timer);
    asking.abort();
    [asking, asked] = [new AbortController(), ""];
  }

  function clearSoon() {
    clearTimeout(timer);
    timer = setTimeout(clear, LINGER_MS);
  }

  async function refresh() {
    if (input.value === asked) return;
    clear();
    asked = input.value;
    const goesWithoutSaying = whileTyping && /^-?\d*\.?\d*$/.test(input.value);
    if (goesWithoutSaying || !input.value.trim()) return;
    show(
      await ask("reading", { name: input.value, query }, asking.signal).catch(({ message }) => ({ words: message })),
    );
  }

  input.setAttribute("aria-describedby", words.id);
  input.addEventListener("input", () => {
    clear(); // it was about other text
    timer = setTimeout(refresh, PAUSE_MS);
  });
  if (whileTyping) input.addEventListener("change", clearSoon);
  else refresh();
  return { node: el("div.ml-as-read", {}, words, choices), refresh };
}
