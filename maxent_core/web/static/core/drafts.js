// What was typed and not yet accepted. The tab keeps it through a reload, Back and a visit to another page. It goes
// when the tab is closed, so the next person at a shared computer does not find it.

const PREFIX = "maxent-lab.";
/** @type {Map<string, string>} Stands in for sessionStorage where that is blocked or full. */
const unstored = new Map();

/**
 * What was saved under `key`, or undefined.
 * @param {string} key
 * @returns {any}
 */
export function readDraft(key) {
  try {
    return JSON.parse(unstored.get(key) ?? sessionStorage.getItem(PREFIX + key) ?? "");
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {unknown} value Anything that JSON can hold.
 */
export function saveDraft(key, value) {
  try {
    sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    unstored.set(key, JSON.stringify(value));
  }
}

/**
 * Forgets the draft under `key`, and every one under `key/…`.
 * @param {string} key
 */
export function dropDrafts(key) {
  const isUnder = (/** @type {string} */ name) => `${name}/`.startsWith(`${PREFIX}${key}/`);
  for (const name of unstored.keys()) if (isUnder(PREFIX + name)) unstored.delete(name);
  try {
    for (const name of Object.keys(sessionStorage).filter(isUnder)) sessionStorage.removeItem(name);
  } catch {
    // Storage is blocked, so it holds nothing of ours.
  }
}

/**
 * Fills `box` with its draft, if it has one, and saves each change. Radio buttons of one group share a key.
 * @template {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Box
 * @param {Box} box
 * @param {string} key
 * @returns {Box}
 */
export function keepDraft(box, key) {
  const input = /** @type {HTMLInputElement} */ (box);
  const draft = readDraft(key);
  if (draft !== undefined) {
    if (box.type === "checkbox") input.checked = draft;
    else if (box.type === "radio") input.checked = draft === box.value;
    else box.value = draft;
  }
  box.addEventListener("input", () => saveDraft(key, box.type === "checkbox" ? input.checked : box.value));
  return box;
}
