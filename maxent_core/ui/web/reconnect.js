// After reconnecting, Streamlit waits for the learner to act, and a server that has never drawn this page
// would drop that first action. An empty message from outside any fragment has the page drawn at once.
import { el } from "./dom.js";

const CONNECTION = "data-test-connection-state";

export function create() {
  let transmit;
  const app = document.querySelector(`[${CONNECTION}]`);
  const watcher = new MutationObserver(() => app.getAttribute(CONNECTION) === "CONNECTED" && transmit({}));
  watcher.observe(app, { attributeFilter: [CONNECTION] });
  return { node: el("div"), update: (_, send) => (transmit = send), remove: () => watcher.disconnect() };
}
