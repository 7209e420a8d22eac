// Play, pause, step and replay: a slider's frames, shown in turn.
import { button, el, setText, stepper } from "../core/dom.js";

export const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function player(demo) {
  let id, seconds, timer;
  let run = null; // a token for the present run, while there is one
  const stops = () => demo.spec(id).stops;
  const position = () => stops().indexOf(demo.valueOf(demo.spec(id)));
  const atEnd = () => position() === stops().length - 1;
  const pace = () => (1000 * seconds) / (stops().length - 1);

  const toggle = button("", () => void (run ? pause() : play()), ".ml-primary");
  const node = el("div.ml-player", { hidden: true }, toggle, stepper("Step", step));

  async function play() {
    const mine = {};
    run = mine;
    demo.redraw();
    await demo.fetchFrames(id);
    if (run !== mine) return;
    const [first, began] = [atEnd() ? 0 : Math.max(position(), 0), performance.now()];
    const advance = () => {
      const stop = first + Math.round((performance.now() - began) / pace()); // a slow screen skips frames
      if (stop >= stops().length) demo.hold(id, stops().length - 1);
      if (stop >= stops().length) return pause();
      demo.hold(id, stop);
      timer = setTimeout(advance, pace());
    };
    advance();
  }

  function halt() {
    run = null;
    clearTimeout(timer);
  }

  function pause() {
    if (!run) return;
    halt();
    demo.letGo(id);
    demo.redraw();
  }

  function step() {
    pause();
    demo.release(id, atEnd() ? 0 : position() + 1);
  }

  return {
    node,
    play,
    pause,
    /** Milliseconds for a shape to reach its place in the next frame, or 0 when nothing plays. */
    glide: () => (run ? Math.min(pace(), 450) : 0),
    load(slider, duration) {
      halt();
      [id, seconds] = [slider, duration];
    },
    update() {
      node.hidden = !demo.spec(id);
      if (!node.hidden) setText(toggle, run ? "Pause" : atEnd() ? "Replay" : "Play");
    },
  };
}
