// A teacher's own lecture, as it is stored and as a file. docs/teaching.md describes it.
import { DISPLAY } from "../demo/share.js";

const FORMAT = "maxent-lab-lecture";
const VERSION = 1;
export const MOST = { bytes: 2e6, steps: 100, title: 100, ask: 300, notes: 5000, options: 8, option: 120, why: 300 };

export const newLecture = (title, steps = []) => ({ format: FORMAT, version: VERSION, title, steps });

// A rule is a test, and the words for what passes it.
const isRecord = (value) => value?.constructor === Object;
const NUMBER = [Number.isFinite, "a number"];
const NAME = [(value) => typeof value === "string" && /^[a-z0-9-]+$/.test(value), "a name from the course"];
const ANY = [() => true];
const orNull = ([test, words]) => [(value) => value === null || test(value), `${words}, or null`];
const text = (most, least = 0) => [
  (value) => typeof value === "string" && value.trim().length >= least && value.length <= most,
  `text of ${least ? `${least} to` : "at most"} ${most} characters`,
];
const TEXTS = [
  (list) =>
    Array.isArray(list) && list.length >= 2 && list.length <= MOST.options && list.every(text(MOST.option, 1)[0]),
  `a list of 2 to ${MOST.options}, each ${text(MOST.option, 1)[1]}`,
];
const isSetting = ([key, value]) => typeof value === "string" && ![...DISPLAY, "embed", "embed_options"].includes(key);

const LECTURE = {
  format: ANY,
  version: [(value) => value === VERSION, String(VERSION)],
  title: text(MOST.title, 1),
  steps: [(list) => Array.isArray(list) && list.length <= MOST.steps, `a list of at most ${MOST.steps}`],
};
const STEP = {
  page: NAME,
  demo: NAME,
  query: [(query) => isRecord(query) && Object.entries(query).every(isSetting), "the interactive's settings, as text"],
  ask: text(MOST.ask),
  notes: text(MOST.notes),
  poll: orNull([(poll) => ["pick", "estimate", "sketch"].includes(poll?.kind), "of kind pick, estimate or sketch"]),
};
const POLLS = {
  pick: ({ options }) => ({
    options: TEXTS,
    right: orNull([(k) => Number.isInteger(k) && k in options, "an option's position, from 0"]),
  }),
  estimate: () => ({ answer: orNull(NUMBER), within: [(x) => Number.isFinite(x) && x >= 0, "a number, 0 or more"] }),
  sketch: ({ names }) => ({
    names: TEXTS,
    mean: [(x) => Number.isFinite(x) && x > 1 && x < names.length, "between 1 and the number of bars"],
  }),
};

function check(record, rules, where) {
  if (!isRecord(record)) throw new Error(`${where} must be an object.`);
  const extra = Object.keys(record).find((name) => !Object.hasOwn(rules, name));
  if (extra !== undefined) throw new Error(`${where} has an unknown field, “${extra.slice(0, 40)}”.`);
  for (const [name, [test, words]] of Object.entries(rules)) {
    if (!test(record[name])) throw new Error(`${where}: “${name}” must be ${words}.`);
  }
}

function checkStep(step, index) {
  const where = `Step ${index + 1}`;
  check(step, STEP, where);
  if (!step.poll) return;
  if (!step.ask.trim()) throw new Error(`${where} has a poll, so it needs a question.`);
  check(step.poll, { kind: ANY, ...POLLS[step.poll.kind](step.poll), why: text(MOST.why) }, `${where}'s poll`);
}

/** The lecture in `json`. Throws an Error that says what is wrong with it. */
export function readLecture(json) {
  let lecture;
  try {
    lecture = JSON.parse(json);
  } catch {
    throw new Error("It is not valid JSON.");
  }
  if (lecture?.format !== FORMAT) throw new Error("It is not a MaxEnt Lab lecture.");
  if (Number.isInteger(lecture.version) && lecture.version > VERSION) {
    throw new Error(`It is from a newer MaxEnt Lab: its version is ${lecture.version}, and this one reads ${VERSION}.`);
  }
  check(lecture, LECTURE, "The lecture");
  lecture.steps.forEach(checkStep);
  return lecture;
}

/** Throws rather than write what could not be read back. */
export function writeLecture(lecture) {
  const json = JSON.stringify(lecture, null, 1);
  if (new Blob([json]).size > MOST.bytes) throw new Error(`A lecture may hold at most ${MOST.bytes / 1e6} MB.`);
  readLecture(json);
  return json;
}
