// Says which parts of a link could not be used, and saves the learner's place in the course.

import { recordPlace } from "../quiz/progress.js";
import { parameters, setParameters, watchAddress } from "./address.js";
import { button, el } from "./dom.js";
import { LIMITS } from "./limits.js";
import { ask } from "./server.js";

const MOST_SHOWN = 5;
const LONGEST_CHECKED = LIMITS.LINK_TEXT_CHARACTERS + 1; // enough to be refused
const SAVE_MS = 300;
const clipped = (text) => (text.length > 60 ? `${text.slice(0, 60)}…` : text);

export function create({ page, saved }) {
  const node = el("p.ml-warning.ml-toast", { role: "status" });
  let unusable = []; // [name, value, reason]
  let saving;

  async function check() {
    const entries = Object.entries(parameters()).slice(0, LIMITS.MESSAGE_PARAMETERS);
    const query = Object.fromEntries(entries.map(([name, value]) => [name, value.slice(0, LONGEST_CHECKED)]));
    const reasons = entries.length ? await ask("link", { name: page, query }).catch(() => ({})) : {};
    unusable = entries.filter(([name]) => Object.hasOwn(reasons, name)).map((entry) => [...entry, reasons[entry[0]]]);
    const lines = unusable.slice(0, MOST_SHOWN);
    node.replaceChildren(
      ...(lines.length ? ["Part of this link could not be used, so the default is shown."] : []),
      ...lines.flatMap(([name, value, why]) => [" ", el("code", {}, clipped(`${name}=${value}`)), ` ${why} `]),
      ...(lines.length ? [button("Dismiss", clear)] : []),
    );
  }

  /** The learner's first change clears the link of what could not be used. */
  function clear() {
    const names = unusable.filter(([name, value]) => parameters()[name] === value).map(([name]) => name);
    unusable = [];
    node.replaceChildren();
    if (names.length) setParameters(names);
  }

  function follow(travelled) {
    if (travelled) check();
    else clear();
    clearTimeout(saving);
    const search = String(new URLSearchParams(parameters()));
    if (saved && !parameters().present)
      saving = setTimeout(recordPlace, travelled ? 0 : SAVE_MS, page, search && `?${search}`);
  }

  follow(true);
  return { node, remove: watchAddress(follow) };
}
