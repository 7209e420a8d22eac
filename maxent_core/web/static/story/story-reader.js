// Which step of a story is being read. The page scrolls as any page does; links and arrow keys scroll it too.
import { setHash } from "../core/address.js";
import { act } from "../core/channel.js";
import { el, setText } from "../core/dom.js";
import { storyTop } from "../core/scrolling.js";
import { progress } from "../quiz/progress.js";
import { calm } from "./player.js";

const KEYS = { ArrowRight: 1, ArrowLeft: -1 };
const OWN_KEYS = "input, textarea, select, .ml-handle, .ml-plot, .ml-table, .ml-wide, .math, dialog, .ml-popup";
const ARRIVAL_MS = 1200; // at most, for a scroll that the reader started

/** A link to where the learner stopped in this story. The home page has one for the whole course. */
function wayBack(lesson) {
  const step = progress().record.stories[lesson]?.step;
  return step > 1 && lesson !== "home" ? [el("a", { href: `#step-${step}` }, `Continue at step ${step}`)] : [];
}

/** Calls `turnTo(index)` whenever another step comes to be read. */
export function reader(story, { lesson, name, steps, onward }, turnTo) {
  const [prefix, ways] = [`#${name}-`, story.querySelector(".ml-ways")]; // only a page's first story has ways
  const hashOf = (index) => (index || storyTop() || !ways ? `${name}-${index + 1}` : "");
  const sections = [...story.querySelectorAll(".ml-steps > section")];
  const links = steps.map(({ title }, k) =>
    el("a", { href: `${prefix}${k + 1}`, "aria-label": `Step ${k + 1}: ${title}` }),
  );
  const stopped = new AbortController();
  const listen = (on, type, act) => on.addEventListener(type, act, { signal: stopped.signal });
  let current, travelling;

  /** The height on the screen at which a step takes over: a third of the way down the room for words. */
  function readingLine() {
    const picture = story.querySelector("[data-widget]").getBoundingClientRect();
    const above = picture.left < sections[0].getBoundingClientRect().right ? picture.height : 0;
    return above + (innerHeight - above) * (above ? 0.5 : 0.55);
  }

  function inView() {
    const [{ top, bottom }, line] = [story.getBoundingClientRect(), readingLine()];
    return top < line && line < bottom && !story.closest("details:not([open])");
  }

  function turn(index) {
    if (index === current) return;
    current = index;
    for (const [k, link] of links.entries()) link.ariaCurrent = k === index ? "step" : null;
    turnTo(index);
  }

  function follow() {
    if (travelling || document.querySelector('[data-mode="present"]')) return;
    const line = readingLine();
    const index = Math.max(
      sections.findLastIndex((section) => section.getBoundingClientRect().top < line),
      0,
    );
    if (inView() || current === undefined) turn(inView() ? index : 0);
    if (inView() && (hashOf(index) || location.hash.startsWith(prefix))) setHash(hashOf(index));
    else if (location.hash.startsWith(prefix) && scrollY > 0) setHash("");
  }

  function arrive() {
    clearTimeout(travelling);
    travelling = undefined;
    follow();
  }

  async function goTo(index) {
    await act(() => {}); // a guess that is on its way counts
    const behavior = calm() ? "instant" : "smooth";
    clearTimeout(travelling);
    travelling = setTimeout(arrive, ARRIVAL_MS);
    turn(index);
    setHash(hashOf(index));
    sections[index].firstElementChild.focus({ preventScroll: true });
    if (index || !ways) sections[index].scrollIntoView({ behavior });
    else scrollTo({ top: storyTop(), behavior });
  }

  listen(story, "click", (event) => {
    const number = event.target.closest(`a[href^="${prefix}"]`)?.hash.slice(prefix.length);
    if (!number || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    goTo(Math.min(number, sections.length) - 1);
  });
  listen(document, "keydown", (event) => {
    const index = current + KEYS[event.key];
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    const ours = !modified && !event.defaultPrevented && !event.target.closest(OWN_KEYS) && inView();
    if (ours && sections[index]) goTo(index);
  });
  listen(window, "scroll", follow);
  listen(window, "scrollend", () => travelling && setTimeout(arrive, 50));

  ways?.replaceChildren(...[...ways.children].slice(0, 2), ...wayBack(lesson));
  return {
    dots: el("nav.ml-dots", { "aria-label": `Steps of “${steps[0].title}”` }, ...links),
    start() {
      const asked = sections.findIndex(({ id }) => `#${id}` === location.hash);
      turn(Math.max(asked, 0));
      if (asked < 0) follow();
    },
    /** The first step's link says whether it takes a guess along, or skips it. */
    guessed(made) {
      const link = sections[0].querySelector(".ml-forward");
      setText(link, made ? onward : "Skip the guess");
      link.classList.toggle("ml-skip", !made);
    },
    remove() {
      stopped.abort();
      clearTimeout(travelling);
    },
  };
}
