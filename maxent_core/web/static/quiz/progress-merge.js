// Two progress records become one, and no answer of either is lost.

/**
 * @typedef {{question: string, right: boolean, given: string, option?: string, at: number, asked?: object}} Attempt
 * @typedef {{predicted: number, done?: true}} TaskRecord
 * @typedef {{step: number, guess: string, at: number}} StoryRecord
 * @typedef {object} Progress
 * @property {Record<string, TaskRecord>} tasks
 * @property {Record<string, Attempt>} attempts
 * @property {Record<string, StoryRecord>} stories
 * @property {string} route
 * @property {{lesson: string, query: string, at: number} | null} place
 */

const AGAIN = "again/"; // as in quiz/resume.py

/** It tells one answer to a question from another. */
const signature = (/** @type {Attempt} */ { at, option, given }) => `${at}/${encodeURIComponent(option || given)}`;

/**
 * Where both answered one question of a sitting, the sitting keeps the first answer. The other gets an id of its own.
 * @param {Progress["attempts"]} mine
 * @param {Progress["attempts"]} other
 */
function allAttempts(mine, other) {
  const all = new Map(Object.entries(mine));
  for (const [id, attempt] of Object.entries(other)) {
    const kept = all.get(id) ?? attempt;
    const [first, second] = attempt.at < kept.at ? [attempt, kept] : [kept, attempt];
    all.set(id, first);
    if (signature(first) !== signature(second)) all.set(`${AGAIN}${id}/${signature(second)}`, second);
  }
  for (const [id, attempt] of all) all.delete(`${AGAIN}${id}/${signature(attempt)}`); // the same answer twice
  return Object.fromEntries(all);
}

/**
 * @template Item
 * @param {Record<string, Item>} mine
 * @param {Record<string, Item>} other
 * @param {(item: Item, kept: Item) => Item} pick For an id that both have.
 * @returns {Record<string, Item>}
 */
function union(mine, other, pick) {
  const taken = Object.entries(other).map(([id, item]) => [id, Object.hasOwn(mine, id) ? pick(item, mine[id]) : item]);
  return { ...mine, ...Object.fromEntries(taken) };
}

/**
 * Everything in both. A finished task stays finished, and a story keeps its latest step.
 * @param {Progress} mine
 * @param {Progress} other
 * @returns {Progress}
 */
export function merged(mine, other) {
  return {
    ...mine,
    tasks: union(mine.tasks, other.tasks, (task, kept) => (kept.done ? kept : task)),
    attempts: allAttempts(mine.attempts, other.attempts),
    stories: union(mine.stories, other.stories, (story, kept) => (story.at >= kept.at ? story : kept)),
    route: other.route || mine.route,
    place: (other.place?.at ?? -1) >= (mine.place?.at ?? 0) ? other.place : mine.place,
  };
}

/**
 * A file's record, made ready to merge: it replaces no prediction that was made here, and erases no guess.
 * @param {Progress} file
 * @param {Progress} here
 * @returns {Progress}
 */
export function newsIn(file, here) {
  return {
    ...file,
    route: here.route || file.route,
    tasks: union(here.tasks, file.tasks, (task, kept) => ({ ...task, ...kept })),
    stories: union(here.stories, file.stories, (story, kept) => ({
      ...(story.at > kept.at ? story : kept),
      guess: kept.guess || story.guess,
    })),
  };
}

/**
 * Saved answers, to send. Their questions are long, so only those that are `needed` go along.
 * @param {Progress["attempts"]} attempts
 * @param {(id: string) => boolean} needed
 */
export const withQuestions = (attempts, needed) =>
  Object.fromEntries(
    Object.entries(attempts).map(([id, each]) => [id, needed(id) ? each : { ...each, asked: undefined }]),
  );

/**
 * The step last read of a lesson's own story. The home page's is scrolled past so often that it counts last.
 * @param {Progress["stories"]} stories
 */
export function lastRead(stories) {
  const time = (/** @type {string} */ lesson) => (lesson === "home" ? 0 : stories[lesson].at);
  const lessons = Object.keys(stories).filter((key) => !key.includes("/"));
  const lesson = lessons.sort((a, b) => time(a) - time(b)).pop();
  return lesson ? { lesson, step: String(stories[lesson].step), at: String(stories[lesson].at) } : {};
}

/**
 * What a restored file has added, in words.
 * @param {Progress} before
 * @param {Progress} after
 */
export function gains(before, after) {
  /** @type {[string, string, (record: Progress) => number][]} */
  const tallies = [
    ["answer", "answers", ({ attempts }) => Object.keys(attempts).length],
    ["prediction", "predictions", ({ tasks }) => Object.keys(tasks).length],
    ["finished task", "finished tasks", ({ tasks }) => Object.values(tasks).filter(({ done }) => done).length],
    ["guess", "guesses", ({ stories }) => Object.values(stories).filter(({ guess }) => guess).length],
  ];
  const counted = (/** @type {number} */ count, /** @type {string} */ one, /** @type {string} */ many) =>
    count > 0 ? `${count} ${count === 1 ? one : many}` : "";
  const moved = Object.entries(after.stories).filter(([id, { step }]) => step !== before.stories[id]?.step).length;
  const added = [
    ...tallies.map(([one, many, tally]) => counted(tally(after) - tally(before), one, many)),
    moved > 0 ? `your place in ${counted(moved, "story", "stories")}` : "",
    JSON.stringify(after.place) === JSON.stringify(before.place) ? "" : "the lesson that you last had open",
  ].filter(Boolean);
  if (!added.length) return "Nothing was added: this browser already has the file's answers and finished tasks.";
  const repeats = (/** @type {Progress} */ { attempts }) =>
    Object.keys(attempts).filter((id) => id.startsWith(AGAIN)).length;
  const twice = counted(repeats(after) - repeats(before), "question was", "questions were");
  const both = twice && ` ${twice} answered twice: both answers are kept, and the quiz shows the earlier.`;
  return `Restored. Added ${new Intl.ListFormat("en-GB").format(added)}.${both}`;
}
