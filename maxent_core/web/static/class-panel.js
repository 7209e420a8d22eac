// On /teach: start a class, show its code, and export or delete it. No secret is ever drawn on the page.
import { watchAddress } from "./address.js";
import { button, copyButton, el, saveFile, setText } from "./dom.js";
import { homeworkPart } from "./homework-panel.js";
import { warner } from "./homework-parts.js";
import { ask } from "./server.js";
import { reachable } from "./share.js";
import { storageRisk } from "./storage-risk.js";
import { forgetClass, keep, teacher, useClass } from "./teacher-keys.js";

/** Each takes the class, and gives a widget ({node, remove?}) for its card. */
const PARTS = [homeworkPart];

function startForm(attempt) {
  const title = el("input.ml-input", { maxlength: 80, placeholder: "Information theory, spring" });
  const key = el("input.ml-input", { type: "password", autocomplete: "off" });
  const keyLabel = el("label.ml-label", {}, "The server's key: maxent-lab prints a link that holds it", key);
  const onsubmit = (event) => {
    event.preventDefault();
    attempt(async () => {
      useClass(await ask("class/start", { key: key.value || teacher().key, title: title.value }));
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

async function joining({ code }) {
  const { link, warning, qr } = await reachable(new URL(`join/${code}`, document.baseURI).href);
  const words = el(
    "div.ml-stack",
    {},
    el("p", {}, "Students open"),
    el("code", {}, link),
    el("p.ml-join-code", {}, code),
  );
  return el(
    "div.ml-joining",
    {},
    qr && el("img", { src: qr, alt: "A QR code of the address" }),
    words,
    el("p.ml-warning", {}, warning),
  );
}

function classCard(taught, attempt) {
  const { secret, code } = taught;
  const hiddenLink = el("span.ml-unseen", { "aria-hidden": true });
  const address = reachable(new URL("teach", document.baseURI).href); // the secret is no part of that request
  const copy = copyButton("Copy the secret teacher link", async () => {
    setText(hiddenLink, `${(await address).link}#class=${secret}`);
    setTimeout(setText, 100, hiddenLink, "");
    return hiddenLink;
  });
  const download = async () =>
    saveFile(`class-${code}.json`, JSON.stringify(await ask("class/export", { secret })), "application/json");
  const erase = async () => {
    await ask("class/delete", { secret });
    forgetClass(secret);
  };
  const forget = () => {
    forgetClass(secret);
    if (!teacher().classes.length) keep({ key: "" }); // the next person here must not start classes
  };
  const asking = (shown) => () => sure.toggleAttribute("hidden", !shown);
  const sure = el(
    "div.ml-row",
    { hidden: true },
    "Delete this class and every answer in it, for good?",
    button("Yes, delete it", () => attempt(erase)),
    button("Keep it", asking(false)),
  );
  const tools = el(
    "div.ml-row",
    {},
    copy,
    button("Export the class", () => attempt(download)),
    button("Forget it on this computer", () => attempt(forget)),
    button("Delete the class", asking(true)),
  );
  const advice = el(
    "p.ml-hint",
    {},
    "Keep the teacher link somewhere safe. It is the only way in from another browser, and it cannot be made again.",
  );
  const risk = storageRisk("its copy of that link", "You would then need your own copy to get back in.");
  risk.update(true);
  const [heading, parts] = [el("h3", {}, taught.title), PARTS.map((part) => part(taught))];
  joining(taught).then((shown) => heading.after(shown));
  const node = el(
    "section.ml-class.ml-stack",
    {},
    heading,
    ...parts.map((part) => part.node),
    tools,
    sure,
    advice,
    risk.node,
    hiddenLink,
  );
  return { node, secret, remove: () => parts.map((part) => part.remove?.()) };
}

export function create() {
  const { warning, attempt: warnIfFailing } = warner();
  const [place, choices] = [el("div"), el("div.ml-row")];
  const form = startForm(attempt);
  let card;

  async function attempt(work) {
    await warnIfFailing(work);
    draw();
  }

  function draw() {
    const [current, ...rest] = teacher().classes.filter(({ code }) => code);
    form.update();
    choices.replaceChildren(
      ...rest.map((each) => button(`Switch to ${each.title}`, () => attempt(() => useClass(each)))),
    );
    if (card?.secret === current?.secret) return;
    card?.remove();
    card = current && classCard(current, attempt);
    place.replaceChildren(...(card ? [card.node] : []));
  }

  /** A key or a teacher link that no longer works is forgotten, with the reason. */
  async function check() {
    const { key, classes } = teacher();
    const dropping = (forget) => (error) => {
      if (error.status === 403) forget();
      throw error;
    };
    if (key)
      await ask("class/check-store", { key })
        .catch(dropping(() => keep({ key: "" })))
        .catch((error) => {
          if (error.status !== 403 || !classes.length) throw error; // a class goes on without the key
        });
    for (const { secret } of classes.slice(0, 1)) {
      useClass({ secret, ...(await ask("class/about", { secret }).catch(dropping(() => forgetClass(secret)))) });
    }
  }

  draw();
  attempt(check);
  const unwatch = watchAddress((travelled) => travelled && attempt(check));
  return {
    node: el("div.ml-stack", {}, warning, place, choices, form.node),
    remove() {
      unwatch();
      card?.remove();
    },
  };
}
