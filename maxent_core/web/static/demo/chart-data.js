// A chart's data as tables, read from the traces that it draws.

/** Plotly labels arrive with their special characters escaped. */
const unescaped = (label) =>
  String(label ?? "").replace(/<br>/g, " ").replace(/&(amp|lt|gt|#\d+);/g, (_, name) => ({ amp: "&", lt: "<", gt: ">" })[name] ?? String.fromCharCode(name.slice(1)));

const SHARE_UNDER = /<br>[^a-z]*[%–]$/i; // a tick may carry one bar's percentage, which is no part of its name

/** A mark that stands at a named tick, or beside it as one of a pair of bars does, takes the name. */
function reading(axis, value, trace) {
  const ticks = axis?.ticktext ? axis.tickvals : [];
  const named = axis?.showgrid === false && ticks.every((tick, k) => tick === ticks[0] + k);
  const reach = named && trace.mode !== "lines" ? 0.499 : 0;
  const tick = ticks.findIndex((at) => Math.abs(at - value) <= reach);
  if (tick >= 0) return unescaped(String(axis.ticktext[tick]).replace(SHARE_UNDER, ""));
  const end = ticks.length && trace.x?.length === 2 ? axis.range.findIndex((at) => Math.abs(at - value) < 1e-5) : -1;
  return ["From the first", "To the last"][end] ?? unescaped(value); // a level line runs from end to end
}

function rowsOf({ x, y, z }) {
  if (!z) return x.map((value, i) => [value, y[i]]);
  if (!Array.isArray(z[0])) return x.map((value, i) => [value, y[i], z[i]]);
  const at = (grid, i, j, along) => (Array.isArray(grid?.[0]) ? grid[i][j] : (grid?.[along] ?? along));
  return z.flatMap((row, i) => row.map((value, j) => [at(x, i, j, j), at(y, i, j, i), value]));
}

export function dataTables({ data, layout }) {
  return data
    .filter((trace) => trace.name && (trace.z || (trace.x && trace.y)))
    .map((trace) => {
      const axes = [..."xyz"].map((name) => (layout.scene ?? layout)[`${name}axis${trace[`${name}axis`]?.slice(1) ?? ""}`]);
      const rows = rowsOf(trace).filter((row) => row.every((value) => value !== null));
      return {
        caption: unescaped(trace.name),
        header: [..."xyz"].slice(0, trace.z ? 3 : 2).map((name, k) => unescaped(axes[k]?.title?.text) || name),
        rows: rows.map((row) => row.map((value, k) => reading(axes[k], value, trace))),
      };
    });
}
