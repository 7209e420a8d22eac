// Carries events to Python. One batch is in flight for the whole page: the address bar is the state,
// so the next change must start from the address that the last one produced.

const RESEND_MS = 4000;
const waiting = new Set();
let inFlight = null;
let lastBatch = 0;

function flush() {
  const [channel] = waiting;
  if (inFlight || !channel) return;
  waiting.delete(channel);
  lastBatch = Math.max(lastBatch + 1, Date.now());
  const message = { batch: lastBatch, events: channel.queued, wanted: channel.wanted };
  [channel.queued, channel.wanted] = [[], ""];
  inFlight = { channel, message, timer: setInterval(() => channel.transmit(message), RESEND_MS) };
  channel.transmit(message);
}

function land() {
  clearInterval(inFlight.timer);
  inFlight = null;
  setTimeout(flush);
}

export class Channel {
  queued = [];
  wanted = "";
  transmit = () => {};

  /** Events that Python has not answered yet, oldest first, as [control, value]. */
  get unanswered() {
    return [...(inFlight?.channel === this ? inFlight.message.events : []), ...this.queued];
  }

  get busy() {
    return waiting.has(this) || inFlight?.channel === this;
  }

  /** `replaces` drops a queued value of the same control, as when an arrow key is held down. */
  send(control, value, replaces = false) {
    if (replaces && this.queued.at(-1)?.[0] === control) this.queued.pop();
    this.queued.push([control, value]);
    waiting.add(this);
    flush();
  }

  /** Asks for a control's frames. */
  want(control) {
    this.wanted = control;
    waiting.add(this);
    flush();
  }

  answered(batch) {
    if (inFlight?.channel === this && batch >= inFlight.message.batch) land();
  }

  close() {
    waiting.delete(this);
    if (inFlight?.channel === this) land();
  }
}
