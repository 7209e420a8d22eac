// A glossary term shows its meaning where it stands.
import { el } from "./dom.js";
import { togglePopup } from "./popup.js";
import { setProse } from "./prose.js";

const GAP = 8; // pixels
const [meaning, link] = [el("span"), el("a", {}, "Glossary")];
const card = el("span.ml-meaning.ml-popup", { role: "note", hidden: true }, meaning, " ", link);

function show(term) {
  if (!togglePopup(card, term)) return;
  term.after(card); // next in reading order, for the keyboard and for a screen reader
  setProse(meaning, term.dataset.meaning);
  link.href = `glossary#${term.dataset.term}`;
  card.style.inset = "0 auto auto 0";
  const [at, origin] = [term.getBoundingClientRect(), card.getBoundingClientRect()];
  const top = at.bottom + GAP + origin.height < innerHeight ? at.bottom + GAP : at.top - GAP - origin.height;
  const left = Math.max(GAP, Math.min(at.left, document.documentElement.clientWidth - origin.width - GAP));
  card.style.inset = `${top - origin.top}px auto auto ${left - origin.left}px`;
}

document.addEventListener("click", ({ target }) => {
  const term = target.closest(".ml-term");
  if (term) show(term);
});
