import { requests } from "./page.js";

import assert from "node:assert/strict";
import { test } from "node:test";
import { el } from "../../maxent_core/web/static/core/dom.js";
import { numberReading } from "../../maxent_core/web/static/core/number-reading.js";

function box(t, options) {
  requests.length = 0;
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const input = el("input");
  function type(value, ms = 150) {
    Object.assign(input, { value }).dispatchEvent(new Event("input"));
    t.mock.timers.tick(ms);
  }
  return { input, type, node: numberReading(input, { unit: "bits" }, options).node };
}

const asked = () => requests.map(({ message }) => message.name);

test("the server is asked at a pause, and a reading of older text is never shown", async (t) => {
  const { type, node } = box(t);
  type("1", 100);
  type("1/");
  type("1/2");
  assert.deepEqual([asked(), requests[1].message.query], [["1/", "1/2"], { unit: "bits" }]);
  await requests[1].reply({ words: "Read as 0.5 bits" });
  await requests[0].reply({ words: "Not a number" });
  assert.equal(node.textContent, "Read as 0.5 bits");
  type("1/23", 0);
  assert.equal(node.textContent, "");
});

test("a choice between readings goes into the box, and is read in its turn", async (t) => {
  const { input, type, node } = box(t);
  type("0.3(3)");
  await requests[0].reply({ words: "Which do you mean?", choices: [{ text: "1/3", label: "a third" }] });
  node.querySelector("button").click();
  t.mock.timers.tick(150);
  assert.deepEqual([input.value, asked()], ["1/3", ["0.3(3)", "1/3"]]);
});

test("beside a slider a plain decimal needs no reading, and one that is shown goes after it is sent", async (t) => {
  const { input, type, node } = box(t, { whileTyping: true });
  type("-4.5");
  type("9/2");
  assert.deepEqual(asked(), ["9/2"]);
  await requests[0].reply({ words: "Read as 4.5" });
  input.dispatchEvent(new Event("change"));
  assert.equal(node.textContent, "Read as 4.5");
  t.mock.timers.tick(800);
  assert.equal(node.textContent, "");
});
