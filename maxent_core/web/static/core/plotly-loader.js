// Plotly is large, so it is fetched when a chart first needs it, or once the page has been at rest for a while.
import { el } from "./dom.js";
import { fetchNow } from "./server.js";

const PLOTLY = new URL("../plotly.min.js", import.meta.url);
const REST_MS = 5000;
let loading;

export function loadPlotly() {
  loading ??= new Promise((onload, onerror) => document.head.append(el("script", { onload, onerror, src: PLOTLY })));
  return loading;
}

export function loadPlotlyNow() {
  const source = !window.Plotly && fetchNow(PLOTLY);
  if (!source) return;
  document.head.append(el("script", {}, source));
  loading ??= Promise.resolve();
}

export function loadPlotlyLater() {
  setTimeout(() => (window.requestIdleCallback ?? setTimeout)(loadPlotly), REST_MS);
}
