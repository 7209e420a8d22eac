// Shows what a link points at. A page grows as it is drawn, so the target is kept in view until the
// learner does something.
import { parameters } from "./address.js";

const SETTLE_MS = 20_000;
export const ACTIONS = ["wheel", "pointerdown", "keydown"];
const inPage = (selector) => [...document.querySelectorAll(`.ml-block:not([hidden]) ${selector}`)];

/** Where a term is in bold, or else its first mention, or else the lesson's list of its terms. */
function whereTaught(term) {
  const mention = `[data-term="${CSS.escape(term)}"]`;
  return inPage(`${mention} strong`)[0] ?? inPage(mention)[0] ?? inPage("#glossary-terms")[0];
}

/** The first interactive for which the link has a setting. */
function linkedDemo() {
  const isSet = (key) => key !== "unit" && key in parameters();
  return inPage('[data-widget="demo"]').find((place) => JSON.parse(place.dataset.content).keys.some(isSet));
}

export function target() {
  const id = location.hash.slice(1);
  if (!id) return linkedDemo();
  return inPage(`[id="${CSS.escape(id)}"]`)[0] ?? (id.startsWith("term-") ? whereTaught(id.slice(5)) : linkedDemo());
}

/** A story opens its page, except on the home page, where the doors come first. */
export const storyTop = () =>
  inPage(".ml-doors").length ? scrollY + inPage(".ml-story")[0].getBoundingClientRect().top - 16 : 0;

function show() {
  if (history.state?.top !== undefined) return scrollTo(0, history.state.top); // where Back returns to
  const node = target();
  for (let fold = node?.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  if (!node) scrollTo(0, 0);
  else if (node.id === "step-1") scrollTo(0, storyTop());
  else
    (node.closest(".ml-steps > *") ?? node).scrollIntoView({
      block: node.closest(".ml-block > p") ? "center" : "start",
    });
}

const growth = new ResizeObserver(show);
let timer;

function stop() {
  growth.disconnect();
  clearTimeout(timer);
}

export function scrollToTarget() {
  stop();
  show();
  if (history.state?.top === undefined && !location.hash && !location.search) return;
  growth.observe(document.body);
  timer = setTimeout(stop, SETTLE_MS);
}

for (const action of ACTIONS) addEventListener(action, stop, { capture: true, passive: true });
