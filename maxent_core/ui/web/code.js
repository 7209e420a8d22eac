// A block of code, with a button that copies it.
import { copyButton, el } from "./dom.js";

export function create() {
  const code = el("code");
  return {
    node: el("div.ml-code", {}, copyButton("Copy", () => code), el("pre", {}, code)),
    update: (tokens) => code.replaceChildren(...tokens.map(([style, text]) => (style ? el(`span.ml-${style}-token`, {}, text) : text))),
    remove() {},
  };
}
