// The learner's progress, kept in this browser alone. Each change is merged into what is stored at that
// moment, so two tabs lose nothing. What cannot be read is left as it is, and this tab works from memory.
import { browserStore } from "../core/storage.js";
import { emptyRecord, hasWork, readRecord } from "./progress-format.js";
import { merged } from "./progress-merge.js";
import { keepStorage } from "./storage-risk.js";

const KEY = "progress";
const BLOCKED = "This browser does not let the course save, or its storage is full. So your progress lasts until you close or reload this tab.";
const watchers = new Set();
let [record, problem, unreadable] = [emptyRecord(), "", null];
let unsaved = false; // the record holds something that the browser does not

function load() {
  [problem, unreadable] = ["", null];
  if (browserStore.isBlocked()) {
    problem = BLOCKED;
    return;
  }
  const text = browserStore.read(KEY);
  try {
    const stored = text === undefined ? emptyRecord() : readRecord(text);
    record = unsaved ? merged(stored, record) : stored;
  } catch (error) {
    unreadable = text;
    problem = `Your saved progress ${error.message}. It has been left as it is, and new progress lasts only while this tab is open.`;
  }
}

function announce() {
  for (const watcher of watchers) queueMicrotask(watcher);
}

/** Adds some or all of the parts of a record. */
export function addProgress(news) {
  load();
  record = merged(record, { ...emptyRecord(), ...news });
  if (!problem && !browserStore.save(KEY, JSON.stringify(record))) problem = BLOCKED;
  unsaved = Boolean(problem);
  if (!problem && hasWork(record)) keepStorage();
  announce();
}

export function resetProgress() {
  [record, unsaved] = [emptyRecord(), false];
  browserStore.remove(KEY);
  load();
  announce();
}

export const progress = () => ({ record, problem, unreadable });

/** Calls `watcher` after each change, in any tab. Returns the function that stops it. */
export function watchProgress(watcher) {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/** {predicted?: the option's index, done?: true} */
export const taskRecord = (id) => record.tasks[id] ?? {};

export const recordTask = (id, news) => addProgress({ tasks: { [id]: { ...taskRecord(id), ...news } } });

export const recordStory = (lesson, step, guess) => addProgress({ stories: { [lesson]: { step, guess, at: Math.floor(Date.now() / 1000) } } });

export const recordPlace = (lesson, query) => addProgress({ place: { lesson, query, at: Math.floor(Date.now() / 1000) } });

load();
addEventListener("storage", () => {
  load();
  announce();
});
