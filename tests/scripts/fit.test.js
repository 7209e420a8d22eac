import assert from "node:assert/strict";
import { test } from "node:test";
import { fittedTop, tallestMark } from "../../maxent_core/web/static/demo/fit.js";

const bars = (...y) => ({ type: "bar", x: y.map((_, i) => i), y });
const figure = (data, more) => ({ data, layout: { yaxis: { range: [0, 1.06] }, ...more } });

test("the tallest mark fills two thirds of a fitted axis, and is never cut off", () => {
  for (let tallest = 1e-6; tallest <= 1; tallest *= 1.01) {
    const top = fittedTop(figure([bars(0, tallest, null)]));
    assert.ok(tallest < top && tallest > 0.66 * top && top <= 1.06, `${tallest} under ${top}`);
  }
  assert.equal(fittedTop(figure([bars(0, 0)])), 1.06);
});

test("bars count from their base or their pile, and an upright line does not count", () => {
  const upright = { type: "scatter", mode: "lines", x: [1, 1], y: [0, 9] };
  assert.equal(tallestMark(figure([bars(1, 2), bars(3, 1), upright])), 3);
  assert.equal(tallestMark(figure([bars(1, 2), bars(3, 1)], { barmode: "stack" })), 4);
  assert.equal(tallestMark(figure([{ ...bars(1, 2), base: [4, 1] }])), 5);
});
