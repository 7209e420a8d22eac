// The routes on /learn. Following one of a route's links makes it the learner's.
import { el } from "../core/dom.js";
import { addProgress } from "./progress.js";
import { watchStanding } from "./standing.js";

/** @param {MouseEvent} event */
function choose({ target }) {
  const route = target instanceof Element && target.closest("a")?.closest("[data-route]")?.getAttribute("data-route");
  if (route) addProgress({ route });
}

export function create() {
  const node = el("div.ml-routes.ml-stack", { onclick: choose });
  let shown = "";
  const remove = watchStanding("routes", ({ html = "" }) => {
    if (html !== shown) node.innerHTML = shown = html;
  });
  return { node, remove };
}
