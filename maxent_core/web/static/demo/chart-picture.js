// A chart as a file: dark ink on white, under its title, at a size that suits a slide.
import { saveFile } from "../core/dom.js";
import { loadPlotly } from "../core/plotly-loader.js";
import { themed } from "./theme.js";

const LOOK = {
  width: 960,
  height: 540,
  ink: "#1c2330",
  paper: "#ffffff",
  family: "Helvetica, Arial, sans-serif",
  size: 18,
};
const TITLE_ROOM = 48;

/** As `plain` in kit/pictures/parts.py: a title may hold a learner's words. */
const plain = (text) => text.replace(/[&<>$%]/g, (mark) => `&#${mark.charCodeAt(0)};`);

export async function savePicture(source, title, stem, format) {
  await loadPlotly();
  const figure = themed(source, LOOK);
  const { layout } = figure;
  const size = Math.min(24, (1.8 * LOOK.width) / title.length);
  layout.title = { text: plain(title), font: { size }, x: 0.02, y: 0.97, yanchor: "top" };
  layout.margin.t += TITLE_ROOM;
  layout.paper_bgcolor = LOOK.paper;
  const scale = format === "png" ? 2 : 1;
  const url = await window.Plotly.toImage(figure, { format, width: LOOK.width, height: LOOK.height, scale });
  const image = await (await fetch(url)).blob();
  saveFile(`${stem}.${format}`, image, image.type);
}
