// A browser may erase what a site has stored, unless it has agreed to keep it. This asks, and warns until it agrees.
import { button, el, setText } from "../core/dom.js";

const PROMPTS = navigator.userAgent.includes("Firefox/"); // the others decide with no question to the user
const WHEN = "when space runs short, and Safari does so after seven days of use without a visit here";
const { storage } = navigator; // absent over plain HTTP
let asked;

const isKept = async () => Boolean(await storage?.persisted?.().catch(() => false));
const request = async () => Boolean(await storage?.persist?.().catch(() => false));

/** Asks once, where that interrupts nobody. Resolves to whether storage is kept. */
export async function keepStorage() {
  if (!PROMPTS) asked ??= request();
  await asked;
  return isKept();
}

/** A line that says `what` is at risk, and the `remedy`. `update(held)` tells it whether there is anything to lose. */
export function storageRisk(what, remedy, style = ".ml-hint") {
  let held = false;
  const answer = el("span", { role: "status" });
  const keep = PROMPTS && storage && button("Ask the browser to keep it", press);
  const words = `A browser may erase ${what} ${WHEN}. ${remedy} `;
  const node = el(`p.ml-risk${style}`, { hidden: true }, words, keep, " ", answer);

  async function press() {
    setText(answer, (await request()) ? "" : "The browser has not agreed.");
    update(held);
  }

  async function update(now) {
    held = now;
    const kept = held && (await keepStorage());
    node.hidden = !held || kept;
  }

  return { node, update };
}
