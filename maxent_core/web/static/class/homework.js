// The students' homework page. A student is whoever holds a secret, which this browser made at sign-up or took
// from behind the # of a personal link. It is never drawn on the page.
import { parameters, setHash, watchAddress } from "../core/address.js";
import { button, el, setText } from "../core/dom.js";
import { dropDrafts, keepDraft } from "../core/drafts.js";
import { keyButtons } from "./class-key.js";
import { paper, standing } from "./homework-paper.js";
import { askClass, confirmIn, randomToken, warner } from "./homework-parts.js";
import { enterClass } from "./join-link.js";

const held = new Map(); // stands in for localStorage where that is blocked
const slot = (id) => `maxent-lab.student.${id}`;

function keptSecret(id) {
  try {
    return localStorage.getItem(slot(id)) ?? held.get(id);
  } catch {
    return held.get(id);
  }
}

function keepSecret(id, secret) {
  held.set(id, secret);
  try {
    localStorage.setItem(slot(id), secret);
  } catch {
    // `held` has it until the page is reloaded.
  }
  return secret;
}

function takeLinkedSecret() {
  const secret = location.hash.match(/^#me=(.*)/)?.[1];
  if (secret !== undefined) setHash("");
  return secret;
}

/** The student who has these credentials, if there is one. */
const studentWith = (credentials) =>
  askClass("homework-mine", credentials).catch((error) => {
    if (![400, 404, 422].includes(error.status)) throw error;
  });

function signUpForm(closed, signUp) {
  if (closed) return el("p", {}, "Sign-ups for this class are closed. Open your personal link, or ask your teacher.");
  const name = el("input.ml-input", { required: true, maxlength: 80, autocomplete: "name" });
  keepDraft(name, "sign-up");
  const onsubmit = (event) => {
    event.preventDefault();
    return signUp(name.value);
  };
  return el(
    "form.ml-card.ml-stack",
    { onsubmit },
    el("label.ml-label", {}, "Your name, as your teacher knows it", name),
    el(
      "p.ml-hint",
      {},
      "Names are not verified. Your teacher sees the name that you give, with your answers and marks.",
    ),
    el("div", {}, el("button.ml-button.ml-primary", {}, "Start")),
    el(
      "p.ml-hint",
      {},
      "Already started on another device? Open your personal link instead, and your answers come too.",
    ),
  );
}

const saving = ({ class: id, device }, { name }, link = "my personal link") =>
  keyButtons({ name: link, page: `homework/${id}`, hash: `me=${device}`, owner: name });

function personalLink(credentials, student, signOut) {
  const sure = el("div.ml-hw-sure");
  const question = "Once you sign out, only your personal link brings your answers back. Save it first.";
  const leave = () => confirmIn(sure, question, "I have the link: sign out", signOut, saving(credentials, student));
  const advice = "Keep your personal link, to carry on from another device. Anyone who has it can answer as you.";
  return el(
    "div.ml-hw-foot.ml-stack",
    {},
    el("p.ml-hint", {}, advice),
    el("div.ml-row", {}, ...saving(credentials, student), button("Sign out", leave)),
    sure,
  );
}

/** A browser holds one student of a class, and may hold their only key. */
function switching(credentials, student, other, choose) {
  const [here, there] = [student, other].map(({ name, id }) => `${name} (${id})`);
  const risk = `This browser is signed in as ${here}. After a switch, only their personal link brings their answers back, so save it first.`;
  return el(
    "div.ml-card.ml-stack",
    {},
    el("h2", { tabindex: -1 }, `That link is for ${there}`),
    el("p", {}, risk),
    el("div.ml-row", {}, ...saving(credentials, student, `the link of ${student.name}`)),
    el(
      "div.ml-row",
      {},
      button(`Stay as ${here}`, () => choose(false), ".ml-primary"),
      button(`Switch to ${there}`, () => choose(true)),
    ),
  );
}

function homeworkList(homeworks, home) {
  const item = (homework) =>
    el("a.ml-next", { href: `${home}&set=${homework.id}` }, el("strong", {}, homework.title), standing(homework));
  const items = homeworks.length ? homeworks.map(item) : [el("p", {}, "No homework is set just now.")];
  return { node: el("div.ml-stack", {}, el("h2", { tabindex: -1 }, "Your homework"), ...items) };
}

export function create() {
  const { warning, attempt } = warner();
  const [who, place] = [el("p"), el("div.ml-stack")];
  let shown;

  function show(view, ...nodes) {
    const first = !place.firstChild;
    shown?.remove?.();
    shown = view;
    place.replaceChildren(...nodes.filter(Boolean));
    if (!first) place.querySelector("h2, input")?.focus();
  }

  function showWork(credentials, student) {
    const { homeworks } = student;
    const home = `homework?${new URLSearchParams({ class: credentials.class })}`;
    const chosen = homeworks.length === 1 ? homeworks[0] : homeworks.find(({ id }) => id === parameters().set);
    const view = chosen ? paper(credentials, student.id, chosen) : homeworkList(homeworks, home);
    const back = chosen && homeworks.length > 1 && el("p", {}, el("a", { href: home }, "All your homework"));
    const signOut = () => become(credentials.class, randomToken());
    show(view, back, view.node, personalLink(credentials, student, signOut));
  }

  function become(id, secret) {
    keepSecret(id, secret);
    return attempt(load);
  }

  async function load() {
    const [linked, code] = [takeLinkedSecret(), parameters().class];
    if (!code) throw Error("This address names no class. Open the homework link that your teacher gave you.");
    const { class: id, title, closed } = await enterClass(code, (why) => setText(who, why));
    const credentials = { class: id, device: keptSecret(id) ?? keepSecret(id, randomToken()) };
    const student = await studentWith(credentials);
    who.replaceChildren(el("strong", {}, el("bdi", {}, title)));
    if (linked !== undefined && linked !== credentials.device) {
      const other = await studentWith({ class: id, device: linked });
      const choose = (switches) => become(id, switches ? linked : credentials.device);
      if (other) return student ? show(null, switching(credentials, student, other, choose)) : choose(true);
    }
    if (linked !== undefined && !(student && linked === credentials.device))
      setText(warning, "That personal link is no one's in this class. Check that it was copied whole.");
    if (student) {
      who.append(" · You are ", el("bdi", {}, student.name), `, with the ID ${student.id}.`);
      return showWork(credentials, student);
    }
    const signUp = async (name) => {
      await askClass("homework-sign-up", { ...credentials, name });
      dropDrafts("sign-up");
      await load();
    };
    show(
      null,
      signUpForm(closed, (name) => attempt(() => signUp(name))),
    );
  }

  attempt(load);
  watchAddress((travelled) => travelled && attempt(load));
  return { node: el("div.ml-hw.ml-stack", {}, who, warning, place) };
}
