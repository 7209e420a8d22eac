// The home page's one way back in, for a learner who has been here before.
import { el } from "../core/dom.js";
import { askOnce } from "../core/server.js";
import { progress } from "./progress.js";
import { watchStanding } from "./standing.js";

/** A record from before stories were saved has only the lesson that was last open. */
async function lastOpen() {
  const { place } = /** @type {import("./progress-merge.js").Progress} */ (progress().record);
  const lesson =
    place && (await askOnce("course")).lessons.find((/** @type {any} */ each) => each.slug === place.lesson);
  return place && lesson && { href: `./${lesson.slug}?${new URLSearchParams(place.query)}`, title: lesson.title };
}

export function create() {
  const node = el("p");
  const remove = watchStanding("", async ({ onward }) => {
    const link = onward ?? (await lastOpen());
    node.replaceChildren(link ? el("a.ml-forward.ml-onward", { href: link.href }, `Continue: ${link.title} →`) : "");
  });
  return { node, remove };
}
