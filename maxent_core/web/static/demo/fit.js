// A y axis that ends just above the tallest mark. Python asks for it with `parts.axis(..., fit=True)`.

const HEADROOM = 1.1; // for a grip or a label on the tallest mark
const ROUND_TOPS = [1.05, 1.25, 1.55, 2.1, 2.6, 3.1, 4.1, 5.2, 6.2, 8.2, 10.5]; // each just above a tick

/**
 * @typedef {{type: string, x: number[], y: number[], base?: number | number[], mode?: string, yaxis?: string}} Trace
 * @typedef {{yaxis: {range: number[]}, barmode?: string, meta?: {fit?: boolean}}} Layout
 * @typedef {{data: Trace[], layout: Layout}} Figure
 */

/** A line that marks a place on the x axis is as tall as its chart, whatever that is. @param {Trace} trace */
const isUpright = ({ mode, x }) => mode === "lines" && x.length === 2 && x[0] === x[1];

/** @param {Figure} figure */
export function tallestMark({ data, layout }) {
  const piles = new Map();
  let tallest = 0;
  for (const trace of data.filter((each) => !each.yaxis && !isUpright(each))) {
    const stacked = trace.type === "bar" && layout.barmode === "stack";
    trace.y.forEach((y, i) => {
      const base = (Array.isArray(trace.base) ? trace.base[i] : trace.base) ?? (stacked && piles.get(trace.x[i]));
      if (stacked) piles.set(trace.x[i], (base || 0) + y);
      tallest = Math.max(tallest, (base || 0) + y);
    });
  }
  return tallest;
}

/** A round number, so that a small change leaves the axis alone. The figure's own top is the limit. @param {Figure} figure */
export function fittedTop(figure) {
  const [wanted, limit] = [HEADROOM * tallestMark(figure), figure.layout.yaxis.range[1]];
  if (!wanted) return limit;
  const decade = 10 ** Math.floor(Math.log10(wanted));
  return Math.min(limit, decade * Math.min(...ROUND_TOPS.filter((top) => top * decade >= wanted)));
}

/** @param {Figure} figure @param {number} top */
export function withTop({ data, layout }, top) {
  return { data, layout: { ...layout, yaxis: { ...layout.yaxis, range: [layout.yaxis.range[0], top] } } };
}
