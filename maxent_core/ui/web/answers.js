// Keeps the quiz's answers in step: it stores those that Python has marked, and tells Python of any others.
import { el, setText } from "./dom.js";
import { addProgress, progress, watchProgress } from "./progress.js";

const stored = new Set(); // each is stored once, so that a reset is not undone

export function create() {
  const node = el("p.ml-warning", { role: "status" });
  let data, transmit, told;

  function report() {
    const { record, problem } = progress();
    setText(node, problem);
    const attempts = Object.values(record.attempts);
    const summary = `${attempts.length}/${attempts.reduce((total, { at }) => total + at, 0)}`;
    const news = `${data?.session} ${data?.summary} ${summary}`;
    if (!data?.session || data.summary === summary || told === news) return;
    told = news;
    transmit({ attempts: record.attempts, stored: [...stored] });
  }

  return {
    node,
    update(next, send) {
      [data, transmit] = [next, send];
      const fresh = Object.entries(data.marked).filter(([id, { at }]) => !stored.has(`${id}@${at}`));
      for (const [id, { at }] of fresh) stored.add(`${id}@${at}`);
      if (fresh.length) addProgress({ attempts: Object.fromEntries(fresh) });
      report();
    },
    remove: watchProgress(report),
  };
}
