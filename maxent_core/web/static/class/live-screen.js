// What the room sees of a live question. The server draws each stage; here the count rises and the bars glide.
import { setText } from "../core/dom.js";
import { find } from "../core/html.js";
import { sheet } from "../demo/drawing.js";
import { all } from "./forms.js";
import { showJoining } from "./links.js";
import { wire } from "./parts.js";
import { picture } from "./picture.js";

/**
 * Shrinks the type until a long question fits the screen.
 * @param {HTMLElement} node
 */
function fit(node) {
  for (let size = 1; size > 0.5; size -= 0.06) {
    node.style.fontSize = `${size}em`;
    if (node.scrollHeight <= node.clientHeight) return;
  }
}

/**
 * @param {HTMLElement} node
 * @param {import("./parts.js").Wiring["call"]} call for the teacher's buttons
 * @param {() => import("./teacher-keys.js").Taught} taught
 * @param {HTMLElement} health
 * @returns {(state: any) => void} shows the replies of `poll-screen`
 */
export function screen(node, call, taught, health) {
  /** @type {ReturnType<typeof sheet>[]} By round. Each lasts from the showing to the reveal. */
  const sheets = [];
  const show = wire(node, {
    call,
    fills: {
      picture,
      health: () => [health],
      joining: (place) => showJoining(place, taught()),
      drawing(place) {
        const fresh = sheet();
        sheets[Number(place.dataset.round)] = fresh;
        return [fresh.node];
      },
    },
  });
  let drawn = "";

  return ({ poll, stage, html, results = [], count, known_only }) => {
    const isNew = drawn !== `${poll}/${stage}`;
    drawn = `${poll}/${stage}`;
    if (isNew) show(node, html);
    for (const line of all(node, ".ml-live-count")) setText(line, `${count} ${count === 1 ? "has" : "have"} answered`);
    for (const admit of all(node, "[data-action=poll-admit-all]")) admit.hidden = !known_only;
    if (!isNew) return;
    for (const [k, { drawing }] of results.entries()) if (drawing) sheets[k].update(drawing);
    fit(find(node, ".ml-live-screen"));
  };
}
