import { settled } from "./page.js";

import assert from "node:assert/strict";
import { test } from "node:test";
import { el } from "../../maxent_core/web/static/core/dom.js";
import { undoer } from "../../maxent_core/web/static/demo/undo.js";
import { onUndoKeys } from "../../maxent_core/web/static/demo/undo-keys.js";

const SPECS = [
  { id: "prior", kind: "Text" },
  { id: "example", kind: "Choice", label: "Example" },
  { id: "unit", kind: "Choice", label: "Unit" },
];

/** Says whether the key was taken from the browser. */
async function press(key, more = {}) {
  const event = new KeyboardEvent("keydown", { key, ctrlKey: true, cancelable: true, ...more });
  dispatchEvent(event);
  await settled();
  return event.defaultPrevented;
}

/** An interactive whose state is `page.query`. `page.send(id, query)` is an event, and the state in its reply. */
function interactive(t) {
  const page = { query: {}, drafts: {} };
  const place = { read: () => page.query, write: (query) => Object.assign(page, { query }) };
  const demo = {
    drafts: () => page.drafts,
    restoreDrafts: (drafts) => Object.assign(page, { drafts }),
    spec: (id) => SPECS.find((spec) => spec.id === id),
    specs: () => SPECS,
    pasted: () => "",
    unanswered() {},
    redraw() {},
  };
  const undo = undoer({ name: t.name, place, restart() {} }, demo, ["unit"]);
  t.after(undo.remove);
  undo.draw();
  return Object.assign(page, {
    offer: () => (undo.node.hidden ? "" : undo.node.querySelector("span").textContent),
    send(id, query) {
      const take = () => Object.assign(page, { query, drafts: {} });
      undo.around({ events: [[id, ""]], query: page.query }, [{ id: "first" }], take);
    },
    click(label) {
      [...undo.node.querySelectorAll("button")].find((node) => node.textContent === label).click();
      return settled();
    },
  });
}

test("a task that replaces typed work can be undone and redone, in the unit chosen since", async (t) => {
  const page = interactive(t);
  page.send("prior", { prior: "1/x" });
  assert.equal(page.offer(), "");
  page.send(":start:first", { mean: "2" });
  page.send("unit", { mean: "2", unit: "nats" });
  assert.equal(page.offer(), "Task 1 replaced what was here.");
  await page.click("Undo");
  assert.deepEqual([page.query, page.offer()], [{ prior: "1/x", unit: "nats" }, "Task 1 is undone."]);
  await page.click("Redo");
  assert.deepEqual(page.query, { mean: "2", unit: "nats" });
});

test("an example offers Undo only if it replaced the learner's own work, and Undo goes back to that", async (t) => {
  const page = interactive(t);
  page.send("example", { example: "a", prior: "a's" });
  page.send("example", { example: "b", prior: "b's" });
  assert.equal(page.offer(), "");
  page.send("prior", { example: "b", prior: "mine" });
  page.send("example", { example: "c", prior: "c's" });
  page.send("example", { example: "d", prior: "d's" });
  await page.click("Undo");
  assert.deepEqual(page.query, { example: "b", prior: "mine" });
});

test("refused text comes back after Reset", async (t) => {
  const page = interactive(t);
  page.drafts = { prior: "four" };
  page.send(":reset", {});
  await page.click("Undo");
  assert.deepEqual(page.drafts, { prior: "four" });
});

test("the keys take one step, and the oldest typing is dropped before any replacement", async (t) => {
  const page = interactive(t);
  page.send("prior", { prior: "first" });
  page.send(":reset", {});
  for (let k = 1; k <= 120; k++) page.send("prior", { prior: String(k) });
  await press("z");
  assert.deepEqual(page.query, { prior: "119" });
  await press("y");
  assert.deepEqual(page.query, { prior: "120" });
  for (let k = 0; k < 100; k++) await press("z");
  assert.deepEqual(page.query, { prior: "first" });
});

test("the keys go to the part with the focus, or else the last used, and spare other boxes", async (t) => {
  const [done, own, stranger] = [[], el("button"), el("input")];
  document.body.append(own, stranger);
  for (const [k, name] of ["older", "newer"].entries()) {
    const holds = (target) => name === "older" && target === own;
    const [undo, redo] = [() => done.push(`undo ${name}`), () => done.push(`redo ${name}`)];
    t.after(onUndoKeys({ holds, lastUsed: () => k + 1, isTyping: () => false, undo, redo }));
  }
  assert.equal(await press("я", { code: "KeyZ" }), true);
  own.focus();
  await press("Z", { ctrlKey: false, metaKey: true, shiftKey: true });
  stranger.focus();
  assert.equal(await press("z"), false);
  assert.deepEqual(done, ["undo newer", "redo older"]);
});
