// Ctrl+Z or Cmd+Z undoes, and with Shift, or as Ctrl+Y, redoes. The keys go to the part of the page that has the
// focus, or else to the one that was changed last.

/**
 * @typedef {object} Part
 * @property {(target: Element) => boolean} holds Whether `target` lies in it.
 * @property {() => number} lastUsed When it last changed, or 0 if it has nothing to undo or redo.
 * @property {(box: Element, redo: boolean) => boolean} isTyping Whether to leave this box of its own to the browser.
 * @property {() => unknown} undo
 * @property {() => unknown} [redo]
 */

const BOX = "textarea, input:not([type=range], [type=radio], [type=checkbox], [type=file])";
/** @type {Set<Part>} */
const parts = new Set();

/**
 * Returns how to stop.
 * @param {Part} part
 */
export function onUndoKeys(part) {
  parts.add(part);
  return () => parts.delete(part);
}

/** @type {(event: Event, redo: boolean) => void} */
function perform(event, redo) {
  const target = document.activeElement ?? document.body;
  if (document.querySelector("dialog[open]")) return;
  const holder = [...parts].find((part) => part.holds(target));
  if (target.matches(BOX) && (!holder || holder.isTyping(target, redo))) return;
  const latest = [...parts].filter((part) => part.lastUsed()).sort((a, b) => b.lastUsed() - a.lastUsed())[0];
  const part = holder ?? latest;
  if (!part) return;
  event.preventDefault(); // the browser would replay old keystrokes on text that a script has since replaced
  if (redo) part.redo?.();
  else part.undo();
}

addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", ""); // any alphabet
  if (letter === "Z" || (letter === "Y" && event.ctrlKey)) perform(event, event.shiftKey || letter === "Y");
});
// The same, from the browser's menu or a phone's gesture.
addEventListener("beforeinput", (event) => {
  if (event.inputType.startsWith("history")) perform(event, event.inputType === "historyRedo");
});
