// Brings a page to life as Streamlit draws it: widgets, mathematics, links and the place to scroll to.

import { takeSecrets } from "../class/teacher-keys.js";
import { markMenu } from "../quiz/standing.js";
import { go, pageName, parameters, watchAddress } from "./address.js";
import { act, unsent } from "./channel.js";
import { goesFirst } from "./first-chart.js";
import { togglePopup } from "./popup.js";
import { typeset } from "./prose.js";
import { scrollToTarget } from "./scrolling.js";
import { browserStore } from "./storage.js";
import "./terms.js";

const THEME = "theme";
const widgets = new Map(); // place: its widget, or null while its script loads
let page = pageName();

async function fill(place) {
  widgets.set(place, null);
  const { create } = await import(`../${place.dataset.script}`);
  if (widgets.get(place) !== null) return;
  const widget = create(JSON.parse(place.dataset.content), place);
  widgets.set(place, widget);
  place.replaceChildren(widget.node);
}

function empty(place) {
  widgets.get(place)?.remove?.();
  widgets.delete(place);
  place.replaceChildren();
}

/** A presenter's interactive may lie in a closed card. */
function openPresented() {
  const card = document.getElementById(`demo-${parameters().present}`)?.closest(".ml-fold");
  if (card) card.open = true;
}

/** Until Streamlit has drawn the next page, the blocks of the page that was left are hidden. */
function tend() {
  openPresented();
  const first = goesFirst(tend);
  for (const block of document.querySelectorAll(".ml-block[data-page]")) {
    block.hidden = block.dataset.page !== page;
    const waits = block.querySelector(".ml-fold") || block.closest(".ml-fold:not([open])");
    if (block.hidden || waits || (first && !block.contains(first))) continue;
    for (const place of block.querySelectorAll("[data-widget]")) if (!widgets.has(place)) fill(place);
    typeset(block);
  }
  for (const place of [...widgets.keys()]) if (!place.isConnected || place.closest(".ml-block").hidden) empty(place);
  for (const link of document.querySelectorAll("#ml-menu a")) {
    link.ariaCurrent = link.pathname === location.pathname ? "page" : null;
  }
}

function followLink(event) {
  const link = event.target.closest("a[href]:not([download], [target])");
  if (!link || event.defaultPrevented || event.button || event.metaKey || event.ctrlKey || event.shiftKey) return;
  if (new URL(".", link.href).href !== new URL(".", document.baseURI).href) return;
  event.preventDefault();
  const samePage = link.getAttribute("href").startsWith("#");
  const follow = () => go(samePage ? `${location.search}${link.hash}` : link.href);
  if (samePage) act(follow);
  else follow();
}

function setTheme(theme) {
  document.documentElement.dataset.theme = theme;
  dispatchEvent(new Event("resize")); // charts take their ink from the page
}

function switchTheme() {
  const scheme = document.documentElement.dataset.theme;
  const dark = scheme ? scheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  setTheme(dark ? "light" : "dark");
  browserStore.keep(THEME, dark ? "light" : "dark");
}

function savedTheme() {
  const asked = parameters().embed_options?.match(/^(light|dark)_theme$/)?.[1];
  return asked ?? browserStore.read(THEME) ?? "";
}

watchAddress((travelled) => {
  if (!travelled) return;
  takeSecrets();
  unsent.clear();
  page = pageName();
  tend();
  scrollToTarget();
});
const drawnByStreamlit = ({ target }) => !target.closest(".ml-block");
new MutationObserver((changes) => changes.some(drawnByStreamlit) && tend()).observe(
  document.querySelector(".ml-page"),
  {
    childList: true,
    subtree: true,
  },
);
document.addEventListener("click", followLink);
document.addEventListener("toggle", ({ target }) => target.matches(".ml-fold") && tend(), true);
if (document.getElementById("ml-menu")) markMenu();
addEventListener("beforeprint", () => {
  for (const fold of document.querySelectorAll(".ml-block > details")) fold.open = true;
});
document.querySelector(".ml-menu-button")?.addEventListener("click", ({ currentTarget }) => {
  togglePopup(document.getElementById("ml-menu"), currentTarget);
});
document.querySelector(".ml-theme")?.addEventListener("click", switchTheme);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => dispatchEvent(new Event("resize")));
takeSecrets();
setTheme(savedTheme());
tend();
scrollToTarget();
