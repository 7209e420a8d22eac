// One gesture acts once. The second click of a double click is dropped, whatever has come to lie under the pointer,
// and so are the repeats of a held Enter. A stepper, which is meant to be pressed again and again, has `data-repeats`.

const ACTS = "button, a[href], summary, label, [type=checkbox], [type=radio], [type=submit], [role=button]";
const TAP = { ms: 350, pixels: 24 }; // iOS counts no clicks, so a double tap is told by its time and place
const BURST_MS = 700; // someone who is still clicking after this long means it

/** @type {{at: number, x: number, y: number} | null} The last press, if it was on something that acts once. */
let first = null;
let [byFinger, dropping] = [false, false];

/** @param {Event} event */
const actsOnce = ({ target }) =>
  target instanceof Element && Boolean(target.closest(ACTS)) && !target.closest("[data-repeats]");

/** @param {MouseEvent} press */
function isEcho({ detail, timeStamp, clientX, clientY }) {
  if (!first) return false;
  const [ms, pixels] = [timeStamp - first.at, Math.hypot(clientX - first.x, clientY - first.y)];
  return detail === 2 || (detail > 2 && ms < BURST_MS) || (byFinger && ms < TAP.ms && pixels < TAP.pixels);
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {PointerEvent} event */
function notePointer(event) {
  [byFinger, dropping] = [event.pointerType === "touch", false];
}

/** @param {MouseEvent} event */
function notePress(event) {
  dropping = isEcho(event);
  if (dropping) drop(event);
  else first = actsOnce(event) ? { at: event.timeStamp, x: event.clientX, y: event.clientY } : null;
}

addEventListener("pointerdown", notePointer, true);
addEventListener("mousedown", notePress, true);
addEventListener("click", (event) => dropping && event.detail > 0 && drop(event), true); // a key's click has no count
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && isPress(event) && drop(event), true);

/**
 * Whether Enter would press a button here, or send a form.
 * @param {Event} event
 */
function isPress(event) {
  return actsOnce(event) || (event.target instanceof HTMLInputElement && Boolean(event.target.form));
}

/**
 * `handler`, which ignores events until the promise that it last returned has settled.
 * @param {(event: Event) => unknown} handler
 * @returns {(event: Event) => void}
 */
export function oneAtATime(handler) {
  let waiting = false;
  return (event) => {
    if (waiting) return event.preventDefault();
    const work = handler(event);
    if (!(work instanceof Promise)) return;
    waiting = true;
    work.finally(() => {
      waiting = false;
    });
  };
}
