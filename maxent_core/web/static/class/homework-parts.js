// What the teacher's and the students' sides of homework share.
import { button, el, setText } from "../core/dom.js";
import { ask } from "../core/server.js";

const BUSY_MS = 1000;
const LOCAL_TIME = {
  weekday: "short",
  day: "numeric",
  month: "short",
  year: "numeric",
  hour: "numeric",
  minute: "2-digit",
  timeZoneName: "short",
};

export const dueWords = (due) =>
  due ? `Due ${new Date(due * 1000).toLocaleString(undefined, LOCAL_TIME)}` : "No due time";
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
/** A class's link holds its long key, which unlike its code is never slowed. `page` is "join" or "homework". */
export const classLink = (page, taught) => new URL(`${page}/${taught.class ?? taught.code}`, document.baseURI).href;

/** Unlike randomUUID, this works over plain HTTP. */
export const randomToken = () =>
  [...crypto.getRandomValues(new Uint8Array(20))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

/** Runs one of the class's actions, and waits if it is told to slow down. */
export async function askClass(action, fields) {
  try {
    return await ask(`class/${action}`, fields);
  } catch (error) {
    if (error.status !== 429) throw error;
    await new Promise((wake) => setTimeout(wake, BUSY_MS));
    return askClass(action, fields);
  }
}

/** A warning, and `attempt(work)`, which puts there the reason that some work failed. */
export function warner() {
  const warning = el("p.ml-warning", { role: "alert" });
  async function attempt(work) {
    setText(warning, "");
    try {
      await work();
    } catch (error) {
      setText(warning, error.message);
    }
  }
  return { warning, attempt };
}

/** Asks, under `place`, before doing what cannot be undone. `offers` are buttons for what to do first. */
export function confirmIn(place, question, yes, work, offers = []) {
  const opener = document.activeElement;
  const close = () => {
    place.replaceChildren();
    opener.focus();
  };
  const agree = () => {
    close();
    return work();
  };
  const no = button("Cancel", close);
  const row = el(
    "div.ml-row",
    { role: "group", "aria-label": question },
    el("p", {}, question),
    ...offers,
    button(yes, agree),
    no,
  );
  place.replaceChildren(row);
  no.focus();
}
