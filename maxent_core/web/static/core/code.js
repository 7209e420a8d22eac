// A block of Python, with a button that copies it: either fixed `source`, or that of the `demo` named.

import { follow } from "../demo/followers.js";
import { act } from "./channel.js";
import { copyButton, el } from "./dom.js";

const TOKENS = {
  comment: /#.*/,
  string: /"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/,
  keyword: /\b(?:and|as|def|else|except|for|from|if|import|in|is|lambda|None|not|or|raise|return|try|True|False)\b/,
  number: /\b\d[\d_]*\.?\d*(?:e[-+]?\d+)?/,
};
const KINDS = Object.keys(TOKENS);
const TOKEN = new RegExp(KINDS.map((kind) => `(${TOKENS[kind].source})`).join("|"));

/** Splitting on groups gives the plain text, then one entry for each kind of token, and so on. */
function coloured(source) {
  return source.split(TOKEN).flatMap((text, k) => {
    const kind = KINDS[(k % (KINDS.length + 1)) - 1];
    return text ? [kind ? el(`span.ml-${kind}-token`, {}, text) : text] : [];
  });
}

export function create({ source, demo }) {
  const code = el("code");
  const copy = copyButton("Copy", () => act(() => code));
  const waiting = el("p.ml-hint", {}, "The code appears once the interactive above has an answer to show.");
  function draw({ python }) {
    code.replaceChildren(...coloured(python ?? ""));
    [copy.hidden, waiting.hidden] = [!python, Boolean(python)];
  }
  draw({ python: source });
  return { node: el("div.ml-code", {}, copy, waiting, el("pre", {}, code)), remove: demo && follow(demo, draw) };
}
