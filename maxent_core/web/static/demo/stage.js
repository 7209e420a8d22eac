// Draws one view: readouts, marked words, a drawing, charts, the sentence, the working and the tables.
import { chart } from "./chart.js";
import { drawing } from "./drawing.js";
import { el, keyedList, setText, table, whenChanged } from "../core/dom.js";
import { workedLines } from "./working.js";

const NOTICES_SHOWN = 6;
const is3D = (spec) => Boolean(spec.figure.layout.scene);

function readout() {
  const [label, value] = [el("dt"), el("dd")];
  const node = el("div.ml-readout", {}, label, value);
  return {
    node,
    update(spec) {
      setText(label, spec.label);
      setText(value, spec.value);
      node.style.borderColor = spec.colour;
    },
  };
}

/** A word on its tint, with its mark under it. What lies between words is bare text. */
function word({ text, tint, mark, tooltip }) {
  if (!tint && !mark) return text;
  const letters = el("span", {}, text);
  letters.style.background = tint;
  return el("span.ml-word", { title: tooltip || null }, letters, el("small", {}, mark));
}

/** The first few notices, and the rest in a fold. */
function noticeList(notices) {
  const lines = notices.map((notice) => el("p", {}, notice));
  const rest = lines.splice(NOTICES_SHOWN);
  const fold = rest.length > 0 && el("details", {}, el("summary", {}, `${rest.length} more`), ...rest);
  return el("div.ml-notices", { role: "status", tabindex: 0 }, ...lines, fold);
}

export function stage(demo) {
  const [readouts, charts, sheet] = [el("dl.ml-readouts"), el("div.ml-charts"), el("div.ml-sheet")];
  const sentence = el("p.ml-sentence", { role: "status" });
  const reading = el("p.ml-reading");
  const [working, tables] = [el("div.ml-working"), el("div.ml-tables")];
  const words = el("p.ml-words", { dir: "auto" });
  const showReadouts = keyedList(readouts, (_, i) => i, readout);
  const showCharts = keyedList(charts, (spec, i) => `${i}/${is3D(spec)}`, (spec) => chart(demo, is3D(spec)));
  const showDrawing = keyedList(sheet, () => 0, () => drawing(demo));
  const showWords = whenChanged(words, word);
  const showWorking = whenChanged(working, workedLines);
  const notices = el("div.ml-working");
  const showNotices = whenChanged(notices, noticeList);
  const showTables = whenChanged(tables, table);
  let held = "";
  return {
    node: el("div.ml-stage", {}, reading, readouts, words, sheet, charts, sentence, notices, working, tables),
    update(view) {
      setText(reading, view.reading);
      showReadouts(view.readouts);
      showWords(view.words);
      showDrawing(view.drawing ? [view.drawing] : []);
      charts.style.setProperty("--ml-charts", view.charts.length);
      const inRow = view.charts.filter(({ share }) => share).length;
      charts.classList.toggle("ml-one-row", [1, inRow].includes(view.charts.length));
      showCharts(view.charts.map((spec) => ({ ...spec, inRow })));
      // On a phone the sentence lies above the controls, which must not move under a finger.
      held = demo.isDragging() ? held || `${sentence.offsetHeight}px` : "";
      sentence.style.setProperty("--ml-held", held);
      setText(sentence, view.problem || view.sentence);
      sentence.classList.toggle("ml-problem", Boolean(view.problem));
      showNotices(view.notices.length ? [view.notices] : []);
      showWorking([view.working]);
      showTables(view.tables);
    },
    remove: () => [showCharts([]), showDrawing([])],
  };
}
