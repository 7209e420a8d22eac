// Tells the teacher when answers cannot be saved, and why.
import { el, setText } from "../core/dom.js";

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
    try {
      const { cause } = await (await fetch(new URL("lab-health", document.baseURI))).json();
      if (node.textContent && !cause) onRecovery?.();
      setText(node, cause ? `Answers cannot be saved just now. ${cause} Students' pages keep trying.` : "");
    } catch {
      // The server itself is away, which server.js reports.
    }
    looking = false;
  }

  const timer = setInterval(look, LOOK_MS);
  queueMicrotask(look);
  return { node, remove: () => clearInterval(timer) };
}
