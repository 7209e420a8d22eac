// The projector's side of a live question. Its stage is in the store, so a reload finds the same place.
import { recall, remember } from "../core/address.js";
import { button, el } from "../core/dom.js";
import { ask } from "../core/server.js";
import { storeWarning } from "./class-health.js";
import { randomToken } from "./forms.js";
import { openPicker } from "./live-picker.js";
import { screen } from "./live-screen.js";
import { attempt } from "./parts.js";
import { teacher } from "./teacher-keys.js";

const LOOK_MS = 300; // between looks at the count
const PATIENCE_MS = 3000; // after this, a server that does not answer no longer holds up the clicker

/**
 * `node` covers the presentation while there is a question, and `button` asks one.
 * @param {() => void} afterwards is called once a question has been put away
 */
export function livePanel(afterwards) {
  /** @type {any} The replies of `poll-screen` about the present stage; undefined until it is known. */
  let state;
  /** @type {object | null} */
  let step = null;
  /** @type {Promise<unknown> | undefined} */
  let work;
  /** @type {Promise<unknown> | undefined} */
  let looking;
  let [since, early] = [0, false]; // `early`: the key was pressed before `state` was known
  let [watched, refused] = ["", ""]; // the secrets of the class that `state` is about, and of one that has gone
  const leaving = new AbortController();

  /** The class in use; but while its question is up, this tab keeps to that class, whatever another tab chooses. */
  function taught() {
    const usable = teacher().classes.filter(({ code, secret }) => code && secret !== refused);
    return usable.find(({ code }) => code === recall("live").code) ?? usable[0];
  }

  /** @type {import("./parts.js").Wiring["call"]} */
  const call = (action, fields) => ask(`class/${action}`, { secret: taught()?.secret, ...fields }, leaving.signal);
  const askStep = () => act("poll-ask", { source: step, name: randomToken() });

  const node = el("section.ml-live", { hidden: true, tabindex: -1, "aria-label": "Live question" });
  const health = storeWarning(() => !node.hidden);
  const showScreen = screen(node, act, taught, health.node);
  const opener = button("Ask the room", () => openPicker(step, call, look), ".ml-quiet");
  const presented = () => Boolean(node.closest('[data-mode="present"]') && taught());

  /**
   * What lies under the question is out of the keyboard's reach too.
   * @param {boolean} covered
   */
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
    if (visible) showScreen(state);
  }

  /** Only the latest look counts. A class that has been deleted is left alone from then on. */
  async function look() {
    const asked = taught();
    if (asked?.secret !== watched) [state, watched] = [undefined, asked?.secret];
    const mine = call("poll-screen", { step, seen: state?.html && state.order });
    looking = mine;
    const reply = await mine.catch((error) => {
      if (error.status === 403) refused = asked?.secret;
      return { stage: "away" };
    });
    if (looking !== mine) return;
    if (early && reply.fresh && !reply.poll) askStep();
    remember("live", { code: reply.poll && asked.code });
    state = reply.order === state?.order ? { ...state, ...reply } : reply;
    [looking, early] = [undefined, false];
    draw();
  }

  /**
   * One thing at a time: a second press while the first is on its way would skip a stage unseen.
   * @type {import("./parts.js").Wiring["call"]}
   */
  async function act(action, fields) {
    if (work) return;
    since = Date.now();
    work = attempt(node, () => call(action, { poll: state?.poll, ...fields }))
      .then(look)
      .then(() => fields?.stage === "away" && !state?.poll && afterwards())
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
    /** @param {{poll?: object} | null} slide the lecture's present step */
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
      if (state?.poll) act("poll-move", { stage: state.next });
      else if (work) return Date.now() - since < PATIENCE_MS;
      else if (!state) return early;
      else if (state.fresh) askStep();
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
