// Opens the search, by its buttons or by "/". The box opens at once, so that no letter is lost and a phone
// raises its keyboard. All else is loaded on first use.
import { parameters } from "./address.js";
import { dialogFrom } from "./html.js";

const TYPED_IN = "textarea, select, [contenteditable], input:not([type=range], [type=radio], [type=checkbox])";

/** @param {Event} event */
async function openSearch(event) {
  if (!document.getElementById("ml-search") || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  const dialog = dialogFrom("ml-search");
  document.body.append(dialog);
  dialog.showModal();
  /** @type {KeyboardEvent[]} */
  const early = [];
  const loaded = new AbortController();
  dialog.addEventListener("keydown", (pressed) => early.push(pressed), { signal: loaded.signal });
  (await import("./search.js")).runSearch(dialog);
  loaded.abort();
  for (const pressed of early) pressed.target?.dispatchEvent(new KeyboardEvent("keydown", pressed));
}

/** @type {(event: Event, selector: string) => boolean} */
const within = ({ target }, selector) => target instanceof Element && Boolean(target.closest(selector));

document.addEventListener("click", (event) => within(event, "[data-search]") && openSearch(event));
document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.ctrlKey || event.metaKey) return;
  const isTyping = within(event, TYPED_IN) && !within(event, "dialog:not([open])");
  if (!isTyping && !parameters().present) openSearch(event);
});
