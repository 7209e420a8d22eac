// The progress record, as it is stored and downloaded. docs/progress.md describes it.

export const FORMAT = "maxent-lab-progress";
export const VERSION = 3;

export const emptyRecord = () => ({ format: FORMAT, version: VERSION, tasks: {}, attempts: {}, stories: {}, place: null, route: "" });

/** Whether it holds more than the place last open. */
export const hasWork = ({ tasks, attempts, stories, route }) => [tasks, attempts, stories, route].some((part) => Object.keys(part).length > 0);

const isRecord = (value) => value?.constructor === Object;
const isText = (value) => typeof value === "string";
const isTime = (value) => Number.isInteger(value) && value >= 0 && value < 1e11;
const isTask = (task) => isRecord(task) && Number.isInteger(task.predicted) && [undefined, true].includes(task.done);
const isAttempt = (item) => isRecord(item) && isText(item.question) && isText(item.given) && typeof item.right === "boolean" && isTime(item.at) && (item.option === undefined || isText(item.option));
const isStory = (story) => isRecord(story) && Number.isInteger(story.step) && isTime(story.at) && isText(story.guess);
const isPlace = (place) => place === null || (isRecord(place) && isText(place.lesson) && isText(place.query) && isTime(place.at));
const allAre = (table, valid) => isRecord(table) && Object.values(table).every(valid);

/** The record in `text`. Throws an Error whose message completes "The file …". */
export function readRecord(text) {
  let record;
  try {
    record = JSON.parse(text);
  } catch {
    throw new Error("is damaged, or is not a progress record: it is not valid JSON");
  }
  if (record?.format !== FORMAT) throw new Error("is not a MaxEnt Lab progress record");
  if (Number.isFinite(record.version) && record.version > VERSION) throw new Error(`comes from a newer MaxEnt Lab: its version is ${record.version}, and this one reads ${VERSION}`);
  // An answer from version 1 has no `option`. The server finds the option from the wording in `given`.
  if (record.version === 1) record = { ...record, version: 2, stories: {} };
  // One from version 2 has no `asked` or `paper`. The server works them out from its id: see quiz/upgrade.py.
  if (record.version === 2) record = { ...record, version: 3, route: "" };
  const parts = { version: record.version === VERSION, tasks: allAre(record.tasks, isTask), attempts: allAre(record.attempts, isAttempt), stories: allAre(record.stories, isStory), route: isText(record.route), place: isPlace(record.place) };
  const broken = Object.keys(parts).find((name) => !parts[name]);
  if (broken) throw new Error(`is damaged: its “${broken}” cannot be read`);
  return record;
}
