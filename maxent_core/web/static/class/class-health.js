// Tells the teacher when answers cannot be saved, and why.
import { el, setText } from "../core/dom.js";
import { lookUp } from "../core/server.js";

const LOOK_MS = 3000;

/**
 * @param {() => boolean} isWanted whether to look just now
 * @param {() => void} [onRecovery]
 * @returns {{node: HTMLElement, remove: () => void}}
 */
export function storeWarning(isWanted, onRecovery) {
  const node = el("p.ml-warning", { role: "alert" });
  let looking = false;

  async function look() {
    if (looking || document.hidden || !isWanted()) return;
    looking = true;
    const health = await lookUp("lab-health");
    looking = false;
    if (!health) return; // the server itself is away, which server.js reports
    if (node.textContent && !health.cause) onRecovery?.();
    setText(node, health.cause ? `Answers cannot be saved just now. ${health.cause} Students' pages keep trying.` : "");
  }

  const timer = setInterval(look, LOOK_MS);
  queueMicrotask(look);
  return { node, remove: () => clearInterval(timer) };
}
