// The teacher's own lectures, kept in this browser alone. Each has a record of its own, and every change
// starts from what is stored at that moment, so one that cannot be read is never written over.
// web/api/lectures.py defines the format, and reads every step before it comes here.
import { LIMITS } from "../core/limits.js";
import { browserStore } from "../core/storage.js";

/**
 * @typedef {{page: string, demo: string, query: Record<string, string>}} Place
 * @typedef {Place & {ask: string, notes: string, poll: object | null}} Step
 * @typedef {{format: string, version: number, title: string, steps: Step[]}} Lecture
 */

const START = "lecture.";
const HEAD = { format: "maxent-lab-lecture", version: 1 };

/** @type {(title: string, steps?: Step[]) => Lecture} */
export const newLecture = (title, steps = []) => ({ ...HEAD, title, steps });

/** Oldest first. */
export const lectureIds = () => browserStore.keys(START).map((key) => key.slice(START.length));

/** @param {string} id */
export const lectureText = (id) => browserStore.read(START + id) ?? "";

/** @type {(id: string) => Lecture | undefined} undefined if it is missing, damaged or of another version */
export function findLecture(id) {
  const lecture = browserStore.readJson(START + id);
  const isKnown = lecture?.format === HEAD.format && lecture.version === HEAD.version;
  return isKnown && typeof lecture.title === "string" && Array.isArray(lecture.steps) ? lecture : undefined;
}

/** @param {string} id */
export function lectureOf(id) {
  const lecture = findLecture(id);
  if (lecture) return lecture;
  if (lectureText(id)) throw new Error("That lecture cannot be read. The teachers' page says why.");
  throw new Error("That lecture is not in this browser. Open its file on the teachers' page.");
}

/** @type {(id: string, text: string) => void} */
export function saveLectureText(id, text) {
  if (!browserStore.save(START + id, text)) {
    throw new Error("This browser would not save it: its storage is full or blocked.");
  }
}

/** @type {(id: string, lecture: Lecture) => string} Throws rather than write what could not be read back. */
function saveLecture(id, lecture) {
  const text = JSON.stringify(lecture, null, 1);
  const { LECTURE_STEPS: steps, LECTURE_BYTES: bytes } = LIMITS;
  if (!lecture.title.trim()) throw new Error("A lecture needs a title.");
  if (lecture.steps.length > steps) throw new Error(`A lecture may have at most ${steps} steps.`);
  if (new Blob([text]).size > bytes) throw new Error(`A lecture may hold at most ${bytes / 1e6} MB.`);
  saveLectureText(id, text);
  return id;
}

/** @type {(lecture: Lecture) => string} Returns its id. */
export const addLecture = (lecture) =>
  saveLecture(Date.now().toString(36) + Math.random().toString(36).slice(2, 6), lecture);

/** @type {(id: string, change: (lecture: Lecture) => unknown) => string} `change` alters it in place. */
export function changeLecture(id, change) {
  const lecture = lectureOf(id);
  change(lecture);
  return saveLecture(id, lecture);
}

/** @param {string} id */
export const deleteLecture = (id) => browserStore.remove(START + id);

/**
 * Presents step `number`, counting from 1, with its answer hidden, and in the unit that it was saved in.
 * @type {(id: string, lecture: Lecture, number: number) => string}
 */
export function stepLink(id, { steps }, number) {
  const { page, demo, query } = steps[number - 1];
  const short = Object.entries(query).filter(([, value]) => value.length <= LIMITS.LINK_TEXT_CHARACTERS);
  const showing = { present: demo, veil: "on", mine: id, slide: String(number) };
  const search = new URLSearchParams({ unit: "bits", ...Object.fromEntries(short), ...showing });
  return `./${page === "home" ? "" : encodeURIComponent(page)}?${search}`;
}

/** @type {(text: string) => string} A short name, so that a step is known by what it asks, wherever it is moved to. */
export const digest = (text) =>
  [...text].reduce((sum, mark) => (31 * sum + (mark.codePointAt(0) ?? 0)) >>> 0, 0).toString(36);

/**
 * A step as the presenter takes it, like `slide` in web/api/pages.py. The notes stay behind.
 * @param {string} id
 * @param {number} number
 */
export function ownSlide(id, number) {
  const lecture = lectureOf(id);
  const count = lecture.steps.length;
  if (!lecture.steps[number - 1]) throw new Error("That lecture has no such step.");
  const { demo, query, ask, poll } = lecture.steps[number - 1];
  return {
    key: `${id}-${digest(JSON.stringify([demo, query, ask, poll]))}`,
    demo,
    query,
    ask,
    poll: poll && { ...poll, prompt: ask },
    count: `${number} of ${count}`,
    back: number > 1 ? stepLink(id, lecture, number - 1) : "",
    next: number < count ? stepLink(id, lecture, number + 1) : "teach",
  };
}
