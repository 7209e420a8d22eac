// What every chart shares: size, margins, fonts and the page's own light or dark ink.

const LESSON_TYPE = 13; // pixels; a figure gives its own type sizes and label offsets for this
const BAR_GAP = 0.25;

let revision = 0; // a new one makes Plotly redraw in full

const isRecord = (value) => value?.constructor === Object;

function merged(base, over) {
  const result = { ...base };
  for (const [key, value] of Object.entries(over)) {
    result[key] = isRecord(value) && isRecord(base[key]) ? merged(base[key], value) : value;
  }
  return result;
}

/** A copy of `part`, with its type sizes and label offsets multiplied by `zoom`. */
function enlarged(part, zoom, name = "") {
  if (Array.isArray(part)) return part.map((item) => enlarged(item, zoom, name));
  if (!isRecord(part)) return typeof part === "number" && /(font\.size|shift)$/.test(name) ? part * zoom : part;
  return Object.fromEntries(Object.entries(part).map(([key, value]) => [key, enlarged(value, zoom, `${name}.${key}`)]));
}

const rowsOf = (bars) => (bars.orientation === "h" ? bars.y : bars.x);

/** Where bars overlay, Plotly takes each trace's width from its own spacing, so a sparse trace would cover rows. */
function shareBarWidth(traces) {
  const bars = traces.filter((trace) => trace.type === "bar" && !trace.width);
  for (const trace of bars) {
    const alongside = bars.filter((other) => other.xaxis === trace.xaxis && other.yaxis === trace.yaxis);
    const rows = [...new Set(alongside.flatMap(rowsOf))].sort((a, b) => a - b);
    if (rows.length > 1) trace.width = (1 - BAR_GAP) * Math.min(...rows.slice(1).map((row, k) => row - rows[k]));
  }
}

/** `figure`, ready for Plotly. It is a copy, because Plotly writes into what it is given. */
export function themed(figure, { width, height, ink, paper, family, size }) {
  const { data, layout } = size > LESSON_TYPE ? enlarged(figure, size / LESSON_TYPE) : structuredClone(figure);
  if (layout.barmode === "overlay") shareBarWidth(data);
  data.forEach((trace, k) => {
    trace.legendgroup ??= String(k); // groups wrap like words; single entries would all take the widest one's room
    if (trace.textposition === "outside") trace.cliponaxis ??= false;
  });
  const grid = "rgba(138,145,158,0.22)";
  const axis = {
    fixedrange: true, gridcolor: grid, linecolor: "#8a919e", zeroline: false, automargin: true, exponentformat: "power",
    hoverformat: ".5~g", ticklabelstandoff: 4, title: { standoff: 8, font: { size: size + 1 } },
    ticklabeloverflow: "allow", // otherwise Plotly measures every label on every frame
  };
  const depthAxis = { gridcolor: "rgba(138,145,158,0.5)", showbackground: false, zeroline: false, showspikes: false };
  const titled = layout.xaxis?.title?.text && layout.xaxis.visible !== false; // with too little room, Plotly draws twice
  const shared = {
    width, height, font: { color: ink, family, size },
    paper_bgcolor: "rgba(0,0,0,0)", plot_bgcolor: "rgba(0,0,0,0)",
    margin: { l: 4 * size, r: size, t: 2.3 * size, b: (titled ? 4.3 : 3.2) * size },
    showlegend: true,
    legend: { orientation: "h", x: 0, y: 1.01, yanchor: "bottom", itemclick: false, itemdoubleclick: false, traceorder: "grouped", tracegroupgap: 0 },
    hoverlabel: { bgcolor: paper, font: { color: ink, family }, namelength: -1 },
    dragmode: layout.scene ? "turntable" : false, bargap: BAR_GAP, uirevision: "kept", datarevision: ++revision,
  };
  if (layout.scene) shared.scene = { xaxis: depthAxis, yaxis: depthAxis, zaxis: depthAxis };
  for (const name of Object.keys(layout).filter((key) => /^[xy]axis\d*$/.test(key))) {
    shared[name] = { ...structuredClone(axis), showline: name[0] === "x" };
  }
  return { data, layout: merged(shared, layout), config: { displayModeBar: false, doubleClick: false, showTips: false, scrollZoom: false } };
}

/** The ink and type in force at `node`. */
export function inkOf(node) {
  const style = getComputedStyle(node);
  const paper = getComputedStyle(document.body).backgroundColor;
  return { ink: style.color, paper, family: style.fontFamily, size: Math.round(parseFloat(style.fontSize) * 0.88) };
}

/** A chart must be drawn before the browser lays out the paper, so it takes a size that fits A4 and Letter. */
export function onPaper(height, halfWidth) {
  return { width: halfWidth ? 332 : 674, height, ink: "#23272f", paper: "#fff", size: 12 };
}
