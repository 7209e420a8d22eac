// The secrets that a teacher's browser holds: the server's key, and one for each class. They arrive after
// the # of a link, which no server or log sees, and leave the address bar at once.
import { setHash } from "../core/address.js";

const STORED = "maxent-lab.teacher";
let held = { key: "", classes: [] }; // each {secret, class, code, title}; the one in use comes first

/** What this browser holds now. */
export function teacher() {
  try {
    held = JSON.parse(localStorage.getItem(STORED)) ?? held;
  } catch {
    // Storage is blocked, so they last until the page is reloaded.
  }
  return held;
}

export function keep(changes) {
  held = { ...teacher(), ...changes };
  try {
    localStorage.setItem(STORED, JSON.stringify(held));
  } catch {
    // As above.
  }
}

const others = (secret) => teacher().classes.filter((each) => each.secret !== secret);
export const useClass = (taught) => keep({ classes: [taught, ...others(taught.secret)] });
export const forgetClass = (secret) => keep({ classes: others(secret) });

/** Takes any secret out of the address. */
export function takeSecrets() {
  const [, name, value] = location.hash.match(/^#(key|class)=(.*)/) ?? [];
  if (!name) return;
  const secret = new URLSearchParams(`s=${value}`).get("s");
  setHash("");
  if (name === "key") keep({ key: secret });
  else useClass(teacher().classes.find((each) => each.secret === secret) ?? { secret, code: "", title: "" });
}
