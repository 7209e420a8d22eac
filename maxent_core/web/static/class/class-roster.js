// Who has signed up, in order. The teacher can close sign-ups, and remove many at once.
import { button, el, setText, table } from "../core/dom.js";
import { confirmIn, counted, warner } from "./homework-parts.js";

/** @typedef {{id: string, name: string, created: number, answers: number}} Student */

/**
 * @param {(action: string, fields?: object) => Promise<any>} call asks the server as the teacher
 * @returns {HTMLElement}
 */
export function roster(call) {
  const { warning, attempt } = warner();
  const [summary, list, sure] = [el("summary", {}, "Students"), el("div"), el("div.ml-hw-sure")];
  /** @type {(Student & {box: HTMLInputElement})[]} */
  let rows = [];
  let closed = false;
  /** @type {(action: string, fields: object) => Promise<void>} */
  const change = (action, fields) => attempt(() => call(action, fields).then(load));
  const door = button("Close sign-ups", () => change("close-sign-ups", { closed: !closed }));

  async function load() {
    /** @type {{closed: boolean, students: Student[]}} */
    const found = await call("students");
    closed = found.closed;
    rows = found.students.map((student) => {
      return { ...student, box: el("input", { type: "checkbox", "aria-label": `${student.name}, ${student.id}` }) };
    });
    const cells = rows.map(({ box, name, id, created, answers }) => {
      const when = new Date(created * 1000).toLocaleString();
      return [el("label", {}, box, " ", el("bdi", {}, name)), id, answers, when];
    });
    const header = ["Name", "ID", "Answers", "Signed up"];
    list.replaceChildren(rows.length ? table({ caption: "In order of signing up", header, rows: cells }) : "");
    tools.hidden = !rows.length;
    setText(door, closed ? "Open sign-ups" : "Close sign-ups");
    setText(summary, `Students · ${rows.length} signed up · sign-ups are ${closed ? "closed" : "open"}`);
  }

  function tickIdle() {
    for (const { box, answers } of rows) box.checked = !answers;
  }

  function tickBetween() {
    const ticks = rows.map(({ box }) => box.checked);
    for (const { box } of rows.slice(ticks.indexOf(true), ticks.lastIndexOf(true) + 1)) box.checked = true;
  }

  async function remove() {
    const ids = new Set(rows.filter(({ box }) => box.checked).map(({ id }) => id));
    /** @type {Student[]} They may have answered since the list was drawn. */
    const ticked = (await call("students")).students.filter((/** @type {Student} */ { id }) => ids.has(id));
    const answers = ticked.reduce((sum, each) => sum + each.answers, 0);
    setText(warning, ticked.length ? "" : "Tick the students to remove first.");
    const question = `Remove ${counted(ticked.length, "student")} and their ${counted(answers, "answer")}, for good?`;
    const student = ticked.map(({ id }) => id).join(" ");
    if (student) confirmIn(sure, question, "Yes, remove them", () => change("remove-student", { student }));
  }

  const tools = el(
    "div.ml-row",
    {},
    button("Tick those with no answers", tickIdle),
    button("Tick all between two ticks", tickBetween),
    button("Remove the ticked", () => attempt(remove)),
  );
  const body = el("div.ml-stack", {}, el("div", {}, door), list, tools, sure, warning);
  attempt(load);
  return el("details.ml-hw-fold", { ontoggle: () => attempt(load) }, summary, body);
}
