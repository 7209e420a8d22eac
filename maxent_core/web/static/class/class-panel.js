// A page of the teacher's console, for the class that its address names. No secret is ever drawn on the page.
import { parameters, remember, setParameters, watchAddress } from "../core/address.js";
import { el, saveFile, setText } from "../core/dom.js";
import { find, fromHtml } from "../core/html.js";
import { launched } from "../core/launch.js";
import { ask, askForFile } from "../core/server.js";
import { lectureIn, readLecture, stepLink } from "../lecture/lecture-store.js";
import { lectureEditor } from "../lecture/lectures.js";
import { storageRisk } from "../quiz/storage-risk.js";
import { storeWarning } from "./class-health.js";
import { classLinks } from "./class-list.js";
import { homeworkLink, keyButtons, showJoining } from "./links.js";
import { attempt, wire } from "./parts.js";
import { people } from "./people.js";
import { carried, forgetClass, keep, teacher, useClass } from "./teacher-keys.js";

/** @import { Taught } from "./teacher-keys.js" */

const { timeZone: zone } = Intl.DateTimeFormat().resolvedOptions();

/** The class that the address names, or else the one in use. A link that has just arrived has no code yet. */
function namedClass() {
  const named = parameters().class?.toUpperCase();
  return teacher().classes.find(({ code }) => !named || !code || code === named);
}

function risk() {
  const { node, update } = storageRisk("its copy of that link", "You would then need your own copy to get back in.");
  update(true);
  return [node];
}

/** @param {HTMLElement} place */
async function offerLecture(place) {
  const id = String(place.dataset.lecture);
  const lecture = lectureIn(await readLecture(id));
  if (lecture.steps.length) place.append(el("a.ml-button.ml-primary", { href: stepLink(id, lecture, 1) }, "Present"));
}

/** @param {Taught} taught */
function forget(taught) {
  forgetClass(taught.secret);
  if (!teacher().classes.length) keep({ key: "" }); // the next person here must not start classes
  return { go: "teach#your-class" };
}

/** @param {string} html of templates/class/panel.html */
export function create(html) {
  const node = fromHtml(html);
  const page = find(node, "[data-page-of-class]");
  /** @type {Taught} */
  let taught = namedClass() ?? { secret: "", code: "", title: "" };
  /** @type {import("./parts.js").Wiring["call"]} Each action is told the teacher's time zone. */
  async function call(action, fields) {
    const reply = await ask(`class/${action}`, { zone, ...fields, secret: taught.secret });
    return reply?.go ? { ...reply, go: carried(reply.go, taught) } : reply;
  }

  /** @type {import("./parts.js").Wiring["acts"]} */
  const acts = {
    /** A search goes in the address, and the page is asked for again. */
    look({ find: words }) {
      setParameters(["find", "page"], words ? { find: words } : {});
      passParameters();
    },
    async "put-to-the-room"({ source, token, projector, demo, unrelated }) {
      await call("poll-ask", { source, name: token });
      remember("console", { link: location.pathname + location.search, demo, unrelated });
      return { go: carried(projector, taught) };
    },
    /** The reply to the action `of` is a file, which may be large. */
    async download({ of, name }) {
      const file = await askForFile(`class/${of}`, { secret: taught.secret });
      if (!file) throw Error("The download was cut short, so nothing was saved. Try again.");
      saveFile(name, file, file.type);
    },
    async rename(fields) {
      const reply = await call("rename", fields);
      await learn();
      return reply;
    },
    forget: () => forget(taught),
    async delete() {
      await call("delete", {}).catch((error) => {
        if (error.status !== 403) throw error; // it has gone already, as when the first reply was lost
      });
      forgetClass(taught.secret);
      return { go: "teach#your-class" };
    },
  };
  /** @type {import("./parts.js").Fills} */
  const fills = {
    classes: classLinks,
    joining: (place) => showJoining(place, taught),
    link: () => homeworkLink(taught),
    key: (place) => keyButtons(place, { page: "teach", hash: `class=${taught.secret}`, owner: taught.title }),
    lectures(place) {
      lectureEditor(place, taught);
    },
    present: (place) => void offerLecture(place),
    risk,
  };
  const more = people(() => taught);
  const show = wire(node, { call, acts: { ...acts, ...more.acts }, fills: { ...fills, ...more.fills } });

  /** Asks the server whose link this is. */
  async function learn() {
    taught = { secret: taught.secret, ...(await call("about", {})) };
    useClass(taught);
    setParameters(["class"], { class: taught.code });
    drawName();
  }

  function drawName() {
    setText(find(node, "h1"), taught.title || "Your class");
    find(node, "[data-assists]").hidden = taught.teaches !== false;
    for (const tab of node.querySelectorAll("nav a")) Object.assign(tab, { search: `class=${taught.code}` });
    const tab = node.querySelector("nav [aria-current]")?.textContent;
    if (taught.title) document.title = `${tab} · ${taught.title}`;
  }

  /** A link that never worked is forgotten. One that once did is not: its class may come back. */
  async function stateOfLink() {
    if (!taught.secret) return "unknown";
    try {
      await learn();
      return "open";
    } catch (error) {
      if (/** @type {{status?: number}} */ (error).status !== 403) throw error;
      if (taught.code) return launched() ? "expired" : "lost";
      forgetClass(taught.secret);
      return "unknown";
    }
  }

  function passParameters() {
    page.dataset.with = JSON.stringify({ ...parameters(), class: undefined });
  }

  async function open() {
    drawName();
    const state = await stateOfLink();
    find(node, "nav").hidden = state !== "open";
    page.innerHTML = find(node, `template[data-state=${state}]`).innerHTML;
    passParameters();
    await show(node);
  }

  /** The projector takes the class in use, which another tab may have changed. @param {Event} event */
  function claim({ target }) {
    if (teacher().classes.some(({ secret }) => secret === taught.secret)) useClass(taught);
    const link = /** @type {Element} */ (target).closest("a");
    const isToAnother = link?.closest(".ml-switcher");
    if (link?.origin === location.origin && !link.hash && !isToAnother && !launched())
      link.href = carried(link.href, taught);
  }

  node.addEventListener("click", claim, true);
  const health = storeWarning(() => Boolean(taught.secret));
  watchAddress(
    (/** @type {boolean} */ travelled) => travelled && namedClass()?.secret !== taught.secret && location.reload(),
  );
  attempt(node, open);
  return { node: el("div.ml-stack", {}, health.node, node) };
}
