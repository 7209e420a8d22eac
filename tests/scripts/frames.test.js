import assert from "node:assert/strict";
import { test } from "node:test";
import { frameAt, steppedStop } from "../../maxent_core/web/static/demo/frames.js";

test("a frame takes each part from its own stop, and leaves the track alone", () => {
  const moving = { parts: { x: { always: [1, 2] }, y: { each: [[3, 4], [7], []] } } };
  const parts = { sentence: { always: "a", except: { 1: null } }, charts: { parts: [moving, { always: { x: [5] } }] } };
  const frames = { track: { parts, except: { 2: { problem: "b" } } } };
  assert.deepEqual(frameAt(frames, 1), { sentence: null, charts: [{ x: [1, 2], y: [7] }, { x: [5] }] });
  assert.deepEqual(frameAt(frames, 2), { problem: "b" });
  assert.deepEqual(frameAt(frames, 0), { sentence: "a", charts: [{ x: [1, 2], y: [3, 4] }, { x: [5] }] });
});

test("a key goes to the next stop, even from between two, and never past an end", () => {
  const to = (value, key) => steppedStop([0, 10, 20, 30], value, key);
  assert.deepEqual([to(10, "ArrowRight"), to(19, "ArrowRight"), to(19, "ArrowLeft")], [2, 2, 1]);
  assert.deepEqual([to(30, "ArrowUp"), to(19, "Home"), to(1, "End"), to(10, "a")], [3, 0, 3, undefined]);
});
