// Mends what Streamlit's own page leaves undone. It is mounted once, outside any fragment.
import { el } from "./dom.js";

const CONNECTION = "data-test-connection-state";

/** A server that has never drawn this page would drop the learner's first action, so have it drawn at once. */
function redrawOnReconnecting(redraw) {
  const app = document.querySelector(`[${CONNECTION}]`);
  const watcher = new MutationObserver(() => app.getAttribute(CONNECTION) === "CONNECTED" && redraw());
  watcher.observe(app, { attributeFilter: [CONNECTION] });
  return watcher;
}

function mendMarkup() {
  const each = (selector, mend) => document.querySelectorAll(selector).forEach(mend);
  // The menu's items are not its list's children, which confuses a screen reader.
  each('[data-testid="stSidebarNav"] :is(ul, li)', (node) => node.setAttribute("role", "none"));
  // An option that is all mathematics would have no name.
  each('[data-testid="stRadio"] label:has(input):has(.katex)', (label) => {
    const parts = [...(label.querySelector("p")?.childNodes ?? [])];
    const words = parts.map((part) => (part.querySelector?.("annotation") ?? part).textContent);
    label.querySelector("input").setAttribute("aria-label", words.join(""));
  });
}

function keepMarkupMended() {
  const theirs = ({ target }) => !target.closest(".ml-widget");
  const watcher = new MutationObserver((changes) => changes.some(theirs) && mendMarkup());
  watcher.observe(document.body, { childList: true, subtree: true });
  mendMarkup();
  return watcher;
}

export function create() {
  let transmit;
  const watchers = [redrawOnReconnecting(() => transmit({})), keepMarkupMended()];
  return {
    node: el("div"),
    update: (_, send) => (transmit = send),
    remove: () => watchers.forEach((watcher) => watcher.disconnect()),
  };
}
