// "Ask the room": a dialog in which to choose one of the course's questions, or type one.
import { button, el } from "../core/dom.js";
import { randomToken } from "./forms.js";
import { attempt, wire } from "./parts.js";
import { picture } from "./picture.js";

/**
 * @param {object | null} step the lecture step's question
 * @param {import("./parts.js").Wiring["call"]} call
 * @param {() => Promise<void>} onAsked
 */
export function openPicker(step, call, onAsked) {
  const name = randomToken(); // whatever is pressed, and however often, one opening of this asks one question
  const cancel = button("Cancel", close, ".ml-quiet");
  const place = el("div.ml-stack", {}, el("p.ml-warning", { role: "alert" }));
  const content = el("div.ml-stack", {}, el("div.ml-row", {}, el("h2", {}, "Ask the room"), cancel), place);
  const dialog = el(
    "dialog.ml-widget.ml-share.ml-live-picker",
    { "aria-label": "Ask the room", onclose: close },
    content,
  );
  const asks = (/** @type {string} */ action) => (/** @type {object} */ fields) =>
    call(action, { ...fields, name })
      .then(onAsked)
      .then(close);
  const acts = { "poll-ask": asks("poll-ask"), "poll-ask-typed": asks("poll-ask-typed") };
  const show = wire(dialog, { call, acts, fills: { picture } });

  function close() {
    dialog.close();
    dialog.remove();
  }

  document.body.append(dialog);
  dialog.showModal();
  const lesson = location.pathname.split("/").pop();
  attempt(place, async () => show(place, (await call("poll-picker", { step, lesson })).html));
}
