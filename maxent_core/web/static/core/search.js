// The search box of templates/search-box.html. The server finds the results, and writes them.
import { typeset } from "./prose.js";
import { ask } from "./server.js";

/** @type {Record<string, number>} */
const MOVES = { ArrowDown: 1, ArrowUp: -1 };

/** @param {HTMLDialogElement} dialog */
export function runSearch(dialog) {
  const box = /** @type {HTMLInputElement} */ (dialog.querySelector("input"));
  const status = /** @type {HTMLElement} */ (dialog.querySelector("[role=status]"));
  const list = /** @type {HTMLElement} */ (dialog.querySelector("[role=listbox]"));
  const closed = new AbortController();
  /** @type {string | undefined} */
  let shown;
  let [chosen, searching] = [0, Promise.resolve()];

  /** @param {number} index */
  function choose(index) {
    const results = [...list.children];
    chosen = (index + results.length) % results.length;
    for (const result of results) result.setAttribute("aria-selected", String(result === results[chosen]));
    box.setAttribute("aria-activedescendant", results[chosen]?.id ?? "");
    results[chosen]?.scrollIntoView({ block: "nearest" });
  }

  async function catchUp() {
    if (shown === box.value) return;
    shown = box.value;
    const reply = await ask("search", { name: shown }, closed.signal).catch((error) => ({ said: error.message }));
    status.textContent = reply.said;
    list.innerHTML = reply.html ?? "";
    list.hidden = !list.children.length;
    box.setAttribute("aria-expanded", String(!list.hidden));
    typeset(list);
    choose(0);
  }

  /** One request is in flight at a time, however fast the typing. */
  function search() {
    searching = searching.then(catchUp);
    return searching;
  }

  box.addEventListener("input", search);
  dialog.addEventListener("keydown", async (event) => {
    if (!dialog.open) return; // it keeps the focus for a frame after closing
    event.stopPropagation(); // the page behind has keys of its own
    if (event.target !== box || event.isComposing || !(event.key in MOVES || event.key === "Enter")) return;
    event.preventDefault();
    await search();
    if (event.key in MOVES) choose(chosen + MOVES[event.key]);
    else if (dialog.open) list.querySelectorAll("a")[chosen]?.click();
  });
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog || (target instanceof Element && target.closest("a, button"))) dialog.close();
  });
  dialog.addEventListener("close", () => closed.abort());
  addEventListener("popstate", () => dialog.close(), { signal: closed.signal });
  search();
}
