// What controls, charts and tasks may ask of a demo. While a control is held, the view comes from frames
// that Python computed ahead; on release the value goes down the channel.
import { frameAt } from "./frames.js";
import { typing } from "./typing.js";

const HOVER_MS = 60; // a pointer that only passes over a control asks for nothing
const OPENING_SLIDERS = 2; // a finger cannot hover, so their frames are fetched as the demo comes into view

const flatten = (specs) => specs.flatMap((spec) => (spec.controls ? flatten(spec.controls) : [spec]));

/** `draw(payload)` is called, at most once for each refresh of the screen, when there is something new to show. */
export function hand(channel, draw) {
  let content, hover, scheduled;
  let specs = new Map();
  let moving = null; // {id, value, held}: a control that is ahead of the server
  const tracks = new Map(); // control: {frames}, with none while they are on their way
  const typed = typing(
    channel,
    (id, text) => demo.send(id, text),
    () => content?.name,
  );
  let paste = {}; // {id, text, cause}: the last text that took the place of a box's own

  function redraw() {
    demo.onBusy();
    scheduled ??= requestAnimationFrame(drawNow);
  }

  function drawNow() {
    cancelAnimationFrame(scheduled);
    scheduled = null;
    if (content) draw(content);
  }

  /** Resolves once the frames are in. With none, the chart updates on release. */
  function fetchFrames(id) {
    if (!specs.get(id)?.live || tracks.has(id)) return tracks.get(id)?.arrival;
    const track = {};
    const keep = (frames) => {
      track.frames = frames;
      redraw();
    };
    track.arrival = channel.frames(id).then(keep, () => keep(null));
    tracks.set(id, track);
    redraw();
    return track.arrival;
  }

  const demo = {
    onBusy() {},
    redraw,
    fetchFrames,
    /** Forgets a control that is held, and tells the server nothing. */
    drop() {
      moving = null;
    },
    name: () => content.name,
    spec: (id) => specs.get(id),
    specs: () => [...specs.values()],
    refusal: (id) => channel.refused[id],
    unanswered: (id) => channel.unanswered.findLast(([control]) => control === id)?.[1],
    isBusy: () => Boolean(moving || channel.working) || [...tracks.values()].some((t) => t.frames === undefined),
    isMoving: (id) => moving?.id === id,
    isDragging: () => Boolean(moving?.held),
    valueOf: (spec) => (moving?.id === spec.id ? moving.value : spec.value),
    send(id, value) {
      if (!moving?.held) moving = null;
      channel.send(id, value);
      redraw();
    },
    /** Call it on each keystroke. The text is sent by `commit`, or before the next action. */
    type: typed.type,
    commit: typed.commit,
    discard: typed.discard,
    /** The text of a box that is ahead of the server, or undefined. */
    typed: (id) => typed.all()[id],
    drafts: typed.all,
    restoreDrafts: typed.restore,
    /** Sends `text` in place of what the box held, and offers to undo that. `cause` names it: "The paste". */
    replace(id, text, cause) {
      typed.commit(id);
      paste = { id, text, cause };
      typed.type(id, text);
      typed.commit(id);
    },
    pasted: (id, text) => (paste.id === id && paste.text === text ? paste.cause : ""),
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
      const fetchWhenIdle = () => {
        hover = null;
        if (channel.working) demo.prepare(id);
        else fetchFrames(id);
      };
      hover = { id, timer: setTimeout(fetchWhenIdle, HOVER_MS) };
    },
    prepareOpening() {
      const sliders = demo.specs().filter((spec) => spec.live && !spec.hidden);
      for (const { id } of sliders.slice(0, OPENING_SLIDERS)) fetchFrames(id);
    },
    /** Takes a new payload, and draws it. The frames of the control called `keeps` still serve. */
    take(next, keeps) {
      const before = specs;
      content = next;
      specs = new Map(flatten(content.controls).map((spec) => [spec.id, spec]));
      for (const id of [...tracks.keys()]) if (id !== keeps) tracks.delete(id);
      for (const [id, old] of before)
        if (String(old.value) !== String(specs.get(id)?.value)) delete channel.refused[id];
      typed.settle((id) => specs.has(id));
      if (moving && !(specs.has(moving.id) && (moving.held || channel.unanswered.length))) moving = null;
      if (moving?.held) fetchFrames(moving.id);
      drawNow();
    },
    /** The view to draw now: a frame while a control is ahead of the server. */
    view() {
      const frames = moving && tracks.get(moving.id)?.frames;
      const stop = frames ? specs.get(moving.id).stops.findIndex((at) => String(at) === String(moving.value)) : -1;
      return stop < 0 ? content.view : frameAt(frames, stop);
    },
    remove() {
      removeEventListener("resize", redraw);
      typed.remove();
      content = null;
      clearTimeout(hover?.timer);
    },
  };
  addEventListener("resize", redraw);
  return demo;
}
