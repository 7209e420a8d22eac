// A phone's link to its class. It outlasts a locked screen, a change of network and a restart of the server.
import { ask } from "../core/server.js";

const SILENCE_MS = 35_000; // the server pings more than twice as often
const pause = () => new Promise((wake) => setTimeout(wake, 1000 + 1000 * Math.random())); // not all at once

/** As `ask`, but waits when it is told to slow down, and tells `onSlowed` why. */
export async function askPatiently(action, message, signal, onSlowed) {
  for (;;) {
    try {
      return await ask(`class/${action}`, message, signal);
    } catch (error) {
      if (error.status !== 429) throw error;
      onSlowed?.(error.message);
      await pause();
    }
  }
}

/** Finds the class that a code or a long key names. Codes are slowed, so one that has worked here is not sent again. */
export async function enterClass(code, onSlowed) {
  const slot = `maxent-lab.code.${code}`;
  let key;
  try {
    key = localStorage.getItem(slot);
  } catch {
    // Storage is blocked, so the code is sent each time.
  }
  const joined = await askPatiently("join", { code: key ?? code }, undefined, onSlowed);
  try {
    if (code !== joined.class) localStorage.setItem(slot, joined.class);
  } catch {
    // As above.
  }
  return joined;
}

/** Hands on each event until the stream ends, falls silent or is cut. */
async function readStream(who, hear, line) {
  const request = { method: "POST", body: JSON.stringify(who), signal: line.signal };
  let timer = setTimeout(() => line.abort(), SILENCE_MS);
  const response = await fetch(new URL("lab/class/stream", document.baseURI), request);
  const [reader, decoder] = [response.body.getReader(), new TextDecoder()];
  let rest = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    clearTimeout(timer);
    timer = setTimeout(() => line.abort(), SILENCE_MS);
    const lines = (rest + decoder.decode(part.value, { stream: true })).split("\n");
    rest = lines.pop();
    for (const each of lines) if (each.startsWith("data:")) hear(JSON.parse(each.slice(5)));
  }
}

/** Calls `hear` with each state of the class. Throws a Refusal once the class is gone. */
export async function listen(who, hear) {
  let line;
  for (const [target, name] of [
    [document, "visibilitychange"],
    [window, "online"],
  ]) {
    target.addEventListener(name, () => line.abort());
  }
  for (;;) {
    line = new AbortController();
    await readStream(who, hear, line).catch(() => {}); // whatever the cause, the next request finds it
    while (document.hidden)
      await new Promise((wake) => document.addEventListener("visibilitychange", wake, { once: true }));
    hear(await askPatiently("my-poll", who)); // so a phone that is refused a stream still follows
    await pause();
  }
}
