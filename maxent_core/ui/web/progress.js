// What the learner has predicted and done, for as long as the tab is open.

const tasks = new Map();

/** {predicted?: the option's index, done?: true} */
export const taskRecord = (id) => tasks.get(id) ?? {};

export function recordTask(id, news) {
  tasks.set(id, { ...taskRecord(id), ...news });
}
