// The teacher's own lectures on /teach: arranging their steps, copying a plan, and saving and opening files.
// The server renders the panel and each lecture's card, from templates/lectures.html.
import { saveFile } from "../core/dom.js";
import { find, fromHtml } from "../core/html.js";
import { LIMITS } from "../core/limits.js";
import { ask } from "../core/server.js";
import { tabStore } from "../core/storage.js";
import { onUndoKeys } from "../demo/undo-keys.js";
import { storageRisk } from "../quiz/storage-risk.js";
import { printSheet } from "./handout.js";
import "./lecture-pause.js";
import { editStep } from "./lecture-step.js";
import * as store from "./lecture-store.js";

/**
 * @import { Lecture, Step } from "./lecture-store.js"
 * @typedef {{id: string, json: string} | {id: string, index: number, step: Step}} Deleted
 */

const DELETED = "deleted-from-lectures";
/** @type {() => Deleted[]} The steps and lectures that were deleted in this tab, oldest first. */
const deleted = () => tabStore.readJson(DELETED) ?? [];
/** @param {Deleted} item */
const keepDeleted = (item) => tabStore.keepJson(DELETED, [...deleted(), item]);

function restoreDeleted() {
  const [item] = deleted().slice(-1);
  if ("step" in item) store.changeLecture(item.id, ({ steps }) => steps.splice(item.index, 0, item.step));
  else store.saveLectureText(item.id, item.json);
  tabStore.keepJson(DELETED, deleted().slice(0, -1));
  return "Restored.";
}

/** @param {Lecture} lecture */
function add(lecture) {
  store.addLecture(lecture);
  return `“${lecture.title}” is now among your lectures.`;
}

/** @param {File} file */
async function addFile(file) {
  const most = LIMITS.LECTURE_BYTES;
  if (file.size > most) throw new Error(`It is larger than the limit of ${most / 1e6} MB.`);
  const text = await file.text();
  await ask("lecture-file", new Blob([text]));
  return add(JSON.parse(text));
}

/** @type {(id: string, from: number, to: number) => string} */
function moveStep(id, from, to) {
  store.changeLecture(id, ({ steps }) => steps.splice(to, 0, ...steps.splice(from, 1)));
  return `Step ${from + 1} is now step ${to + 1}.`;
}

/** @type {(id: string, index: number) => string} */
function deleteStep(id, index) {
  const step = store.lectureOf(id).steps[index];
  store.changeLecture(id, ({ steps }) => steps.splice(index, 1));
  keepDeleted({ id, index, step });
  return `Step ${index + 1} is deleted.`;
}

/** @param {string} id */
function erase(id) {
  keepDeleted({ id, json: store.lectureText(id) });
  store.deleteLecture(id);
  return "The lecture is deleted.";
}

/** @type {(parent: Element, id: string, index: number) => Promise<void>} */
async function edit(parent, id, index) {
  const step = store.lectureOf(id).steps[index];
  await editStep(parent, { heading: `Step ${index + 1}`, step }, (edited) =>
    store.changeLecture(id, ({ steps }) => {
      if (JSON.stringify(steps[index]) !== JSON.stringify(step)) throw new Error("Another tab has changed this step.");
      steps[index] = edited;
    }),
  );
}

/** @param {string} id */
function download(id) {
  const words = store.findLecture(id)?.title.match(/[\p{L}\p{N}]+/gu);
  saveFile(`${words?.join("-") ?? "lecture"}.json`, store.lectureText(id), "application/json");
}

