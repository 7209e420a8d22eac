// One demo. While a control is held, it shows frames that Python sent ahead; on release it tells Python.
import { Channel } from "./channel.js";
import { controlList } from "./controls.js";
import { button, el, setText } from "./dom.js";
import { frameAt } from "./frames.js";
import { fitter, presenter } from "./presenter.js";
import { recordPlace } from "./progress.js";
import { openShare } from "./share.js";
import { stage } from "./stage.js";
import { taskPanel } from "./tasks.js";

const HOVER_MS = 60; // a pointer that only passes over a control asks for nothing

const flatten = (specs) => specs.flatMap((spec) => (spec.controls ? flatten(spec.controls) : [spec]));

/** An embed's controls: those that the teacher left in. */
const without = (specs, drop) =>
  specs
    .map((spec) => (spec.controls ? { ...spec, controls: without(spec.controls, drop) } : spec))
    .filter((spec) => (spec.controls ? spec.controls.length : !drop.includes(spec.hidden ? "grips" : spec.id)));

export function create() {
  const channel = new Channel();
  let content, refused, specs; // as Python last sent them
  let moving = null; // {id, value, held}: a control that is ahead of Python
  let scheduled, hover;

  /** What the controls, charts and tasks may ask of the demo. */
  const demo = {
    name: () => content.name,
    spec: (id) => specs.get(id),
    refusal: (id) => refused[id],
    unanswered: (id) => channel.unanswered.findLast(([control]) => control === id)?.[1],
    isMoving: (id) => moving?.id === id,
    isDragging: () => Boolean(moving?.held),
    valueOf: (spec) => (moving?.id === spec.id ? moving.value : spec.value),
    send(id, value) {
      if (!moving?.held) moving = null;
      channel.send(id, value);
      redraw();
    },
    hold(id, stop) {
      moving = { id, value: specs.get(id).stops[stop], held: true };
      fetchFrames(id);
      redraw();
    },
    release(id, stop) {
      moving = { id, value: specs.get(id).stops[stop], held: true };
      demo.letGo(id);
    },
    letGo(id) {
      if (moving?.id !== id || !moving.held) return;
      moving.held = false;
      channel.send(id, String(moving.value), true);
      redraw();
    },
    prepare(id) {
      if (hover?.id === id) return;
      clearTimeout(hover?.timer);
      const ask = () => {
        hover = null;
        if (channel.busy) demo.prepare(id);
        else fetchFrames(id);
      };
      hover = { id, timer: setTimeout(ask, HOVER_MS) };
    },
  };

  const [title, units, controls] = [el("p.ml-title"), el("div.ml-units"), el("div.ml-controls.ml-stack")];
  const reset = button("Reset", () => demo.send(":reset", ""), ".ml-quiet");
  const [showUnits, showControls] = [controlList(units, demo), controlList(controls, demo)];
  const [view, tasks] = [stage(demo), taskPanel(demo)];
  const presenting = (on) => demo.send(":present", on ? "on" : "");
  const strip = presenter((hidden) => node.classList.toggle("ml-veiled", hidden), () => presenting(false));
  const present = button("Present", () => presenting(node.dataset.mode !== "present"), ".ml-quiet");
  const share = button("Share", () => openShare(node, { ...content, controls: [...specs.values()], height: body.offsetHeight + 60 }), ".ml-quiet");
  const body = el("div.ml-body", {}, controls, view.node);
  const node = el("section.ml-demo", {}, el("div.ml-bar", {}, title, strip.toggle, share, present, reset, units), strip.node, body, tasks.node);
  const fit = fitter(node);

  function fetchFrames(id) {
    if (specs.get(id)?.live && !content.frames[id] && !channel.busy) channel.want(id);
  }

  function showDisplay(display) {
    node.dataset.mode = display.mode;
    share.hidden = present.hidden = !["lesson", "present"].includes(display.mode);
    setText(present, display.mode === "present" ? "Exit" : "Present");
    strip.update(display);
  }

  function currentView() {
    const track = moving && content.frames[moving.id];
    const stop = track ? specs.get(moving.id).stops.findIndex((value) => String(value) === String(moving.value)) : -1;
    return stop < 0 ? content.view : frameAt(content.view, track, stop);
  }

  function draw() {
    scheduled = null;
    showUnits([content.unit]);
    showControls(content.controls);
    view.update(currentView());
    if (node.dataset.mode === "present" && !moving) fit();
    node.setAttribute("aria-busy", Boolean(moving) || channel.busy);
  }

  /** Draws at most once for each refresh of the screen. */
  function redraw() {
    node.setAttribute("aria-busy", true);
    scheduled ??= requestAnimationFrame(draw);
  }

  addEventListener("resize", redraw);
  return {
    node,
    update(data, transmit) {
      ({ demo: content, refused } = data);
      if (data.display.drop) content.controls = without(content.controls, data.display.drop);
      showDisplay(data.display);
      specs = new Map(flatten(content.controls).map((spec) => [spec.id, spec]));
      channel.transmit = transmit;
      if (data.lesson) setTimeout(recordPlace, 0, data.lesson); // once the address has caught up
      channel.answered(data.batch);
      if (moving && (!specs.has(moving.id) || (!moving.held && !channel.unanswered.length))) moving = null;
      if (moving?.held) fetchFrames(moving.id);
      node.dataset.demo = content.name;
      node.setAttribute("aria-label", content.title);
      setText(title, content.title);
      reset.setAttribute("aria-disabled", !content.changed);
      tasks.update(content.tasks);
      cancelAnimationFrame(scheduled);
      draw();
    },
    remove() {
      cancelAnimationFrame(scheduled);
      removeEventListener("resize", redraw);
      clearTimeout(hover?.timer);
      channel.close();
      view.remove();
      tasks.remove();
      strip.remove();
    },
  };
}
