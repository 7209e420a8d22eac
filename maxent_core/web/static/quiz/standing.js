// Where the learner stands, as the server works it out from their progress. Asking also renews the cookie that
// brings their skills and their place back if the browser erases its storage.
import { ask } from "../core/server.js";
import { addProgress, progress, watchProgress } from "./progress.js";
import { hasWork } from "./progress-format.js";
import { lastRead, withQuestions } from "./progress-merge.js";

const SETTLE_MS = 800; // a learner who scrolls through a story asks once
const COOKIE = /(^|; )maxent-lab=/;

/** @typedef {{done: string[], onward?: {href: string, title: string}, html?: string, skills?: object}} Standing */

/** Resolves once anything that only the cookie holds is back in the record. */
const recovery =
  hasWork(progress().record) || progress().problem || !COOKIE.test(document.cookie)
    ? Promise.resolve()
    : ask("standing", { name: "recover" }).then(addProgress, () => {});

/** The server sets the cookie, and so Safari spares it. A script may still remove it. */
export function forgetCookie() {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store needs iOS 18.4
  document.cookie = `maxent-lab=; Max-Age=0; Path=${new URL(".", document.baseURI).pathname}`;
}

/**
 * Calls `show` now, and after each change. Returns the function that stops it.
 * @param {"" | "routes" | "skills"} part What is wanted besides the lessons that are done.
 * @param {(standing: Standing) => void} show
 */
export function watchStanding(part, show) {
  let [asked, timer, line] = ["", 0, new AbortController()];
  async function refresh() {
    await recovery;
    const record = /** @type {import("./progress-merge.js").Progress} */ (progress().record);
    const query = { route: record.route, ...lastRead(record.stories) };
    const state = JSON.stringify([query, Object.keys(record.attempts).length, record.place?.lesson]);
    if (state === asked) return;
    asked = state;
    line.abort();
    line = new AbortController();
    if (!(part || hasWork(record))) return show({ done: [] });
    const attempts = withQuestions(record.attempts, () => false);
    await ask("standing", { name: part, query, attempts }, line.signal).then(show, () => {});
  }
  const unwatch = watchProgress(() => {
    clearTimeout(timer);
    if (!hasWork(progress().record)) refresh();
    else timer = setTimeout(refresh, SETTLE_MS);
  });
  refresh();
  return () => {
    unwatch();
    clearTimeout(timer);
    line.abort();
  };
}

/** Ticks the lessons that are done, in the menu. */
export function markMenu() {
  watchStanding("", ({ done }) => {
    for (const link of document.querySelectorAll("#ml-menu a")) {
      const address = new URL(link.getAttribute("href") ?? "", document.baseURI).pathname.split("/").pop() ?? "";
      link.toggleAttribute("data-done", done.includes(address));
    }
  });
}
