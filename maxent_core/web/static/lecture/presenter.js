// Presenting one interactive: the question for the room, a veil over the answer, and the way through a lecture.
import {
  addressPlace,
  go,
  pageName,
  parameters,
  recall,
  remember,
  setParameters,
  watchAddress,
} from "../core/address.js";
import { act } from "../core/channel.js";
import { button, el, setText } from "../core/dom.js";
import { ask } from "../core/server.js";
import { differences } from "../demo/undo.js";
import { pause } from "./lecture-pause.js";
import { ownSlide } from "./lecture-store.js";

const TYPING = "input, textarea, select, .ml-handle, .ml-plot, .ml-table";
const FORWARD = { PageDown: true, PageUp: false, ArrowRight: true, ArrowLeft: false };

const alike = (one, other) => !differences(one, other).length;

/** The lecture step that `query` names, or null. Throws if it names one of the teacher's that cannot be read. */
async function slideOf(query) {
  if (query.mine) return ownSlide(query.mine, Number(query.slide ?? 1));
  return query.lecture ? ask("slide", { query }) : null;
}

/** Returns a function that shrinks the type until the demo's sentence is on screen. It never grows back mid-talk. */
function fitter(node) {
  let [scale, height] = [1, 0];
  return () => {
    if (height !== innerHeight) [scale, height] = [1, innerHeight];
    node.style.setProperty("--ml-fit", scale);
    const needed = node.querySelector(".ml-sentence").getBoundingClientRect().bottom + node.scrollTop;
    if (needed <= height) return;
    scale *= (0.98 * height) / needed;
    node.style.setProperty("--ml-fit", scale);
  };
}

/** The state that the teacher prepared, which Reset returns to. The tab keeps it through a reload. */
function preparation(name, keys) {
  const place = addressPlace(keys);
  let [state, step] = [{}, ""];
  const note = () => remember("prepared", { name, step, state, now: place.read() });
  return {
    note,
    state: () => state,
    isShown: () => alike(place.read(), state),
    restore: () => place.write(state),
    /** Takes the step's state, or else the one on screen. Returns whether the teacher was already here. */
    begin(slide) {
      const before = recall("prepared");
      step = slide?.key ?? "";
      const resumed = before.name === name && before.step === step && alike(before.now, place.read());
      if (slide) state = Object.fromEntries(Object.entries(slide.query).filter(([key]) => keys.includes(key)));
      else state = resumed ? before.state : place.read();
      note();
      return resumed;
    },
  };
}

