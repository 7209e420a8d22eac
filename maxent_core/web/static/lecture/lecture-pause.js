// The way back into a lecture that was left. It follows the teacher from page to page, in this tab.
import { go, parameters, recall, remember, watchAddress } from "../core/address.js";
import { button, el, setText } from "../core/dom.js";

const resume = button("", () => go(recall("paused").link));
const end = button("End the lecture", () => pause({}), ".ml-quiet");
const node = el("aside.ml-widget.ml-paused", { "aria-label": "Paused lecture" }, resume, end);

function draw() {
  const [{ link, count }, { present, alone }] = [recall("paused"), parameters()];
  if (!link || present || alone) return node.remove();
  setText(resume, `Resume the lecture at step ${count}`);
  if (!node.isConnected) document.body.append(node);
}

/** `place` is {link, count}, or {} once there is nothing to return to. */
export function pause(place) {
  remember("paused", place);
  draw();
}

watchAddress(draw);
draw();
