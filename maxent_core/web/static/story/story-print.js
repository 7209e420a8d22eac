// On paper every step has its own picture, with the learner's guess and unit.
import { el } from "../core/dom.js";
import { fetchNow } from "../core/server.js";
import { stage } from "../demo/stage.js";

const STILL = { spec: () => undefined, isDragging: () => false };

export function printable(story, steps, shared) {
  const pictures = [];

  function clear() {
    for (const picture of pictures.splice(0)) {
      picture.remove();
      picture.node.parentNode.remove();
    }
  }

  function lay() {
    clear();
    for (const [k, { scene, query }] of steps.entries()) {
      const message = JSON.stringify({ name: scene, query: { ...query, ...shared() } });
      const reply = fetchNow(new URL("lab/demo", document.baseURI), message);
      if (!reply) return;
      const picture = stage(STILL);
      story.querySelector(".ml-steps").children[k].append(el("div.ml-printed.ml-widget", {}, picture.node));
      picture.update(JSON.parse(reply).demo.view);
      pictures.push(picture);
    }
  }

  addEventListener("afterprint", clear);
  return { lay, remove: () => removeEventListener("afterprint", clear) };
}
