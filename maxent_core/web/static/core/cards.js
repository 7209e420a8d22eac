// Which of a lesson's cards are open. The tab remembers, for Back and for a reload. On paper they all are.
import { parameters, pointAt, recall, remember, visitKey } from "./address.js";
import { target } from "./scrolling.js";

const met = new WeakSet();
const folds = (/** @type {string} */ selector) =>
  /** @type {HTMLDetailsElement[]} */ ([...document.querySelectorAll(`.ml-block:not([hidden]) > ${selector}`)]);

/** Opens the cards that were left open, and that of an interactive which fills the window. */
export function tendCards() {
  const [cards, key] = [folds(".ml-fold"), visitKey("cards")];
  const { present, alone } = parameters();
  const [shown, before] = [document.getElementById(`demo-${present ?? alone}`), recall(key).open ?? []];
  for (const card of cards) {
    if (card.contains(shown) || (!met.has(card) && before.includes(card.id))) card.open = true;
    met.add(card);
  }
  const open = cards.filter((card) => card.open).map(({ id }) => id);
  if (cards.length && String(open) !== String(before)) remember(key, { open });
}

export function unfoldForPrint() {
  const closed = folds("details:not([open])");
  const show = (/** @type {boolean} */ open) => {
    for (const fold of closed) fold.open = open;
  };
  show(true);
  addEventListener("afterprint", () => show(false), { once: true });
}

// The address names the card that was opened last, and nothing inside one that was closed.
document.addEventListener("click", (event) => {
  const card = /** @type {Element} */ (event.target).closest(".ml-fold > summary")?.parentElement;
  if (!card) return;
  if (!card.hasAttribute("open")) pointAt(card.id);
  else if (card.contains(target() ?? null)) pointAt("going-further");
});
