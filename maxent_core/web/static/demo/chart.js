// One Plotly chart, redrawn in place. It is first drawn when it comes near the screen, or is printed.
import { el, setText } from "../core/dom.js";
import { fittedTop, tallestMark, withTop } from "./fit.js";
import { handleLayer } from "./handles.js";
import { loadPlotly, loadPlotlyLater, loadPlotlyNow } from "../core/plotly-loader.js";
import { quickRedraw } from "./quick.js";
import { inkOf, onPaper, themed } from "./theme.js";
import { makeTurnable } from "./turning.js";

const ALWAYS_DRAWN = '[data-mode="present"], [data-mode="alone"], .ml-picture, .ml-printed';

let printing = false;
addEventListener("beforeprint", () => (printing = true));
addEventListener("afterprint", () => (printing = false));

/** WebGL's canvas is blank on paper, so a plain copy lies over it. */
function photograph(plot) {
  const scene = plot._fullLayout.scene._scene?.glplot;
  if (!scene) return;
  scene.redraw();
  const copy = scene.canvas.cloneNode();
  copy.getContext("2d").drawImage(scene.canvas, 0, 0);
  scene.canvas.after(copy);
  addEventListener("afterprint", () => copy.remove(), { once: true });
}

export function chart(demo, is3D) {
  loadPlotlyLater();
  let spec, drawn, onScreen; // `drawn` sums up the last full redraw; `onScreen` is the figure now showing
  let needed = false;
  let top; // of a fitted axis
  const plot = el("div.ml-plot", { role: "img" });
  const runsOff = el("p.ml-runs-off");
  const area = el("div.ml-plot-area", {}, plot, runsOff);
  const title = el("figcaption");
  const node = el("figure.ml-chart", {}, title, area);
  const nearing = new IntersectionObserver((entries) => entries.at(-1).isIntersecting && need(), { rootMargin: "100% 0px" });
  nearing.observe(area);
  addEventListener("beforeprint", need);
  addEventListener("afterprint", waitAgain);
  const showHandles = handleLayer(area, plot, demo);
  const resizing = new ResizeObserver(() => draw());
  resizing.observe(area);
  if (is3D) makeTurnable(plot);

  function need() {
    needed = true;
    nearing.disconnect();
    draw();
  }

  function waitAgain() {
    needed = false;
    if (is3D) drawn = null; // the next print needs a new copy
    nearing.observe(area);
  }

  /** The axis stays still while a control is held, and owns up to a mark that outgrows it. */
  function fitted(figure) {
    const fits = figure.layout.meta?.fit;
    if (!(fits && top && demo.isDragging())) top = fits && fittedTop(figure);
    const outgrown = fits && top < figure.layout.yaxis.range[1] && tallestMark(figure) > top;
    setText(runsOff, outgrown ? `▲ up to ${Number(tallestMark(figure).toPrecision(2))}` : "");
    return fits ? withTop(figure, top) : figure;
  }

  async function draw() {
    if (!needed && !printing && !node.closest(ALWAYS_DRAWN)) return;
    if (printing) loadPlotlyNow();
    if (!window.Plotly) await loadPlotly();
    for (const blank of plot.querySelectorAll(".textpoint:empty")) blank.remove(); // Plotly would never refill it
    if (demo.isDragging() && onScreen && quickRedraw(plot, onScreen, spec.figure)) {
      if (onScreen !== spec.figure) [onScreen, drawn] = [spec.figure, null];
      return showHandles(spec.handles);
    }
    if (!node.isConnected || !area.clientWidth) return;
    const look = { width: area.clientWidth, height: area.clientHeight, ...inkOf(node) };
    if (printing) Object.assign(look, onPaper(spec.height, spec.share > 0 && spec.inRow > 1));
    const wanted = JSON.stringify([spec.figure, look]);
    if (wanted !== drawn) {
      [onScreen, drawn] = [spec.figure, wanted];
      const figure = themed(spec.figure, look);
      if (is3D && plot.layout) figure.layout.scene.camera = plot.layout.scene.camera; // as the learner left it
      const finished = Plotly.react(plot, figure);
      if (is3D && printing) photograph(plot);
      await finished;
    }
    if (node.isConnected) showHandles(spec.handles);
  }

  return {
    node,
    update(next) {
      spec = { ...next, figure: fitted(next.figure) };
      setText(title, spec.title);
      plot.setAttribute("aria-label", spec.description);
      node.style.flex = spec.share ? `${spec.share} 1 15rem` : "1 1 100%";
      node.style.setProperty("--ml-height", spec.height);
      node.style.setProperty("--ml-least", spec.figure.layout.meta?.least_height ?? 0);
      draw();
    },
    remove() {
      resizing.disconnect();
      nearing.disconnect();
      removeEventListener("beforeprint", need);
      removeEventListener("afterprint", waitAgain);
      window.Plotly?.purge(plot);
    },
  };
}
