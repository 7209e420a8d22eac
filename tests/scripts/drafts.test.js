import { refuse } from "./page.js";

import assert from "node:assert/strict";
import { test } from "node:test";
import { unsent } from "../../maxent_core/web/static/core/channel.js";
import { el } from "../../maxent_core/web/static/core/dom.js";
import { dropDrafts, keepDraft, readDraft, saveDraft } from "../../maxent_core/web/static/core/drafts.js";
import { typing } from "../../maxent_core/web/static/demo/typing.js";

const kept = (key, attributes) => keepDraft(el("input", attributes), key);
const enter = (box, change) => Object.assign(box, change).dispatchEvent(new Event("input"));

test("a box, a checkbox and a radio button each come back as they were left", () => {
  enter(kept("text"), { value: "0.3(3)" });
  enter(kept("tick", { type: "checkbox" }), { checked: true });
  enter(kept("pick", { type: "radio", value: "1" }), { checked: true });
  assert.equal(kept("text", { value: "default" }).value, "0.3(3)");
  assert.equal(kept("unused", { value: "default" }).value, "default");
  assert.equal(kept("tick", { type: "checkbox" }).checked, true);
  const picked = ["0", "1"].map((value) => kept("pick", { type: "radio", value }).checked);
  assert.deepEqual(picked, [false, true]);
});

for (const refused of [[], ["getItem", "setItem", "removeItem"]]) {
  test(`dropping answer/1 drops what is under it, and not answer/10 (refused: ${refused})`, (t) => {
    refuse(t, ...refused);
    const keys = ["answer/1", "answer/1/chart", "answer/10"];
    for (const key of keys) saveDraft(key, "x");
    dropDrafts("answer/1");
    assert.deepEqual(keys.map(readDraft), [undefined, undefined, "x"]);
  });
}

/** The drafts of the demo called `name`, as a freshly loaded page has them. */
function loaded(name) {
  unsent.clear();
  const channel = { name, isOpen: true, unanswered: [], refused: {} };
  const send = (id, text) => channel.unanswered.push([id, text]);
  return { channel, typed: typing(channel, send, () => name) };
}

test("typed text is sent once, and is a draft until the server has taken it", () => {
  const { channel, typed } = loaded("taken");
  typed.type("mean", "4");
  typed.settle(() => true);
  assert.deepEqual(channel.unanswered, []);
  typed.commit("mean");
  typed.commit("mean");
  typed.settle(() => true);
  assert.deepEqual([channel.unanswered, typed.all()], [[["mean", "4"]], { mean: "4" }]);
  channel.unanswered = [];
  typed.settle(() => true);
  assert.deepEqual(typed.all(), {});
});

test("after a reload a draft is sent if its box is offered, and stays if it is refused", () => {
  const before = loaded("reloaded").typed;
  before.type("mean", "four");
  before.type("gone", "1");
  const { channel, typed } = loaded("reloaded");
  typed.settle((id) => id === "mean");
  assert.deepEqual(channel.unanswered, [["mean", "four"]]);
  Object.assign(channel, { unanswered: [], refused: { mean: "Not a number." } });
  typed.settle((id) => id === "mean");
  assert.deepEqual([channel.unanswered, typed.all()], [[], { mean: "four" }]);
});

test("drafts outlast their page, but not their question", () => {
  for (const isOpen of [false, true]) {
    const { channel, typed } = loaded("quiz");
    typed.type("cut", "6.5");
    channel.isOpen = isOpen;
    typed.remove();
    assert.deepEqual(loaded("quiz").typed.all(), isOpen ? {} : { cut: "6.5" });
  }
});
