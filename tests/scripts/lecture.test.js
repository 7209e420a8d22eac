import { refuse, requests, settled, window } from "./page.js";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { LIMITS } from "../../maxent_core/web/static/core/limits.js";
import { editStep } from "../../maxent_core/web/static/lecture/lecture-step.js";
import * as store from "../../maxent_core/web/static/lecture/lecture-store.js";
import { create } from "../../maxent_core/web/static/lecture/lectures.js";

Object.assign(LIMITS, { LECTURE_STEPS: 3, LECTURE_BYTES: 2000 });
Object.assign(globalThis, { HTMLButtonElement: window.HTMLButtonElement, FormData: window.FormData });

const step = (ask, query = {}) => ({ page: "home", demo: "ratings", query, ask, notes: "Secret", poll: null });
const saved = (...asks) =>
  store.addLecture(
    store.newLecture(
      "Dice",
      asks.map((ask) => step(ask)),
    ),
  );
const asked = (id) => store.lectureOf(id).steps.map(({ ask }) => ask);

beforeEach(() => {
  localStorage.clear();
  sessionStorage.clear();
  document.body.replaceChildren();
});

test("a record that is damaged or newer is never written over", () => {
  for (const text of ["{broken", JSON.stringify({ ...store.newLecture("Later"), version: 2 })]) {
    store.saveLectureText("a", text);
    assert.throws(() => store.changeLecture("a", () => {}), /cannot be read/);
    assert.equal(store.lectureText("a"), text);
  }
  assert.throws(() => store.lectureOf("b"), /not in this browser/);
});

test("a change that passes a limit, or that the browser refuses, changes nothing", (t) => {
  const id = saved("a", "b", "c");
  const change = (fields) => () => store.changeLecture(id, (lecture) => Object.assign(lecture, fields));
  assert.throws(change({ steps: [..."abcd"].map((ask) => step(ask)) }), /at most 3 steps/);
  assert.throws(change({ steps: [step("é".repeat(1000))] }), /MB/);
  assert.throws(change({ title: " " }), /needs a title/);
  refuse(t, "setItem");
  assert.throws(change({ steps: [] }), /full or blocked/);
  assert.deepEqual(asked(id), ["a", "b", "c"]);
});

test("a slide leaves its notes behind, and its link leaves out a long setting", () => {
  const id = store.addLecture(store.newLecture("Dice", [step("a"), step("b", { grid: "x".repeat(101), mean: "2" })]));
  const slide = store.ownSlide(id, 1);
  assert.equal(slide.next, `./?unit=bits&mean=2&present=ratings&veil=on&mine=${id}&slide=2`);
  assert.doesNotMatch(JSON.stringify(slide), /Secret/);
  store.changeLecture(id, ({ steps }) => steps.reverse());
  assert.equal(store.ownSlide(id, 2).key, slide.key);
});

test("a card that awaits its redrawing deletes no second step, and Undo puts the first back", async () => {
  const id = saved("a", "b");
  const html = `<div><p class="ml-lecture-status"></p><button data-does="undo"></button><div data-cards></div><input type="file"></div>`;
  const { node, remove } = create({ plans: [], html });
  document.body.append(node);
  await settled();
  await requests.at(-1).reply(`<div><p data-step="0"><button data-does="delete"></button></p></div>`);
  for (const _ of [1, 2]) node.querySelector("[data-does=delete]").click();
  await settled();
  assert.deepEqual(asked(id), ["b"]);
  assert.equal(document.activeElement.dataset.does, "undo");
  document.activeElement.click();
  assert.deepEqual(asked(id), ["a", "b"]);
  remove();
});

test("a dialog that arrives after the page was left does not open", async () => {
  const parent = document.body.appendChild(document.createElement("div"));
  const editing = editStep(parent, { heading: "Step 1", step: step("a", { grid: "1 2" }) }, assert.fail);
  await settled();
  assert.deepEqual(requests.at(-1).message.step.query, {});
  parent.remove();
  await requests.at(-1).reply("<dialog></dialog>");
  await editing;
  assert.equal(parent.childElementCount, 0);
});
