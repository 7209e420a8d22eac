// A story's picture. It shows the step that is being read, and carries the learner's guess from step to step.
import { parameters } from "../core/address.js";
import { Channel } from "../core/channel.js";
import { el, setText } from "../core/dom.js";
import { controlList } from "../demo/controls.js";
import { hand } from "../demo/hand.js";
import { stage } from "../demo/stage.js";
import { progress, recordStory } from "../quiz/progress.js";
import { calm, player } from "./player.js";
import { printable } from "./story-print.js";
import { reader } from "./story-reader.js";

const GLIDE_MS = 450;

/** The controls that a step names. */
function offered(specs, ids) {
  const named = ({ id }) => ids.some((each) => id === each || id.startsWith(`${each}.`));
  return specs.flatMap((spec) => (named(spec) ? [spec] : offered(spec.controls ?? [], ids)));
}

export function create({ lesson, name, steps, onward }, place) {
  const saved = progress().record.stories[lesson];
  const states = []; // each step's, as the learner left it
  let guess = saved?.guess ?? "";
  let [current, arriving] = [0, true];
  let content;

  const shared = () => ({ ...(guess && { guess }), ...(parameters().unit && { unit: parameters().unit }) });
  const kept = {
    read: () => ({ ...states[current], ...shared() }),
    write({ unit: _, guess: made = "", ...state }) {
      states[current] = state;
      if (current === 0 && made !== guess) recordStory(lesson, 1, made);
      if (current === 0) guess = made;
    },
  };
  const channel = new Channel({ service: "demo", name: steps[0].scene, place: kept, show });
  const demo = hand(channel, draw);
  const [view, playing] = [stage(demo), player(demo)];
  const [controls, heard] = [el("div.ml-controls"), el("p.ml-unseen", { role: "status" })];
  const showControls = controlList(controls, demo);
  const pages = reader(place.closest(".ml-story"), { lesson, name, steps, onward }, turnTo);
  const tools = el("div.ml-story-tools", {}, playing.node, controls);
  const node = el(
    "section.ml-picture",
    { "aria-label": `Picture for “${steps[0].title}”` },
    view.node,
    tools,
    pages.dots,
    heard,
  );
  const paper = printable(place.closest(".ml-story"), steps, shared);
  demo.onBusy = () => node.setAttribute("aria-busy", true);
  for (const type of ["pointerdown", "keydown"]) controls.addEventListener(type, playing.pause, true);

  function turnTo(index) {
    const step = steps[index];
    if (index > 0 && (index !== current || !content)) recordStory(lesson, index + 1, guess);
    states[index] ??= calm() ? step.query : step.start;
    [current, arriving, channel.name] = [index, true, step.scene];
    playing.load(step.play, step.seconds);
    demo.drop();
    demo.onBusy();
    channel.restart();
  }

  function show(reply) {
    if (!reply) return demo.redraw();
    const step = steps[current];
    content = { ...reply.demo, controls: offered(reply.demo.controls, step.controls) };
    node.dataset.at = `${name}-${current + 1}`;
    demo.take(content, reply.keeps);
    pages.guessed(Boolean(guess));
    if (!arriving) return;
    arriving = false;
    const described = [content.view.drawing ?? [], ...content.view.charts].flat().map((each) => each.description);
    setText(heard, `Step ${current + 1} of ${steps.length}: ${step.title}. ${described.join(" ")}`);
    if (step.play && states[current] === step.start && !calm()) playing.play();
    else demo.prepareOpening();
  }

  function draw() {
    node.style.setProperty("--ml-glide", `${demo.isDragging() ? playing.glide() : GLIDE_MS}ms`);
    showControls(content.controls);
    playing.update();
    view.update(demo.view());
    node.setAttribute("aria-busy", demo.isBusy());
  }

  pages.start();
  return {
    node,
    print: paper.lay,
    remove() {
      playing.load();
      channel.close();
      for (const part of [demo, view, pages, paper]) part.remove();
    },
  };
}
