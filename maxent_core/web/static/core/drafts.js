// What was typed and not yet accepted. The tab keeps it through a reload, Back and a visit to another page. It goes
// when the tab is closed, so the next person at a shared computer does not find it.
import { tabStore } from "./storage.js";

/** @type {(key: string) => any} What was saved under `key`, or undefined. */
export const readDraft = (key) => tabStore.readJson(key);

export const saveDraft = tabStore.keepJson;

/**
 * Forgets the draft under `key`, and every one under `key/…`.
 * @param {string} key
 */
export function dropDrafts(key) {
  for (const name of [key, ...tabStore.keys(`${key}/`)]) tabStore.remove(name);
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
