// The picture that a live question is about. A phone loads this, and Plotly, only for such a question.
import { chart } from "../demo/chart.js";

/** @type {Set<{node: HTMLElement, remove: () => void}>} */
const drawn = new Set();

/** @param {HTMLElement} place Its data-charts holds them, as JSON. */
export function picture(place) {
  for (const old of drawn) if (!old.node.isConnected && drawn.delete(old)) old.remove();
  for (const spec of JSON.parse(place.dataset.charts ?? "[]")) {
    const figure = chart({ isDragging: () => false }, false);
    drawn.add(figure);
    place.append(figure.node);
    figure.update(spec);
  }
}