/** @param {{plans: {title: string, steps: Step[]}[], html: string}} content `plans` are the built-in lectures. */
export function create({ plans, html }) {
  const node = fromHtml(html);
  const [list, status, undo] = ["[data-cards]", ".ml-lecture-status", "[data-does=undo]"].map((at) => find(node, at));
  const picker = /** @type {HTMLInputElement} */ (find(node, "[type=file]"));
  const frame = /** @type {HTMLIFrameElement} */ (find(node, "iframe"));
  const risk = storageRisk("your lectures", "Save each as a file.");
  /** @type {Map<string, {text: string, card: HTMLElement}>} What is on screen, by id, and the record that it shows. */
  let shown = new Map();
  let draws = 0;

  /** @param {string} id */
  async function cardOf(id) {
    const text = store.lectureText(id);
    const before = shown.get(id);
    if (before?.text === text) return before;
    const card = await ask("lecture", new Blob([text])).then(fromHtml, ({ message }) => {
      const damaged = fromHtml(find(node, "template").innerHTML);
      find(damaged, ".ml-warning").append(message);
      return damaged;
    });
    card.dataset.id = id;
    for (const link of card.querySelectorAll("a")) link.href = store.stepLink(id, JSON.parse(text), stepOf(link) + 1);
    return { text, card };
  }

  /** @param {string} [focus] A selector for the button that should then have the focus. */
  async function draw(focus) {
    const [turn, ids, last] = [++draws, store.lectureIds(), deleted().at(-1)];
    undo.hidden = !last;
    undo.title = last && "step" in last ? "Bring back the deleted step" : "Bring back the deleted lecture";
    const held = node.contains(document.activeElement);
    const cards = await Promise.all(ids.map(cardOf));
    if (turn !== draws) return;
    shown = new Map(ids.map((id, k) => [id, cards[k]]));
    // A card that has not changed stays in place, with its focus.
    for (const old of [...list.children]) if (!cards.some(({ card }) => card === old)) old.remove();
    for (const [k, { card }] of cards.entries())
      if (!list.contains(card)) list.insertBefore(card, list.children[k] ?? null);
    risk.update(cards.length > 0);
    const wanted = /** @type {HTMLElement | null} */ (focus ? list.querySelector(focus) : null);
    if (wanted) wanted.focus();
    else if (held && document.activeElement === document.body) (undo.hidden ? status : undo).focus();
  }

  /**
   * Does `action`, and says how it went.
   * @type {(action: () => unknown, focus?: string, failure?: string) => Promise<void>}
   */
  async function attempt(action, focus, failure = "Nothing was changed.") {
    try {
      const words = await action();
      if (typeof words === "string") status.textContent = words;
    } catch (error) {
      status.textContent = `${failure} ${/** @type {Error} */ (error).message}`;
    }
    await draw(focus);
  }

  /** @param {() => string} remove The button that was pressed is about to go, so Undo takes the focus. */
  const undoable = (remove) =>
    attempt(() => {
      const words = remove();
      undo.hidden = false;
      undo.focus();
      return words;
    });
  const restore = () => deleted().length && attempt(restoreDeleted);

  /** @param {HTMLButtonElement} button */
  function press(button) {
    const [id, k, does] = [idOf(button), stepOf(button), String(button.dataset.does)];
    const buttonAt = (/** @type {number} */ at) => `[data-id="${id}"] [data-step="${at}"] [data-does=${does}]`;
    const isStale = button.closest("[data-step]") && shown.get(id)?.text !== store.lectureText(id);
    if (isStale || button.hasAttribute("aria-disabled")) return; // a card that awaits its redrawing may number its steps wrongly
    /** @type {Record<string, () => unknown>} */
    const actions = {
      new: () => attempt(() => add(store.newLecture("My lecture"))),
      copy: () => attempt(() => add({ ...store.newLecture(""), ...plans[Number(button.value)] })),
      open: () => picker.click(),
      undo: restore,
      up: () => attempt(() => moveStep(id, k, k - 1), buttonAt(k - 1)),
      down: () => attempt(() => moveStep(id, k, k + 1), buttonAt(k + 1)),
      edit: () => attempt(() => edit(node, id, k), buttonAt(k)),
      delete: () => undoable(() => deleteStep(id, k)),
      erase: () => undoable(() => erase(id)),
      save: () => download(id),
      print: () =>
        attempt(async () => printSheet(frame, await ask("lecture-notes", new Blob([store.lectureText(id)])))),
    };
    actions[does]();
  }

  /** @param {Event} event With no redrawing, which would take away the button that is being pressed. */
  function rename({ target, type }) {
    const box = /** @type {HTMLInputElement} */ (target);
    const [id, title] = [idOf(box), box.value.trim()];
    const onScreen = shown.get(id);
    if (!onScreen || (!title && type === "input")) return;
    try {
      const wasCurrent = onScreen.text === store.lectureText(id);
      store.changeLecture(id, (lecture) => Object.assign(lecture, { title }));
      onScreen.card.ariaLabel = title;
      if (wasCurrent) onScreen.text = store.lectureText(id);
    } catch (error) {
      status.textContent = `The title was not changed. ${/** @type {Error} */ (error).message}`;
    }
  }

  node.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement && target.dataset.does) press(target);
  });
  for (const type of ["input", "change"]) list.addEventListener(type, rename);
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    attempt(() => addFile(file), "", "The file was not opened.");
    picker.value = "";
  });
  list.after(risk.node);
  /** @param {StorageEvent} change Another tab's. */
  const follow = ({ key }) => (key ?? "lecture").includes("lecture") && draw();
  addEventListener("storage", follow);
  draw();
  const holds = (/** @type {Element} */ target) => node.contains(target);
  const unwatch = onUndoKeys({ holds, lastUsed: () => deleted().length, isTyping: () => true, undo: restore });
  return { node, remove: () => [removeEventListener("storage", follow), unwatch()] };
}

/** @param {Element} part */
const idOf = (part) => part.closest("[data-id]")?.getAttribute("data-id") ?? "";
/** @param {Element} part */
const stepOf = (part) => Number(part.closest("[data-step]")?.getAttribute("data-step") ?? 0);
