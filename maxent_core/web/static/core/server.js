// Every request to the server goes through here. The server keeps no state, so asking twice is safe.
import { el } from "./dom.js";

const RETRY_MS = [300, 1000, 2000, 4000]; // the last is repeated
const AWAY = [408, 502, 503, 504]; // a message that stalled, a proxy with no copy to ask, or a copy that is too busy
const SLOW_DOWN = 429;
const SILENCE_MS = 35_000; // a stream is pinged more than twice as often
const notice = el("p.ml-offline", { role: "status" });
let failing = 0;

const sleep = (/** @type {number} */ ms) => new Promise((wake) => setTimeout(wake, ms));
const staggeredPause = () => sleep(1000 + 1000 * Math.random()); // so that a room does not ask all at once

/** The server understood, and said no. The message is its reason. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** @param {number} change */
function countFailing(change) {
  failing += change;
  if (!notice.isConnected) document.body.append(notice);
  notice.textContent = failing ? "The course's server is not answering. Your work is kept. Trying again…" : "";
}

/** @type {(service: string, message: object, signal?: AbortSignal) => Promise<Response>} */
function post(service, message, signal) {
  const body = message instanceof Blob ? message : JSON.stringify(message);
  return fetch(new URL(`lab/${service}`, document.baseURI), { method: "POST", body, signal });
}

/** @type {(response: Response, text: string) => Refusal} */
function refusalIn({ headers, status }, text) {
  const ours = headers.get("Content-Type") === "application/json";
  return new Refusal(ours ? JSON.parse(text).error : `The server could not answer that (error ${status}).`, status);
}

/**
 * The reply, or undefined if the server could not be reached.
 * @type {(service: string, message: object, signal?: AbortSignal) => Promise<unknown>}
 */
async function attempt(service, message, signal) {
  let response, text;
  try {
    response = await post(service, message, signal);
    text = await response.text();
  } catch {
    return undefined;
  }
  if (response.ok) return JSON.parse(text);
  if (AWAY.includes(response.status)) return undefined;
  throw refusalIn(response, text);
}

/**
 * Sends `message`, or a file, until the server replies. Throws a Refusal. Never settles once `signal` aborts.
 * @type {(service: string, message: object, signal?: AbortSignal) => Promise<any>}
 */
export async function ask(service, message, signal) {
  let tries = 0;
  try {
    while (!signal?.aborted) {
      const reply = await attempt(service, message, signal);
      if (signal?.aborted) break;
      if (reply !== undefined) return reply;
      if (++tries === 1) countFailing(1);
      await sleep(RETRY_MS[Math.min(tries, RETRY_MS.length) - 1]);
    }
  } finally {
    if (tries) countFailing(-1);
  }
  return new Promise(() => {});
}

/**
 * As `ask`, but waits when it is told to slow down, and tells `onSlowed` why.
 * @type {(service: string, message: object, signal?: AbortSignal, onSlowed?: (why: string) => void) => Promise<any>}
 */
export async function askPatiently(service, message, signal, onSlowed) {
  for (;;) {
    try {
      return await ask(service, message, signal);
    } catch (error) {
      if (!(error instanceof Refusal && error.status === SLOW_DOWN)) throw error;
      onSlowed?.(error.message);
      await staggeredPause();
    }
  }
}

/** @type {Map<string, Promise<any>>} */
const answers = new Map();

/**
 * For a service whose answer never changes.
 * @param {string} service
 */
export function askOnce(service) {
  const answer = answers.get(service) ?? ask(service, {});
  answers.set(service, answer);
  return answer;
}

/**
 * One try at a reply that may be large, so it is left unread. Throws a Refusal.
 * @type {(service: string, message: object) => Promise<Blob | undefined>} undefined if it was cut short
 */
export async function askForFile(service, message) {
  const response = await post(service, message).catch(() => undefined);
  const file = await response?.blob().catch(() => undefined);
  if (response && file && !response.ok) throw refusalIn(response, await file.text());
  return file;
}

/**
 * One try at the JSON at `path`, from the site's root.
 * @type {(path: string) => Promise<any>} undefined if there is no answer
 */
export const lookUp = (path) =>
  fetch(new URL(path, document.baseURI))
    .then((response) => response.json())
    .catch(() => undefined);

/**
 * For printing, which takes the page as it stands and waits for no promise. Undefined if there is no answer.
 * @param {string | URL} url
 * @param {string} [body]
 */
export function fetchNow(url, body) {
  const request = new XMLHttpRequest();
  request.open(body ? "POST" : "GET", url, false);
  try {
    request.send(body);
  } catch {
    return undefined;
  }
  return request.status === 200 ? request.responseText : undefined;
}

/**
 * Hands on each event until the stream ends, falls silent or is cut.
 * @type {(service: string, message: object, hear: (event: any) => void, line: AbortController) => Promise<void>}
 */
async function readStream(service, message, hear, line) {
  let timer = setTimeout(() => line.abort(), SILENCE_MS);
  const { body } = await post(service, message, line.signal);
  if (!body) return;
  const [reader, decoder] = [body.getReader(), new TextDecoder()];
  let rest = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    clearTimeout(timer);
    timer = setTimeout(() => line.abort(), SILENCE_MS);
    const lines = (rest + decoder.decode(part.value, { stream: true })).split("\n");
    rest = lines.pop() ?? "";
    for (const each of lines) if (each.startsWith("data:")) hear(JSON.parse(each.slice(5)));
  }
}

/**
 * Calls `hear` with each event of the service `stream`, through a locked screen, a change of network and a restart
 * of the server. After each break it asks `catchUp`, so a phone that is refused a stream still follows.
 * Throws the Refusal of `catchUp`.
 * @type {(stream: string, catchUp: string, message: object, hear: (event: any) => void) => Promise<never>}
 */
export async function followStream(stream, catchUp, message, hear) {
  let line = new AbortController();
  document.addEventListener("visibilitychange", () => line.abort());
  addEventListener("online", () => line.abort());
  for (;;) {
    await readStream(stream, message, hear, line).catch(() => {}); // whatever the cause, the next request finds it
    while (document.hidden)
      await new Promise((wake) => document.addEventListener("visibilitychange", wake, { once: true }));
    hear(await askPatiently(catchUp, message));
    await staggeredPause();
    line = new AbortController();
  }
}
