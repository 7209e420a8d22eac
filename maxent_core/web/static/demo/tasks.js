// Predict, try, explain: one task at a time, just under the chart that it is about.
import { act } from "../core/channel.js";
import { button, el, keepCount, setText } from "../core/dom.js";
import { recordTask, taskRecord, watchProgress } from "../quiz/progress.js";

const KEPT = "What you typed is still here, so this task is not set up yet. Press “Set up this task”; Undo brings your own back.";

/** A row of buttons, of which one can be pressed in. */
function buttonRow(node, onclick) {
  return (labels, pressed) => {
    keepCount(node, labels.length, (index) => button("", () => onclick(index)));
    for (const [index, item] of [...node.children].entries()) {
      setText(item, labels[index]);
      item.setAttribute("aria-pressed", index === pressed);
    }
  };
}

const step = (name, ...parts) => el("div.ml-step", {}, el("strong", {}, name), el("div", {}, ...parts));

export function taskPanel(demo) {
  let [tasks, current, typed] = [[], 0, false];
  const key = (task) => `${demo.name()}/${task.id}`;
  const [tabs, options] = [el("div.ml-row.ml-task-tabs"), el("div.ml-row.ml-predictions")];
  const [predict, attempt, explain] = [el("p"), el("p"), el("p", { role: "status" })];
  const kept = el("p.ml-hint", { role: "status" });
  const setTo = (what) => () => {
    setText(kept, "");
    demo.send(`:${what}:${tasks[current].id}`, "");
  };
  const setUp = setTo("start");
  const helps = el("div.ml-row", {}, button("Set up this task", setUp, ".ml-quiet"), button("Show me", setTo("goal"), ".ml-quiet"));
  const next = button("Next task", () => act(() => {
    open(current + 1, tasks[current].reached ? setUp : setUpUnlessTyped); // text that meets a goal was typed for it
    options.firstChild.focus();
  }), ".ml-primary");
  const node = el(
    "div.ml-tasks", { role: "group", "aria-label": "Tasks" },
    tabs, step("Predict", predict, options), step("Try", attempt, kept, helps), step("Explain", explain, next),
  );
  const showTabs = buttonRow(tabs, (index) => act(() => open(index, setUpUnlessTyped)));
  const showOptions = buttonRow(options, (predicted) => act(() => {
    const [task, record] = [tasks[current], taskRecord(key(tasks[current]))];
    if (record.predicted === undefined && !task.reached) setUpUnlessTyped();
    if (!record.done) recordTask(key(task), { predicted });
    draw();
  }));

  /** Only “Set up this task” and “Show me” replace the learner's own text. */
  function setUpUnlessTyped() {
    const refused = Object.keys(demo.drafts()).some((id) => demo.spec(id)?.kind !== "Slider");
    if (typed || refused) setText(kept, KEPT);
    else setUp();
  }

  /** A task begins from its own start, whatever the one before left. */
  function open(index, begin) {
    current = index;
    setText(kept, "");
    if (!taskRecord(key(tasks[current])).done) begin();
    draw();
  }

  /** Until its set-up has been answered, `reached` is about the state before. */
  const reached = (task) => task.reached && demo.unanswered(`:start:${task.id}`) === undefined;

  function explanation(task, { predicted, done }) {
    if (done) return `✓ Goal reached. ${task.said[predicted] ?? ""} ${task.explain}`;
    if (reached(task)) return "Goal reached. Choose a prediction to see the explanation.";
    return predicted === undefined ? "Choose a prediction, then try it." : "Now try it. The explanation appears when you reach the goal.";
  }

  function draw() {
    node.hidden = !tasks.length;
    if (node.hidden) return;
    current = Math.min(current, tasks.length - 1);
    const task = tasks[current];
    const { predicted, done } = taskRecord(key(task));
    if (reached(task) && predicted !== undefined && !done) recordTask(key(task), { done: true });
    const record = taskRecord(key(task));
    showTabs(tasks.map((each, index) => `Task ${index + 1}${taskRecord(key(each)).done ? " ✓" : ""}`), current);
    showOptions(task.options, record.predicted);
    setText(predict, task.predict);
    setText(attempt, task.attempt);
    setText(explain, explanation(task, record));
    next.hidden = !record.done || current === tasks.length - 1;
    explain.className = record.done ? "ml-done" : "ml-hint";
  }

  return {
    node,
    update(latest) {
      ({ tasks, typed } = latest);
      draw();
    },
    remove: watchProgress(draw),
  };
}
