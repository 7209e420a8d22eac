// /join/CODE and /join/KEY: a student's phone follows the class's live questions.
import { setText } from "../core/dom.js";
import { askPatiently, followStream } from "../core/server.js";
import { memory, questionCard } from "./join-card.js";
import { enterClass } from "./join-link.js";

/** @type {(selector: string) => any} A part of templates/class/join.html. */
const part = (selector) => document.querySelector(selector);
const [alert, room, place, waiting] = ["[role=alert]", "#room", "#question", ".ml-waiting"].map(part);

/** @param {string} code */
async function attend(code) {
  const joined = await enterClass(code, (why) => setText(alert, why));
  const remembered = memory(joined.class);
  let order = -1;
  /** @type {ReturnType<typeof questionCard> | undefined} */
  let card;
  setText(alert, "");
  setText(part("h1"), joined.title);
  Object.assign(part("#room a"), { href: `homework/${joined.class}`, hidden: !joined.homework });
  waiting.remove();
  room.hidden = false;

  /** @param {any} state */
  function hear(state) {
    const personal = "mine" in state;
    if (state.order < order || (state.order === order && !personal)) return;
    order = state.order;
    if (!state.poll) {
      card = undefined;
      return place.replaceChildren(waiting);
    }
    if (!card || card.poll !== state.poll) {
      card = questionCard(state, remembered);
      place.replaceChildren(card.node);
      card.node.focus();
    }
    card.update(state);
    // What is pushed is the same for everyone. Once voting is over, or has been cleared of newcomers, ask what was
    // counted for this phone.
    if (!personal && (state.stage !== "open" || state.known_only))
      askPatiently("class/my-poll", remembered.who).then(hear, () => {});
  }

  await followStream("class/stream", "class/my-poll", remembered.who, hear);
}

attend(part("main").dataset.code).catch((error) => {
  setText(part("h1"), "Join a class");
  setText(alert, error.message);
  [room.hidden, part("#code").hidden] = [true, false];
});
