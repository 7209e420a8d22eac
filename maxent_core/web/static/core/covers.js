// Draws each lesson's picture on its card in the course's map.

import { sheet } from "../demo/drawing.js";
import { el } from "./dom.js";
import { askOnce } from "./server.js";

export function create(_, place) {
  askOnce("course").then(({ lessons }) => {
    for (const { slug, cover } of lessons.filter((lesson) => lesson.cover)) {
      const picture = sheet();
      picture.update(cover);
      picture.node.ariaHidden = true;
      place.parentElement.querySelector(`[data-lesson="${slug}"]`)?.replaceChildren(picture.node);
    }
  });
  return { node: el("span") };
}
