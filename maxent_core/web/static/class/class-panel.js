// On /teach: start a class, show its code, and export or delete it. No secret is ever drawn on the page.
import { watchAddress } from "../core/address.js";
import { button, copyButton, el, saveFile } from "../core/dom.js";
import { dropDrafts, keepDraft } from "../core/drafts.js";
import { ask } from "../core/server.js";
import { networkChoice } from "../demo/network-choice.js";
import { reachable } from "../demo/share.js";
import { storageRisk } from "../quiz/storage-risk.js";
import { storeWarning } from "./class-health.js";
import { keyButtons } from "./class-key.js";
import { homeworkPart } from "./homework-panel.js";
import { classLink, confirmIn, randomToken, warner } from "./homework-parts.js";
import { forgetClass, keep, teacher, useClass } from "./teacher-keys.js";

const NOT_HERE =
  "This server does not have that class. It was deleted, or the server was started with another database. Its link stays in this browser until you forget it.";

/** Each takes the class, and gives a widget ({node, remove?}) for its card. */
const PARTS = [homeworkPart];

function startForm(attempt) {
  const title = el("input.ml-input", { maxlength: 80, placeholder: "Information theory, spring" });
  keepDraft(title, "new-class");
  const key = el("input.ml-input", { type: "password", autocomplete: "off" });
  const keyLabel = el("label.ml-label", {}, "The server's key: maxent-lab prints a link that holds it", key);
  let secret = randomToken(); // a retry repeats it, and starts nothing more
  const onsubmit = (event) => {
    event.preventDefault();
    return attempt(async () => {
      useClass(await ask("class/start", { key: key.value || teacher().key, title: title.value, secret }));
      secret = randomToken();
      dropDrafts("new-class");
      if (key.value) keep({ key: key.value });
      event.target.reset();
    });
  };
  const start = el("div", {}, el("button.ml-button.ml-primary", {}, "Start a class"));
  const node = el(
    "form.ml-stack",
    { onsubmit },
    el("label.ml-label", {}, "A name for the class", title),
    keyLabel,
    start,
  );
  return { node, update: () => keyLabel.toggleAttribute("hidden", Boolean(teacher().key)) };
}

async function showJoining(place, taught) {
  const found = await reachable(classLink("join", taught));
  const long = el("span.ml-unseen", { "aria-hidden": true }, found.link);
  const words = el(
    "div.ml-stack",
    {},
    el("p", {}, "Students scan this, or open"),
    el("code", {}, found.link.replace(/\w+$/, taught.code)),
    el("p.ml-join-code", {}, taught.code),
    el(
      "div",
      {},
      copyButton("Copy the join link", () => long),
      long,
    ),
  );
  place.replaceChildren(
    found.qr ? el("img", { src: found.qr, alt: "A QR code of the address" }) : "",
    words,
    el("p.ml-warning", {}, found.warning),
    networkChoice(found, () => showJoining(place, taught)),
  );
}

/** The reply may be large, so it goes to the file unread. One that is cut short is not saved. */
async function download({ secret, code }) {
  const request = { method: "POST", body: JSON.stringify({ secret }) };
  const broken = () => Promise.reject(Error("The export was cut short, so nothing was saved. Try again."));
  const reply = await fetch(new URL("lab/class/export", document.baseURI), request).catch(broken);
  if (!reply.ok) throw Error((await reply.json().catch(broken)).error);
  saveFile(`class-${code}.json`, await reply.blob().catch(broken), "application/json");
}

function classCard(taught, attempt) {
  const { secret, title } = taught;
  const key = { name: "the secret teacher link", page: "teach", hash: `class=${secret}`, owner: title };
  const sure = el("div.ml-hw-sure");
  const erase = async () => {
    await ask("class/delete", { secret }).catch((error) => {
      if (error.status !== 403) throw error; // it has gone already, as when the first reply was lost
    });
    forgetClass(secret);
  };
  const forget = () => {
    forgetClass(secret);
    if (!teacher().classes.length) keep({ key: "" }); // the next person here must not start classes
  };
  const forgetting = "Once it is forgotten here, only the teacher link opens this class and its marks. Save it first.";
  const deleting = "Delete this class and every answer in it, for good?";
  const tools = el(
    "div.ml-row",
    {},
    button("Export the class", () => attempt(() => download(taught))),
    button("Forget it on this computer", () =>
      confirmIn(sure, forgetting, "I have the link: forget it", () => attempt(forget), keyButtons(key)),
    ),
    button("Delete the class", () => confirmIn(sure, deleting, "Yes, delete it", () => attempt(erase))),
  );
  const advice = el(
    "p.ml-hint",
    {},
    "Keep the teacher link somewhere safe. It is the only way in from another browser, and it cannot be made again.",
  );
  const risk = storageRisk("its copy of that link", "You would then need your own copy to get back in.");
  risk.update(true);
  const [joining, parts] = [el("div.ml-joining"), PARTS.map((part) => part(taught))];
  showJoining(joining, taught);
  const node = el(
    "section.ml-class.ml-stack",
    {},
    el("h3", {}, title),
    joining,
    ...parts.map((part) => part.node),
    advice,
    el("div.ml-row", {}, ...keyButtons(key)),
    risk.node,
    tools,
    sure,
  );
  return { node, taught, remove: () => parts.map((part) => part.remove?.()) };
}

export function create() {
  const { warning, attempt: warnIfFailing } = warner();
  const [place, choices] = [el("div"), el("div.ml-row")];
  const form = startForm(attempt);
  const health = storeWarning(
    () => Boolean(teacher().key || teacher().classes.length),
    () => attempt(check),
  );
  let card;

  async function attempt(work) {
    await warnIfFailing(work);
    draw();
  }

  function draw() {
    const [current, ...rest] = teacher().classes.filter(({ code }) => code);
    form.update();
    choices.replaceChildren(...rest.map((each) => button(`Switch to ${each.title}`, () => switchTo(each))));
    if (card?.taught.secret === current?.secret && card?.taught.class === current?.class) return;
    card?.remove();
    card = current && classCard(current, attempt);
    place.replaceChildren(...(card ? [card.node] : []));
  }

  function switchTo(taught) {
    useClass(taught);
    draw();
    attempt(check);
  }

  /** A server's key that no longer works is forgotten. A link that once worked is not: its class may come back. */
  async function check() {
    const { key, classes } = teacher();
    if (key)
      await ask("class/check-store", { key }).catch((error) => {
        if (error.status === 403) keep({ key: "" });
        if (!classes.length) throw error; // a class goes on without the key
      });
    for (const { secret, code } of classes.slice(0, 1)) {
      const about = await ask("class/about", { secret }).catch((error) => {
        if (error.status === 403 && !code) forgetClass(secret);
        throw error.status === 403 && code ? Error(NOT_HERE) : error;
      });
      keep({ classes: teacher().classes.map((each) => (each.secret === secret ? { secret, ...about } : each)) });
    }
  }

  draw();
  attempt(check);
  const unwatch = watchAddress((travelled) => travelled && attempt(check));
  return {
    node: el("div.ml-stack", {}, health.node, warning, place, choices, form.node),
    remove() {
      unwatch();
      health.remove();
      card?.remove();
    },
  };
}
