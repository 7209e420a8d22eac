// /join, /join/CODE and /join/KEY: a student's phone. It says that an answer is in only once the server has stored it.
import { el, setText } from "../core/dom.js";
import { formFor, rich } from "./join-forms.js";
import { askPatiently, enterClass, listen } from "./join-link.js";

const [main, heading] = [document.querySelector("main"), document.querySelector("h1")];
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** What this browser keeps about a class: its random name, and an answer that is not stored yet. */
function memory(classId) {
  const key = `maxent-lab.join.${classId}`;
  const held = { device: crypto.getRandomValues(new Uint32Array(4)).join("-").padEnd(16, "-"), sequence: 0 };
  function keep(changes) {
    Object.assign(held, changes);
    try {
      localStorage.setItem(key, JSON.stringify(held));
    } catch {
      // Storage is blocked, so it lasts until the page is reloaded.
    }
  }
  try {
    keep(JSON.parse(localStorage.getItem(key)));
  } catch {
    // As above.
  }
  return { held, keep };
}

function questionCard({ poll, round, question }, who, { held, keep }) {
  let [state, mine, sending, refusal] = [{}, undefined, undefined, ""]; // `mine` is undefined until it is known
  const weigh = (given) =>
    state.stage === "open" ? askPatiently("weigh-sketch", { ...who, given }).catch((error) => error.message) : "";
  const input = formFor(question, weigh);
  const draft = () => (held.draft?.poll === poll ? held.draft : undefined);
  const [status, truth] = [el("p.ml-status", { role: "status" }), el("div.ml-truth", { "aria-live": "polite" })];
  const button = el("button", { hidden: Boolean(question.options) }, "Send");
  const prompt = rich("legend", question.prompt);
  const fields = el("fieldset.ml-stack", {}, prompt, input.node, button);
  const again = round > 1 && el("p.ml-soft", {}, `Round ${round}: talk it over, then answer again.`);
  const node = el("form.ml-stack", { tabindex: -1, oninput, onsubmit }, again, fields, status, truth);

  function oninput() {
    refusal = "";
    keep({ draft: { poll, given: input.get() } });
    if (question.options) node.requestSubmit();
    else draw();
  }

  function onsubmit(event) {
    event.preventDefault();
    const sequence = Math.max(Date.now(), held.sequence + 1, (mine?.sequence ?? 0) + 1);
    keep({ sequence, draft: { poll, given: input.get(), sequence } });
    send(draft());
  }

  async function send(vote) {
    sending?.abort();
    [sending, refusal] = [new AbortController(), ""];
    draw();
    try {
      mine = await askPatiently("vote", { ...who, ...vote }, sending.signal);
      if (draft() === vote) keep({ draft: undefined });
    } catch (error) {
      refusal = error.message;
    }
    sending = undefined;
    draw();
  }

  function words() {
    if (sending) return "Sending…";
    if (state.stage !== "open") {
      if (mine === undefined) return "Voting has closed.";
      return `Voting has closed. ${mine ? "The answer shown here was counted." : "No answer of yours was counted."}`;
    }
    if (refusal) return refusal;
    if (!mine) return "";
    const changed = draft() && !same(draft().given, mine.given);
    return changed
      ? "Send again to change your answer."
      : "✓ Your answer is in. You can change it until voting closes.";
  }

  function draw() {
    fields.disabled = state.stage !== "open";
    if (mine !== undefined && (fields.disabled || !draft()) && !same(input.get(), mine?.given)) input.set(mine?.given);
    setText(status, words());
  }

  input.set(draft()?.given);
  if (draft()?.sequence) send(draft()); // it was on its way when the page was closed
  return {
    node,
    poll,
    update(next) {
      state = next;
      if ("mine" in next && (next.mine?.sequence ?? 0) >= (mine?.sequence ?? 0)) mine = next.mine;
      if (next.truth && "mine" in next && !truth.firstChild) {
        truth.append(rich("strong", next.truth.answer), rich("div", next.feedback ?? ""), rich("div", next.truth.why));
      }
      draw();
    },
  };
}

async function attend(code) {
  const slowed = main.appendChild(el("p", { role: "alert" }));
  const joined = await enterClass(code, (why) => setText(slowed, why));
  slowed.remove();
  const remembered = memory(joined.class);
  const who = { class: joined.class, device: remembered.held.device };
  const waiting = el("p.ml-waiting", { role: "status" }, "You are in. The next question will appear here.");
  const place = el("div");
  let [order, card] = [-1, undefined];
  setText(heading, joined.title);
  main.append(place, joined.homework ? el("a", { href: `homework/${joined.class}` }, "Homework for this class") : "");

  function hear(state) {
    const personal = "mine" in state;
    if (state.order < order || (state.order === order && !personal)) return;
    order = state.order;
    if (!state.poll) {
      card = undefined;
      return place.replaceChildren(waiting);
    }
    if (card?.poll !== state.poll) {
      card = questionCard(state, who, remembered);
      place.replaceChildren(card.node);
      card.node.focus();
    }
    card.update(state);
    // What is pushed is the same for everyone. Once voting is over, or has been cleared of newcomers, ask what was
    // counted for this phone.
    if (!personal && (state.stage !== "open" || state.known_only)) askPatiently("my-poll", who).then(hear, () => {});
  }

  await listen(who, hear);
}

function askForCode(typed, cause) {
  const box = el("input.ml-code", { value: typed, required: true, autocomplete: "off", autocapitalize: "characters" });
  const onsubmit = (event) => {
    event.preventDefault();
    location.assign(new URL(`join/${box.value.toUpperCase().replace(/[^A-Z0-9]/g, "")}`, document.baseURI));
  };
  const label = el("label.ml-stack", {}, "The code on the screen", box);
  const form = el("form.ml-stack", { onsubmit }, label, el("button", {}, "Join"), el("p", { role: "alert" }, cause));
  setText(heading, "Join a class");
  main.replaceChildren(heading, form);
}

const code = location.pathname.slice(new URL("join/", document.baseURI).pathname.length).replaceAll("/", "");
if (code) attend(code).catch((error) => askForCode(code.length > 8 ? "" : code, error.message));
else askForCode("", "");
