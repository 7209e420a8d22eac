// On a visit by a link to an interactive, the rest of the page waits until that interactive has its chart.
import { loadPlotly } from "./plotly-loader.js";
import { ACTIONS, target } from "./scrolling.js";

let waiting = Boolean(document.querySelector('link[href$="plotly.min.js"]')) && history.state?.top === undefined;
addEventListener("beforeprint", () => (waiting = false));

/** The place that goes first, if there is one. `resume` is called when the others may follow. */
export function goesFirst(resume) {
  const place = waiting ? target() : undefined;
  if (place?.dataset.widget !== "demo") return undefined;
  const release = () => {
    if (!waiting) return;
    waiting = false;
    resume();
  };
  for (const action of [...ACTIONS, "popstate"]) addEventListener(action, release, { once: true });
  loadPlotly().finally(() => setTimeout(release, 100)); // the chart is drawn in between
  return place;
}
