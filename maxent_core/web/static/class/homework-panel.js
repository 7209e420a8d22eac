// A class's homework, as its teacher sees it: the students' link, each homework's results, and the form.

import { button, copyButton, el, keyedList, saveFile, setText, table } from "../core/dom.js";
import { setProse } from "../core/prose.js";
import { reachable } from "../demo/share.js";
import { roster } from "./class-roster.js";
import { askClass, classLink, confirmIn, counted, dueWords, warner } from "./homework-parts.js";
import { settingForm } from "./homework-setting.js";

const BYTE_ORDER_MARK = "\ufeff"; // tells Excel that the names are in UTF-8
const UNVERIFIED =
  "Names are not verified: anyone with the code can sign up, under any name and more than once. The ID tells apart two students with one name.";

function markCell(mark) {
  const [sign, words] = mark === null ? ["–", "no answer"] : mark ? ["✓", "right"] : ["✗", "wrong"];
  return el("span", { role: "img", "aria-label": words, title: words }, sign);
}

function byStudent({ students, questions }, remove) {
  const row = (student) => [
    el("bdi", {}, student.name),
    student.id,
    `${student.right} of ${questions.length}`,
    ...student.marks.map(markCell),
    Object.assign(
      button("Remove", () => remove(student)),
      { ariaLabel: `Remove ${student.name}, ${student.id}` },
    ),
  ];
  const header = ["Name", "ID", "Right", ...questions.map((_, k) => `Q${k + 1}`), "Remove"];
  return table({ caption: "By student", header, rows: students.map(row) });
}

function byQuestion({ questions }) {
  const row = ({ prompt, lesson, answered, right }, k) => [
    el("span", {}, el("strong", {}, `Q${k + 1} · ${lesson}. `), setProse(el("span"), prompt)),
    answered,
    right,
  ];
  const header = ["Question, with example numbers", "Answered", "Right"];
  return table({ caption: "By question", header, rows: questions.map(row) });
}

function commonMistakes({ mistakes }) {
  const item = ({ students, number, why, lesson, href }) =>
    el(
      "li",
      {},
      el("strong", {}, `${counted(students, "student")} on Q${number}`),
      " · ",
      el("a", { href }, `Treated in “${lesson}”`),
      setProse(el("div.ml-prose"), why),
    );
  const hint = mistakes.length ? "Each is worded as one of those students was told it." : "None has been diagnosed.";
  return el(
    "div.ml-hw-mistakes",
    {},
    el("h5", {}, "The commonest mistakes"),
    el("p.ml-hint", {}, hint),
    mistakes.length > 0 && el("ol", {}, ...mistakes.map(item)),
  );
}

function homeworkFold({ id, title, due, length }, call, onDelete) {
  const { warning, attempt } = warner();
  const [results, sure] = [el("div.ml-stack"), el("div.ml-hw-sure")];
  const about = { homework: id };
  const refresh = button("Refresh the results", () => attempt(load));

  async function load() {
    const found = await call("results", about);
    const students = found.students.length ? byStudent(found, remove) : el("p", {}, "No one has signed up yet.");
    results.replaceChildren(students, el("p.ml-hint", {}, UNVERIFIED), byQuestion(found), commonMistakes(found));
  }

  function remove(student) {
    const question = `Remove ${student.name} (${student.id}) from the class, with their answers to every homework?`;
    confirmIn(sure, question, "Yes, remove them", () =>
      attempt(async () => {
        await call("remove-student", { student: student.id });
        await load();
        refresh.focus();
      }),
    );
  }

  const download = async () => saveFile(`${title}.csv`, BYTE_ORDER_MARK + (await call("gradebook", about)), "text/csv");
  const erase = () => attempt(() => call("delete", about).then(onDelete));
  const tools = el(
    "div.ml-row",
    {},
    refresh,
    button("Download the gradebook", () => attempt(download)),
    button("Delete the homework", () =>
      confirmIn(sure, "Delete this homework and its answers, for good?", "Yes, delete the homework", erase),
    ),
  );
  const facts = el("span.ml-hint", {}, ` · ${counted(length, "question")} · ${dueWords(due)}`);
  const node = el(
    "details.ml-hw-fold",
    { "data-homework": id, ontoggle: () => node.open && attempt(load) },
    el("summary", {}, el("bdi", {}, title), facts),
    el("div.ml-stack", {}, tools, sure, warning, results),
  );
  return { node, update() {} };
}

export function homeworkPart(taught) {
  const call = (action, fields) => askClass(`homework-${action}`, { secret: taught.secret, ...fields });
  const { warning, attempt } = warner();
  const [list, address] = [el("div.ml-stack"), el("code")];
  const link = el(
    "div.ml-row",
    { hidden: true },
    "Students open",
    address,
    copyButton("Copy the homework link", () => address),
  );
  const form = settingForm(call, `set-homework/${taught.code}`, (id) => load(`[data-homework="${id}"] summary`));
  const showList = keyedList(
    list,
    ({ id }) => id,
    (homework) => homeworkFold(homework, call, () => load(":scope > details > summary")),
  );
  const node = el("section.ml-hw.ml-stack", {}, el("h4", {}, "Homework"), warning, link, list, form, roster(call));

  /** `focused` selects what then takes the focus. */
  function load(focused) {
    attempt(async () => {
      const homeworks = await call("list");
      showList(homeworks);
      link.hidden = list.hidden = !homeworks.length;
      if (focused) node.querySelector(focused)?.focus();
    });
  }

  reachable(classLink("homework", taught)).then((reached) => setText(address, reached.link));
  load();
  return { node };
}
