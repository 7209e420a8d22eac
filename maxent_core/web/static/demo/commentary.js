// What a demo has to say about its present state, set apart from it on the page.
import { el } from "../core/dom.js";
import { setProse } from "../core/prose.js";
import { follow } from "./followers.js";

export function create(name) {
  const node = el("div.ml-commentary");
  return { node, remove: follow(name, ({ commentary }) => setProse(node, commentary)) };
}
