// The projector's side of a live question. Its stage is in the store, so a reload finds the same place.
import { recall, remember } from "../core/address.js";
import { button, el, setText } from "../core/dom.js";
import { ask } from "../core/server.js";
import { storeWarning } from "./class-health.js";
import { confirmIn, randomToken } from "./homework-parts.js";
import { openPicker } from "./live-picker.js";
import { screen } from "./live-screen.js";
import { teacher } from "./teacher-keys.js";

const LOOK_MS = 300; // between looks at the count
const PATIENCE_MS = 3000; // after this, a server that does not answer no longer holds up the clicker
const LABELS = { closed: "Close the vote", shown: "Show the answers", revealed: "Reveal", away: "Put away" };

/** `node` covers the presentation while there is a question, and `button` asks one. */
export function livePanel() {
  let [state, step, work, since] = [undefined, null, undefined, 0]; // `state` is undefined until it is known
  let [looking, refused, early] = [undefined, "", false]; // `early`: the key was pressed before `state` was known
  const leaving = new AbortController();
  let watched; // the secret of the class that `state` is about

  /** The class in use; but while its question is up, this tab keeps to that class, whatever another tab chooses. */
  function taught() {
    const usable = teacher().classes.filter(({ code, secret }) => code && secret !== refused);
    return usable.find(({ code }) => code === recall("live").code) ?? usable[0];
  }

  const call = (action, message) => ask(`class/${action}`, { secret: taught()?.secret, ...message }, leaving.signal);
  const move = (stage) => act("poll-move", { poll: state.poll, stage });
  const asking = (source, name = randomToken()) => ({ source, name });

  const [shown, warning] = [screen(), el("p.ml-warning", { role: "alert" })];
  const next = button("", () => move(state.next), ".ml-primary");
  const again = button("Discuss and vote again", () => act("poll-again", { poll: state.poll }));
  const away = button("Put away", () => move("away"), ".ml-quiet");
  const [clear, sure] = [button("Clear junk", offerToClear, ".ml-quiet"), el("div.ml-hw-sure")];
  const admit = button("Let new phones in", () => act("poll-admit-all", { poll: state.poll }), ".ml-quiet");
  const tools = el("div.ml-row", {}, warning, admit, clear, away, again, next);
  const health = storeWarning(() => !node.hidden);
  const parts = [shown.node, health.node, sure, tools];
  const node = el("section.ml-live", { hidden: true, tabindex: -1, "aria-label": "Live question" }, ...parts);
  const open = (source, name) => call("poll-ask", asking(source, name)).then(look);
  const opener = button("Ask the room", () => openPicker(step, call, open), ".ml-quiet");
  const presented = () => Boolean(node.closest('[data-mode="present"]') && taught());

  function offerToClear() {
    const { poll, follows_a_vote } = state;
    const clearing = (keep_known) => () => act("poll-clear", { poll, keep_known });
    const known = follows_a_vote ? [button("Keep only phones that have answered before", clearing(true))] : [];
    confirmIn(sure, "Delete answers, and open the vote again?", "Delete every answer", clearing(false), known);
  }

  /** What lies under the question is out of the keyboard's reach too. */
  function cover(covered) {
    for (const other of node.parentNode?.children ?? []) other.inert = covered && other !== node;
  }

  function draw() {
    const visible = presented() && Boolean(state?.poll);
    opener.hidden = !presented();
    if (node.hidden === visible) {
      node.hidden = !visible;
      cover(visible);
      (visible ? node : opener).focus({ preventScroll: true });
    }
    if (!visible) return;
    shown.update(state, taught());
    setText(next, LABELS[state.next]);
    again.hidden = !["closed", "shown"].includes(state.stage);
    away.hidden = state.next === "away";
    clear.hidden = state.stage === "revealed";
    admit.hidden = !state.known_only || state.stage !== "open";
  }

  /** Only the latest look counts. A class that has been deleted is left alone from then on. */
  async function look() {
    const asked = taught();
    if (asked?.secret !== watched) [state, watched] = [undefined, asked?.secret];
    const mine = call("poll-screen", { step, seen: state?.order });
    looking = mine;
    const reply = await mine.catch((error) => {
      if (error.status === 403) refused = asked?.secret;
      return { stage: "away" };
    });
    if (looking !== mine) return;
    if (early && reply.fresh && !reply.poll) act("poll-ask", asking(step));
    if (reply.order !== state?.order) sure.replaceChildren();
    remember("live", { code: reply.poll && asked.code });
    [state, looking, early] = [reply, undefined, false];
    draw();
  }

  /** One thing at a time: a second press while the first is on its way would skip a stage unseen. */
  function act(action, message) {
    if (work) return;
    since = Date.now();
    setText(warning, "");
    work = call(action, message)
      .catch((error) => setText(warning, error.message))
      .then(look)
      .finally(() => {
        work = undefined;
      });
  }

  function tick() {
    if (!presented()) state = undefined;
    else if (!looking && !work && (!state || state.poll || taught().secret !== watched)) look();
    if (!state) draw();
  }

  const timer = setInterval(tick, LOOK_MS);
  draw();
  return {
    node,
    button: opener,
    /** `slide` is the lecture's present step, or null. */
    update(slide) {
      const changed = JSON.stringify(step) !== JSON.stringify(slide?.poll ?? null);
      step = slide?.poll ?? null;
      if (changed) since = Date.now();
      if (changed && !state?.poll) state = undefined;
      if (presented() && (changed || !state)) look();
      draw();
    },
    /** Whether a question covers the step, or is on its way. */
    isUp: () => presented() && Boolean(state?.poll || (work && Date.now() - since < PATIENCE_MS)),
    /** The clicker's key. True if the press was used here. */
    forward() {
      if (!presented()) return false;
      early = !state && Boolean(step) && Date.now() - since < PATIENCE_MS;
      if (state?.poll) move(state.next);
      else if (work) return Date.now() - since < PATIENCE_MS;
      else if (!state) return early;
      else if (state.fresh) act("poll-ask", asking(step));
      else return false;
      return true;
    },
    remove() {
      clearInterval(timer);
      leaving.abort();
      health.remove();
      cover(false);
    },
  };
}
