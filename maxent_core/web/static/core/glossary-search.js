// Narrows the glossary to the entries that hold every word typed.
import { el, setText } from "./dom.js";

const plain = (text) => text.normalize("NFD").toLowerCase().replace(/\p{M}/gu, "").replace(/[-‐–]/g, " ");

export function create(_, place) {
  const entries = [...place.parentElement.querySelectorAll(".ml-entry")];
  const [box, count] = [el("input.ml-input", { type: "search", oninput: narrow }), el("p.ml-hint", { role: "status" })];
  function narrow() {
    const words = plain(box.value).split(/\s+/).filter(Boolean);
    for (const entry of entries) entry.hidden = !words.every((word) => plain(entry.textContent).includes(word));
    const found = entries.filter((entry) => !entry.hidden).length;
    setText(count, words.length ? `${found} of ${entries.length} terms match.` : "");
  }
  narrow();
  return { node: el("div", { role: "search" }, el("label.ml-label", {}, "Search the glossary", box), count) };
}
