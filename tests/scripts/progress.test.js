import { refuse } from "./page.js";

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { addProgress, progress, resetProgress } from "../../maxent_core/web/static/quiz/progress.js";
import { emptyRecord, readRecord } from "../../maxent_core/web/static/quiz/progress-format.js";
import { gains, merged, newsIn } from "../../maxent_core/web/static/quiz/progress-merge.js";

const KEY = "maxent-lab.progress";
const file = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const [VERSION_1, VERSION_2] = [1, 2].map((version) => file(`../released/progress-version-${version}.json`));
const restored = (here, record) => merged(here, newsIn(record, here));
const recordOf = (parts) => ({ ...emptyRecord(), ...parts });
const answer = (given, at) => ({ question: "q", right: true, given, at });

beforeEach(resetProgress);

test("each released version restores whole", () => {
  for (const text of [VERSION_1, VERSION_2]) {
    const whole = { stories: {}, route: "", ...JSON.parse(text), version: 3 };
    assert.deepEqual(restored(emptyRecord(), readRecord(text)), whole);
  }
});

test("two browsers' answers to one sitting both survive, and are counted once", () => {
  const theirs = readRecord(VERSION_2);
  const [[id, attempt]] = Object.entries(theirs.attempts);
  const mine = recordOf({ attempts: { [id]: { ...attempt, at: attempt.at + 60 } } });
  const whole = restored(mine, theirs);
  assert.match(gains(mine, whole), /Added 5 answers, 1 prediction, 1 finished task.*1 question was answered twice/);
  assert.deepEqual(whole.attempts[id], attempt);
  assert.deepEqual(
    new Set(Object.values(whole.attempts)),
    new Set([mine.attempts[id], ...Object.values(theirs.attempts)]),
  );
  assert.deepEqual([whole.tasks, whole.stories], [theirs.tasks, theirs.stories]);
  for (const again of [theirs, { ...theirs, attempts: mine.attempts }, whole]) {
    assert.deepEqual(restored(whole, again), whole);
    assert.match(gains(whole, restored(whole, again)), /^Nothing was added/);
  }
});

test("a file replaces no prediction, erases no guess, and moves a story only to a later step", () => {
  const here = recordOf({
    tasks: { a: { predicted: 0 } },
    stories: { old: { step: 2, at: 1, guess: "mine" }, new: { step: 5, at: 9, guess: "" } },
  });
  const story = { step: 3, at: 5, guess: "" };
  const other = { tasks: { a: { predicted: 1, done: true } }, stories: { old: story, new: story, more: story } };
  const { tasks, stories } = restored(here, recordOf(other));
  assert.deepEqual(tasks, { a: { predicted: 0, done: true } });
  assert.deepEqual(stories, { old: { ...story, guess: "mine" }, new: here.stories.new, more: story });
});

/** Every beginning of `text`, and every record that has one part of it replaced by something odd. */
function* mangled(text) {
  const odd = [
    null,
    -1,
    1e99,
    0.5,
    "",
    "<b>",
    [],
    {},
    true,
    undefined,
    { constructor: 1 },
    { valueOf: 1, toString: 1 },
  ];
  const paths = (part) =>
    Object.entries(part?.constructor === Object ? part : {}).flatMap(([key, inner]) => [
      [key],
      ...paths(inner).map((path) => [key, ...path]),
    ]);
  yield* odd.map((value) => JSON.stringify(value));
  yield* [...text].map((_, end) => text.slice(0, end));
  for (const path of paths(JSON.parse(text))) {
    for (const value of odd) {
      const record = JSON.parse(text);
      path.slice(0, -1).reduce((part, key) => part[key], record)[path.at(-1)] = value;
      yield JSON.stringify(record);
    }
  }
}

test("a mangled file is read or explained", () => {
  let read = 0;
  for (const text of [...mangled(VERSION_1), ...mangled(VERSION_2)]) {
    try {
      readRecord(JSON.stringify(merged(emptyRecord(), readRecord(text))));
      read++;
    } catch ({ message }) {
      assert.match(message, /^(is |comes from a newer)/);
    }
  }
  assert.ok(read > 0);
});

for (const [cause, text] of Object.entries({
  "is damaged": VERSION_1.slice(0, 90),
  "newer MaxEnt Lab": VERSION_1.replace('"version": 1', '"version": 4'),
})) {
  test(`an unreadable record is reported (${cause}) and never overwritten`, () => {
    localStorage.setItem(KEY, text);
    addProgress({ attempts: { a: answer("1", 1) } });
    assert.match(progress().problem, new RegExp(cause));
    assert.deepEqual([localStorage.getItem(KEY), progress().unreadable], [text, text]);
    assert.deepEqual(Object.keys(progress().record.attempts), ["a"]);
  });
}

test("what a full store refused is saved later, with what another tab has added", (t) => {
  refuse(t, "setItem");
  addProgress({ attempts: { a: answer("1", 1) } });
  assert.match(progress().problem, /does not let the course save/);
  t.mock.restoreAll();
  localStorage.setItem(KEY, JSON.stringify(recordOf({ attempts: { b: answer("2", 2) } })));
  addProgress({ attempts: { c: answer("3", 3) } });
  assert.deepEqual(Object.keys(JSON.parse(localStorage.getItem(KEY)).attempts).sort(), ["a", "b", "c"]);
  assert.equal(progress().problem, "");
});
