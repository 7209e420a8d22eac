import { refuse } from "./page.js";

import assert from "node:assert/strict";
import { test } from "node:test";
import { browserStore, tabStore } from "../../maxent_core/web/static/core/storage.js";

test("keys and texts are stored as the released versions stored them", () => {
  browserStore.keep("theme", "dark");
  tabStore.keepJson("hidden/entropy", { p: "0.5" });
  assert.equal(localStorage.getItem("maxent-lab.theme"), "dark");
  assert.equal(sessionStorage.getItem("maxent-lab.hidden/entropy"), '{"p":"0.5"}');
  assert.equal(tabStore.read("theme"), undefined);
});

test("what is missing or damaged reads as undefined, and is left as it is", () => {
  localStorage.setItem("maxent-lab.teacher", "{");
  assert.equal(browserStore.readJson("teacher"), undefined);
  assert.equal(browserStore.readJson("nothing"), undefined);
  assert.equal(browserStore.read("teacher"), "{");
});

test("keys are listed in order, and only ours", () => {
  for (const name of ["maxent-lab.lecture.b", "maxent-lab.lecture.a", "lecture.c"]) localStorage.setItem(name, "");
  assert.deepEqual(browserStore.keys("lecture."), ["lecture.a", "lecture.b"]);
});

test("where storage is full, keep holds the newer text and save says no", (t) => {
  browserStore.keep("host", "old");
  refuse(t, "setItem");
  assert.equal(browserStore.save("host", "refused"), false);
  assert.equal(browserStore.read("host"), "old");
  browserStore.keep("host", "new");
  assert.equal(browserStore.read("host"), "new");
  assert.equal(browserStore.isBlocked(), false);
  t.mock.restoreAll();
  assert.equal(browserStore.save("host", "newest"), true);
  assert.equal(browserStore.read("host"), "newest");
});

test("where storage is blocked, nothing throws", (t) => {
  refuse(t, "getItem", "setItem", "removeItem");
  assert.equal(browserStore.isBlocked(), true);
  browserStore.keepJson("join.a", [1]);
  assert.deepEqual([browserStore.readJson("join.a"), browserStore.keys("join.")], [[1], ["join.a"]]);
  browserStore.remove("join.a");
  assert.equal(browserStore.read("join.a"), undefined);
});