/** `node` is the interactive called `name`, `keys` are the parameters of its state, and `redraw()` draws it again. */
export function presenter(node, { name, keys, redraw }) {
  let [slide, veiled, live, arrival] = [null, false, null, null]; // `arrival` is a promise, while presenting
  const prepared = preparation(name, keys);
  const [question, count] = [el("p.ml-ask"), el("span.ml-hint")];
  const [back, next] = [button("← Back", backward), button("Next →", forward)];
  const steps = el("div.ml-row", {}, back, count, next);
  const strip = el("div.ml-presenter", { hidden: true }, question, steps);
  const toggle = button("", () => setVeil(!veiled), ".ml-quiet");
  const tools = el("div.ml-row", { hidden: true }, toggle);
  const present = button("Present", () => act(arrival ? leave : enter), ".ml-quiet");

  function veil(wanted) {
    veiled = wanted;
    node.classList.toggle("ml-veiled", veiled);
    setText(toggle, veiled ? "Reveal the answer" : "Hide the answer");
  }

  /** The address follows, so that a reload shows the room what it saw. */
  function setVeil(wanted) {
    veil(wanted);
    setParameters(["veil"], wanted ? { veil: "on" } : {});
  }

  function enter() {
    remember("prepared", {});
    remember("console", {});
    setParameters(["present", "veil", "alone", "drop"], { present: name });
  }

  /** The page of the console that opened this projector, if one did. */
  const opener = () => (!slide && recall("console").demo === name ? recall("console") : {});

  /** The address keeps the lecture and the step, and the page offers the way back. */
  function leave() {
    const { link } = opener();
    remember("console", {});
    if (link) return location.assign(link);
    const [left, query] = [slide, new URLSearchParams({ ...parameters(), veil: veiled ? "on" : "off" })];
    setParameters(["present", "veil"]);
    if (!left) return;
    pause({ link: `./${pageName()}?${query}`, count: left.count });
    node.scrollIntoView();
  }

  /** One key runs a whole lecture: it works a live question, then reveals the answer, then goes on. */
  async function forward() {
    const pressedAt = arrival;
    await pressedAt;
    if (arrival !== pressedAt || live?.forward()) return;
    if (veiled) setVeil(false);
    else if (slide) go(slide.next);
  }

  /** A live question covers the step, so the step stays until the question is put away. */
  async function backward() {
    const pressedAt = arrival;
    await pressedAt;
    if (arrival === pressedAt && slide?.back && !live?.isUp()) go(slide.back);
  }

  function onKey(event) {
    if (!arrival || event.altKey || event.ctrlKey || event.metaKey || document.querySelector("dialog[open]")) return;
    if (event.key === "Escape") return act(leave);
    // A clicker's Page keys win even while a slider has the focus. Arrows stay with the control.
    if (!(event.key in FORWARD) || (event.key.startsWith("Arrow") && event.target.closest(TYPING))) return;
    event.preventDefault();
    event.stopImmediatePropagation(); // or the next step's presenter would take the same key
    if (FORWARD[event.key]) forward();
    else backward();
  }

  function showSlide(wanted, problem = "") {
    slide = wanted;
    strip.hidden = !(slide || problem);
    steps.hidden = !slide;
    back.ariaDisabled = !slide?.back;
    setText(question, slide?.ask ?? problem);
    setText(count, slide?.count ?? "");
  }

  /** `found` is a step, null or an Error. A step belongs to one interactive: any other is presented alone. */
  function arrive(found, travelled) {
    showSlide(found?.demo === name ? found : null, found instanceof Error ? found.message : "");
    if (slide) pause({});
    const resumed = prepared.begin(slide);
    // A link cannot hold a long grid, so the teacher's own step is set up from the lecture itself.
    if (slide && parameters().mine && travelled && !resumed && !prepared.isShown()) prepared.restore();
    redraw();
  }

  function showLive({ livePanel }) {
    if (!live) {
      live = livePanel(() => opener().unrelated && leave());
      strip.after(live.node);
      tools.prepend(live.button);
    }
    live.update(slide);
  }

  function start(travelled) {
    const [finding, loading] = [slideOf(parameters()), import("../class/live.js")].map((work) =>
      work.catch((error) => error),
    );
    const arriving = finding.then(async (found) => {
      if (arrival === arriving) arrive(found, travelled);
      const module = await loading;
      if (arrival === arriving && module.livePanel) showLive(module);
    });
    arrival = arriving;
  }

  function stop() {
    live?.remove();
    for (const part of [live?.node, live?.button]) part?.remove();
    for (const part of node.children) part.inert = false; // as they are behind a live question
    [live, arrival] = [null, null];
    showSlide(null);
  }

  const unwatch = watchAddress((travelled) => arrival && !travelled && parameters().present && prepared.note());
  addEventListener("keydown", onKey, true);
  return {
    strip,
    tools,
    button: present,
    prepared,
    fit: fitter(node),
    /** `travelled` is true after a link, Back or Forward. */
    update(presenting, travelled) {
      veil(presenting && parameters().veil === "on");
      tools.hidden = !presenting;
      setText(present, presenting ? "Exit" : "Present");
      if (presenting) start(travelled);
      else stop();
    },
    remove() {
      stop();
      unwatch();
      removeEventListener("keydown", onKey, true);
    },
  };
}
