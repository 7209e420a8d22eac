// Small helpers for building the page. Text only ever goes in as text, never as HTML.
import { oneAtATime } from "./once.js";

/** el("p.ml-hint", {id: "a", onclick: f}, "words", child). An onclick or onsubmit that returns a promise is not called again meanwhile. */
export function el(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "onclick" || name === "onsubmit") node.addEventListener(name.slice(2), oneAtATime(value));
    else if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.filter((child) => child || child === 0));
  return node;
}

export const button = (label, onclick, style = "") => el(`button.ml-button${style}`, { type: "button", onclick }, label);

/** A button that is meant to be pressed again and again, so that each click of a double click counts. */
export function stepper(label, onclick, style = "") {
  const node = button(label, onclick, style);
  node.toggleAttribute("data-repeats", true);
  return node;
}

export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

let ids = 0;
export const uniqueId = () => `ml-${++ids}`;

/**
 * Keeps one widget ({node, update, remove?}) in `parent` for each item. A widget lasts as long as its
 * key does, so that focus, a drag and half-typed text all survive an update.
 */
export function keyedList(parent, keyOf, create) {
  let widgets = new Map();
  return (items) => {
    const next = new Map(items.map((item, i) => [keyOf(item, i), widgets.get(keyOf(item, i)) ?? create(item)]));
    for (const [key, widget] of widgets) {
      if (next.has(key)) continue;
      widget.remove?.();
      widget.node.remove();
    }
    widgets = next;
    [...next.values()].forEach((widget, i) => {
      if (parent.children[i] !== widget.node) parent.insertBefore(widget.node, parent.children[i] ?? null);
      widget.update(items[i]);
    });
  };
}

/** Adds or drops children at the end of `parent`, until it has `count`. `create` is given the new child's place. */
export function keepCount(parent, count, create) {
  while (parent.children.length > count) parent.lastChild.remove();
  while (parent.children.length < count) parent.append(create(parent.children.length));
}

/** Makes the children of `parent` equal to `nodes`, changing only what differs. None of them may have listeners. */
function rewrite(parent, nodes) {
  if (parent.childNodes.length !== nodes.length) return parent.replaceChildren(...nodes);
  nodes.forEach((next, k) => {
    const old = parent.childNodes[k];
    if (old.isEqualNode(next)) return;
    if (old.nodeName === "#text" && next.nodeName === "#text") old.data = next.data;
    else if (old.cloneNode().isEqualNode(next.cloneNode())) rewrite(old, [...next.childNodes]);
    else old.replaceWith(next);
  });
}

/** Returns a function that gives `node` the children that `build` makes of a list, if that list has changed. */
export function whenChanged(node, build) {
  let shown;
  return (content) => {
    const wanted = JSON.stringify(content);
    if (wanted !== shown) rewrite(node, [...el("div", {}, ...content.flatMap(build)).childNodes]);
    shown = wanted;
  };
}

export function table({ caption, header, rows, roles = [] }) {
  const line = (cells, i) => el("tr", {}, ...cells.map((cell, j) => el(j ? "td" : "th", { scope: j ? null : "row", "data-role": roles[i]?.[j] || null }, cell)));
  return el(
    "div.ml-table",
    { tabindex: 0, role: "group", "aria-label": caption },
    el(
      "table",
      {},
      el("caption", {}, caption),
      el("thead", {}, el("tr", {}, ...header.map((name) => el("th", { scope: "col" }, name)))),
      el("tbody", {}, ...rows.map(line)),
    ),
  );
}

export function saveFile(filename, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  el("a", { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/** Makes `node` copy the text of the element that `source` returns. Unlike the clipboard API, this works over plain HTTP. */
export function copyOnClick(node, source) {
  const label = node.textContent;
  node.onclick = oneAtATime(async () => {
    const element = await source();
    getSelection().selectAllChildren(element);
    if (!document.execCommand("copy")) return; // the text stays selected, to copy by hand
    getSelection().removeAllRanges();
    setText(node, "Copied");
    setTimeout(() => setText(node, label), 1500);
  });
  return node;
}

export const copyButton = (label, source) => copyOnClick(el("button.ml-button", { type: "button" }, label), source);
