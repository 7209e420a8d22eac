// Redraws only what a drag has moved. Plotly.react rebuilds the axes, the legend and every trace's defaults,
// which on two cores is too slow for two charts at once. This leans on Plotly's internals, so a browser test
// compares its drawing with a full one, and a full one always follows the drag.
import { setText } from "../core/dom.js";

const PLACE = ["x0", "x1", "y0", "y1", "path"];
const DATA = ["x", "y", "text", "width", "base", "customdata", "hovertext"];
const UNSTYLED = ':is(.js-fill, .barlayer .point > path):not([style*="fill:"])'; // a new area or bar

const differs = (a, b) => a !== b && JSON.stringify(a) !== JSON.stringify(b);
const changedKeys = (a, b) => Object.keys({ ...a, ...b }).filter((key) => differs(a[key], b[key]));
const filled = (value) => Array.isArray(value) && value.length > 0;

function onlyDataMoved(old, next) {
  return ["scatter", "bar"].includes(old.type) && changedKeys(old, next).every((key) => DATA.includes(key) && filled(old[key]) && filled(next[key]));
}

/** A function that moves a line, a box or a polygon on the first axes. Null for any other change to a shape. */
function shapeEdit(plot, old, next, index) {
  const node = plot.querySelector(`.shapelayer path[data-index="${index}"]`);
  const { type, x0, x1, y0, y1, xref = "x", yref = "y" } = next;
  const path = { line: `M${x0},${y0}L${x1},${y1}`, rect: `M${x0},${y0}L${x1},${y0}L${x1},${y1}L${x0},${y1}Z`, path: next.path }[type];
  const simple = /^[MLZ\d\s,.e+-]+$/.test(path) && /^(x|paper)$/.test(xref) && /^(y|paper)$/.test(yref) && !next.label && !next.xsizemode && !next.ysizemode;
  if (!node || !simple || !changedKeys(old, next).every((key) => PLACE.includes(key))) return null;
  const { xaxis, yaxis, _size: { l, t, w, h } } = plot._fullLayout;
  const across = (x) => (xref === "paper" ? l + w * x : xaxis._offset + xaxis.c2p(x));
  const down = (y) => (yref === "paper" ? t + h * (1 - y) : yaxis._offset + yaxis.c2p(y));
  return () => node.setAttribute("d", path.replace(/([\d.e+-]+)[\s,]+([\d.e+-]+)/g, (_, x, y) => `${across(Number(x))},${down(Number(y))}`));
}

/** A function that rewrites the lines of one label on the x axis. Null if it is hidden, or a line with markup has changed. */
function tickEdit(plot, old, next, value) {
  const node = [...plot.querySelectorAll(".xtick > text")].find((text) => text.__data__.x === value);
  const [before, after] = [old, next].map((label) => label.split("<br>"));
  const changed = [...after.keys()].filter((i) => before[i] !== after[i]);
  if (!node || before.length !== after.length || changed.some((i) => /<|&(?![lg]t;)/.test(before[i] + after[i]))) return null;
  const lines = after.length > 1 ? node.children : [node];
  return () => {
    for (const i of changed) setText(lines[i], after[i].replaceAll("&lt;", "<").replaceAll("&gt;", ">"));
    node.dataset.unformatted = node.__data__.text = next; // Plotly knows a label by its text
  };
}

/** One function for each change to the layout, and null for each that needs a full redraw. */
function layoutEdits(plot, old, next) {
  const each = (before, after, edit) => (before && before.length === after?.length ? after.flatMap((item, i) => (differs(before[i], item) ? [edit(before[i], item, i)] : [])) : [null]);
  return changedKeys(old, next).flatMap((key) => {
    if (key === "shapes") return each(old.shapes, next.shapes, (...change) => shapeEdit(plot, ...change));
    if (key !== "xaxis" || String(changedKeys(old.xaxis, next.xaxis)) !== "ticktext") return [null];
    return each(old.xaxis.ticktext, next.xaxis.ticktext, (before, after, i) => tickEdit(plot, before, after, next.xaxis.tickvals[i]));
  });
}

function recalculate(plot, trace, given) {
  for (const key of DATA) if (filled(given[key])) trace[key] = plot.data[trace.index][key] = [...given[key]];
  trace._length = Math.min(trace.x.length, trace.y.length);
  const points = trace._module.calc(plot, trace);
  Object.assign(points[0], { t: points[0].t ?? {}, trace });
  plot.calcdata[trace.index] = points;
}

/** Bars stack and stand side by side, so they are redrawn together. Any other trace is left alone unless it has moved. */
function redrawTraces(plot, old, data) {
  const { _fullData, _fullLayout: layout } = plot;
  const moved = _fullData.filter(({ visible, index }) => visible === true && differs(old[index], data[index]));
  for (const kind of layout._visibleModules) {
    const together = kind.name === "bar";
    const own = moved.filter((trace) => trace._module === kind);
    if (!own.length) continue;
    const traces = together ? _fullData.filter((trace) => trace.visible === true && trace._module === kind) : own;
    for (const trace of traces) recalculate(plot, trace, data[trace.index]);
    for (const [axes, area] of Object.entries(layout._plots)) {
      const points = traces.filter((trace) => trace.xaxis + trace.yaxis === axes).map((trace) => plot.calcdata[trace.index]);
      if (!points.length) continue;
      const layer = area.plot.select(`.${kind.name}layer`);
      kind.crossTraceCalc(plot, area);
      if (together) kind.plot(plot, area, points, layer);
      else for (const each of points) kind.plot(plot, area, [each], layer, { duration: 0 }); // as a transition, it keeps the others
    }
    if (plot.querySelector(UNSTYLED)) kind.style(plot);
  }
}

/** Turns the drawing of `old` into one of `next`. Returns false if it cannot, as when too much differs. */
export function quickRedraw(plot, old, next) {
  try {
    if (old.data.length !== next.data.length || !old.data.every((trace, i) => onlyDataMoved(trace, next.data[i]))) return false;
    const edits = layoutEdits(plot, old.layout, next.layout);
    if (edits.includes(null)) return false;
    for (const edit of edits) edit();
    redrawTraces(plot, old.data, next.data);
    return true;
  } catch {
    return false; // Plotly's internals have changed, so the caller redraws in full
  }
}
