// Sets a line of working as mathematics: letters in italics, raised powers and stacked fractions. Every character
// of the line stays in the page, as text, so it copies and reads aloud as written. KaTeX is too slow for a drag.
import { el } from "../core/dom.js";

/** @typedef {{kind: string, text: string, parts?: Term[]}} Term Its `parts`, if it has any, spell its `text`. */

const TOKENS = {
  quote: /“[^”]*”/u,
  number: /\d+(?:,\d{3})*(?:\.\d+)?(?:e[-−+]?\d+)?|∞/u,
  function: /(?:log|ln|exp|sin|cos)[₀-₉]*(?![\p{L}\p{N}_])|√/u,
  letter: /(?:[defhknpqwxyzDEHLNWXYZλμνπσ]|I(?=\())[ₖᵢ₀-₉]*(?![\p{L}\d_'’])/u,
  word: /\p{L}[\p{L}\p{M}\p{N}_'’]*/u,
  mark: /[!⁻⁰¹²³⁴-⁹]+/u,
  sign: /[=≈∝+−] /u,
  slash: / ?[/÷] ?/u,
  caret: /\^|\*\*/u,
  space: / +/u,
  other: /[\s\S]/u,
};
const KINDS = Object.keys(TOKENS);
const TOKEN = new RegExp(
  Object.values(TOKENS)
    .map(({ source }) => `(${source})`)
    .join("|"),
  "gu",
);
const OPERANDS = ["number", "letter", "group", "term", "fraction"];
const LONGEST_RUN = 28; // characters that fit a phone
const TAKES_NAMES = /^[HIDpq]$/; // in H(km/h), the brackets hold a name that the learner chose

/** @type {(kind: string, parts: Term[]) => Term} */
const built = (kind, parts) => ({ kind, text: parts.map(({ text }) => text).join(""), parts });
const isOperand = (/** @type {Term | undefined} */ term) => OPERANDS.includes(term?.kind ?? "");
const isJoined = (/** @type {Term | undefined} */ term) =>
  isOperand(term) || /word|function|caret/.test(term?.kind ?? "");

/** Each rule joins the first few of `terms` into one, if it can. The tightest binding comes first. */
/** @type {((terms: Term[], before: Term[]) => Term | false)[]} */
const RULES = [
  ([name, group]) => /letter|word|function/.test(name.kind) && group?.kind === "group" && built("term", [name, group]),
  ([base, mark]) => isOperand(base) && mark?.kind === "mark" && built("term", [base, mark]),
  ([base, caret, power, next], before) =>
    isOperand(base) &&
    caret?.kind === "caret" &&
    isOperand(power) &&
    !isJoined(next) &&
    before.at(-1)?.kind !== "caret" &&
    built("term", [base, built("unseen", [caret]), built("power", [power])]),
  ([name, space, value]) =>
    name.kind === "function" && space?.kind === "space" && isOperand(value) && built("term", [name, space, value]),
  ([above, slash, below, next], before) =>
    isOperand(above) &&
    slash?.kind === "slash" &&
    isOperand(below) &&
    !isJoined(next) &&
    startsAFactor(before) &&
    built("fraction", [bare(above), built("unseen", [slash]), bare(below)]),
];

/** In cost/2/3 or 2^−1/3, stacking the last two numbers would change the value. @param {Term[]} before */
function startsAFactor(before) {
  return !isJoined(before.at(-1)) && !/([/÷%^]|\*\*) *[-−+]? *$/.test(built("", before).text);
}

/** A fraction's bar does the work of its brackets. @param {Term} term */
function bare(term) {
  const { kind, parts = [] } = term;
  if (kind !== "group") return built("level", [term]);
  return built("level", [built("unseen", parts.slice(0, 1)), ...parts.slice(1, -1), built("unseen", parts.slice(-1))]);
}

/** @param {Term[]} terms */
function joinedUp(terms) {
  for (const rule of RULES) {
    for (let k = 0; k < terms.length; k++) {
      const term = rule(terms.slice(k, k + 4), terms.slice(Math.max(0, k - 4), k));
      if (term) terms.splice(k--, term.parts?.length ?? 1, term);
    }
  }
  return terms;
}

/** @param {string} line @returns {Term[]} */
export function termsOf(line) {
  /** @type {Term[]} */
  const terms = [];
  const opened = [];
  for (const [text, ...groups] of line.matchAll(TOKEN)) {
    if (text === "(") opened.push(terms.length);
    terms.push({ kind: KINDS[groups.findIndex(Boolean)], text });
    const start = text === ")" ? opened.pop() : undefined;
    if (start === undefined) continue;
    const inside = terms.splice(start);
    terms.push(built("group", TAKES_NAMES.test(terms.at(-1)?.text ?? "") ? inside : joinedUp(inside)));
  }
  return joinedUp(terms);
}

/** @type {Record<string, string>} */
const ELEMENTS = {
  letter: "var",
  sign: "span.ml-unbroken",
  run: "span.ml-unbroken",
  bracket: "span.ml-bracket",
  power: "sup",
  unseen: "span.ml-implied",
  fraction: "span.ml-fraction",
  level: "span",
};

/** @param {Term[]} terms */
function withTallBrackets(terms) {
  if (!terms.some(({ kind }) => kind === "fraction")) return terms;
  return terms.map((term) => (/^[()]$/.test(term.text) ? { ...term, kind: "bracket" } : term));
}

/** A line wraps before a sign, and inside what lies between two only if that is long. @param {Term[]} terms */
function inRuns(terms) {
  const starts = terms.flatMap(({ kind }, k) => (k === 0 || kind === "sign" ? [k] : []));
  return starts.flatMap((start, k) => {
    const run = terms.slice(start, starts[k + 1]);
    const gap = run.at(-1)?.kind === "space" ? run.splice(-1) : [];
    return [...(built("", run).text.length > LONGEST_RUN ? run : [built("run", run)]), ...gap];
  });
}

/** @param {Term} term @returns {(Node | string)[]} */
function nodesOf({ kind, text, parts }) {
  const terms = parts && /^(group|line)$/.test(kind) ? inRuns(withTallBrackets(parts)) : parts;
  const inside = terms?.flatMap(nodesOf) ?? [text];
  return kind in ELEMENTS ? [el(ELEMENTS[kind], {}, ...inside)] : inside;
}

/** Lines with no equation among them are prose. @param {string[]} lines */
export function workedLines(lines) {
  if (!lines.some((line) => / [=≈∝] /.test(line))) return lines.map((line) => el("p", {}, line));
  return lines.map((line) => el("p.ml-worked", {}, ...nodesOf(built("line", termsOf(line)))));
}
