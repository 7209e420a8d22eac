// Every request to the server goes through `ask`. The server keeps no state, so asking twice is safe.
import { el } from "./dom.js";

const RETRY_MS = [300, 1000, 2000, 4000]; // the last is repeated
const AWAY = [408, 502, 503, 504]; // a message that stalled, a proxy with no copy to ask, or a copy that is too busy
const notice = el("p.ml-offline", { role: "status" });
let failing = 0;

/** The server understood, and said no. The message is its reason. */
export class Refusal extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

function countFailing(change) {
  failing += change;
  if (!notice.isConnected) document.body.append(notice);
  notice.textContent = failing ? "The course's server is not answering. Your work is kept. Trying again…" : "";
}

/** The reply, or undefined if the server could not be reached. */
async function attempt(service, body, signal) {
  const url = new URL(`lab/${service}`, document.baseURI);
  let response, text;
  try {
    response = await fetch(url, { method: "POST", body, signal });
    text = await response.text();
  } catch {
    return undefined;
  }
  if (response.ok) return JSON.parse(text);
  if (AWAY.includes(response.status)) return undefined;
  const ours = response.headers.get("Content-Type") === "application/json";
  const cause = ours ? JSON.parse(text).error : `The server could not answer that (error ${response.status}).`;
  throw new Refusal(cause, response.status);
}

/** Sends `message`, or a file, until the server replies. Throws a Refusal. Never settles once `signal` aborts. */
export async function ask(service, message, signal) {
  const body = message instanceof Blob ? message : JSON.stringify(message);
  let tries = 0;
  try {
    while (!signal?.aborted) {
      const reply = await attempt(service, body, signal);
      if (signal?.aborted) break;
      if (reply !== undefined) return reply;
      if (++tries === 1) countFailing(1);
      await new Promise((wake) => setTimeout(wake, RETRY_MS[Math.min(tries, RETRY_MS.length) - 1]));
    }
  } finally {
    if (tries) countFailing(-1);
  }
  return new Promise(() => {});
}

/** For printing, which takes the page as it stands and waits for no promise. Undefined if there is no answer. */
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

const answers = new Map();

/** For a service whose answer never changes. */
export function askOnce(service) {
  if (!answers.has(service)) answers.set(service, ask(service, {}));
  return answers.get(service);
}
