// The teacher's own lectures, kept in this browser alone. Each has a record of its own, and every change
// starts from what is stored at that moment, so one that cannot be read is never written over.
import { LONGEST } from "../core/address.js";
import { readLecture, writeLecture } from "./lecture-format.js";

const PREFIX = "maxent-lab.lecture.";

function stored() {
  try {
    return { ...localStorage };
  } catch {
    return {}; // saving will say that storage is blocked
  }
}

/** Each as {id, json, lecture}, oldest first. A damaged one has a `problem` in place of its lecture. */
export function lectures() {
  const records = Object.entries(stored()).filter(([key]) => key.startsWith(PREFIX));
  return records.sort().map(([key, json]) => {
    const id = key.slice(PREFIX.length);
    try {
      return { id, json, lecture: readLecture(json) };
    } catch (error) {
      return { id, json, problem: error.message };
    }
  });
}

function lectureOf(id) {
  const record = lectures().find((each) => each.id === id);
  if (!record) throw new Error("That lecture is not in this browser. Open its file on the teachers' page.");
  if (record.problem) throw new Error(`That lecture cannot be read. ${record.problem}`);
  return record.lecture;
}

function save(id, lecture) {
  const json = writeLecture(lecture);
  try {
    localStorage.setItem(PREFIX + id, json);
  } catch {
    throw new Error("This browser would not save it: its storage is full or blocked.");
  }
  return id;
}

/** Returns its id. */
export const addLecture = (lecture) => save(Date.now().toString(36) + Math.random().toString(36).slice(2, 6), lecture);

/** `change(lecture)` alters it in place. */
export function changeLecture(id, change) {
  const lecture = lectureOf(id);
  change(lecture);
  return save(id, lecture);
}

/** Returns what `putBack` needs, whether the lecture is damaged or not. */
export function deleteLecture(id) {
  const json = localStorage.getItem(PREFIX + id);
  localStorage.removeItem(PREFIX + id);
  return { id, json };
}

/** Returns what `putBack` needs. */
export function deleteStep(id, index) {
  const step = lectureOf(id).steps[index];
  changeLecture(id, ({ steps }) => steps.splice(index, 1));
  return { id, index, step };
}

export function putBack({ id, json, index, step }) {
  if (step) changeLecture(id, ({ steps }) => steps.splice(index, 0, step));
  else localStorage.setItem(PREFIX + id, json);
}

/** Presents step `number`, counting from 1, with its answer hidden, and in the unit that it was saved in. */
export function stepLink(id, { steps }, number) {
  const { page, demo, query } = steps[number - 1];
  const short = Object.fromEntries(Object.entries(query).filter(([, value]) => value.length <= LONGEST));
  const search = new URLSearchParams({ unit: "bits", ...short, present: demo, veil: "on", mine: id, slide: number });
  return `./${page === "home" ? "" : page}?${search}`;
}

/** A short name for `text`, so that a step is known by what it asks, wherever it is moved to. */
export const digest = (text) => [...text].reduce((sum, mark) => (31 * sum + mark.codePointAt(0)) >>> 0, 0).toString(36);

/** A step as the presenter takes it, like `slide` in web/api/pages.py. The notes stay behind. */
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
