import assert from "node:assert/strict";
import { test } from "node:test";
import "./page.js";
import { termsOf } from "../../maxent_core/web/static/demo/working.js";

/** What is seen: {above|below} for a fraction, and ^{power}. */
function seen({ kind, text, parts }) {
  const inside = parts?.map(seen) ?? [text];
  const shapes = { unseen: "", fraction: `{${inside[0]}|${inside[2]}}`, power: `^{${inside[0]}}` };
  return shapes[kind] ?? inside.join("");
}
const set = (line) => termsOf(line).map(seen).join("");

test("fractions are stacked and powers raised, and the line keeps every character", () => {
  for (const [line, wanted] of [
    ["H ≈ 3/5 × 0.7370 − log₂(2/5)", "H ≈ {3|5} × 0.7370 − log₂({2|5})"],
    ["W = 10! / (2! × 6!) = 1,260", "W = {10!|2! × 6!} = 1,260"],
    ["p(x) = exp(0.37·x^2) / Z, from 0", "p(x) = {exp(0.37·x^{2})|Z}, from 0"],
    ["h = (ln Z − Σ λ E[f]) / ln 2", "h = {ln Z − Σ λ E[f]|ln 2}"],
    ["0.51 ÷ 2.47 ≈ 20.7%", "{0.51|2.47} ≈ 20.7%"],
    ["1/x^2 + 8/4/2 + 1/x² + 1e-3/2", "{1|x^{2}} + {{8|4}|2} + {1|x²} + {1e-3|2}"],
  ]) {
    assert.equal(set(line), wanted);
    assert.equal(
      termsOf(line).reduce((all, { text }) => all + text, ""),
      line,
    );
  }
});

test("names, and whatever stacking could give another value, stay as they were typed", () => {
  const names = ["H(1/2) = 1", "3 × “1/2”", "km/h", "<b>$\\frac12$</b>", "((", "))"];
  for (const line of [...names, "cost/2/3", "2^−1/3", "2^3^2", "1/2x", "2(3)/4", "1/|x|", "x % 2/3"]) {
    assert.equal(set(line), line);
  }
});
