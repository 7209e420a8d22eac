// The Share dialog: a link that others can reach, its QR code, and an iframe for a course page. A link holds the
// interactive that is shown, and nothing else. Where no link can, the dialog offers the file.
import { pageName } from "../core/address.js";
import { button, copyButton, el, saveFile, setText } from "../core/dom.js";
import { LIMITS } from "../core/limits.js";
import { lookUp } from "../core/server.js";
import { chosenHost, networkChoice } from "./network-choice.js";

/**
 * @typedef {{id: string, label: string, kind?: string, hidden?: boolean, filename?: string, content?: string}} Control
 * @typedef {{name?: string, blob?: Blob}} Table An upload. It has no `blob` once the page has been reloaded.
 * @typedef {object} Shared A demo's payload.
 * @property {string} name
 * @property {string} title
 * @property {Record<string, string>} link
 * @property {Control[]} controls As one list.
 * @property {number} height How tall it stands without its tasks.
 * @property {Table} [table]
 * @property {boolean} [embed] Whether an iframe is wanted, and not a link.
 * @typedef {{title: string, tool: unknown, parts: unknown[]}} Way The dialog's heading, its main button, and the rest.
 */

const LONGEST_ADDRESS = 8000; // nginx and Apache refuse a request line of more than 8 kB
const escaped = (/** @type {string} */ text) => text.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/**
 * `link` as others should type it, with its QR code, and a warning if they cannot use it.
 * @param {string} link
 * @returns {Promise<{link: string, warning: string, qr?: string, networks?: {host: string, adapter: string}[]}>}
 */
export async function reachable(link) {
  const query = new URLSearchParams({ link, host: chosenHost() });
  const found = await lookUp(`lab-share?${query}`);
  return found ?? { link, warning: "The server did not answer, so there is no QR code." };
}

/** @param {Shared} shared */
function linkTo({ name, link }) {
  const url = new URL(`./${pageName()}`, document.baseURI);
  return Object.assign(url, { search: new URLSearchParams(link), hash: `demo-${name}` }).href;
}

/** @type {(link: string, shared: Shared) => Way} */
function embedding(link, { name, title, controls, height }) {
  const snippet = el("code.ml-snippet");
  const offered = controls.filter((spec) => !spec.hidden && spec.kind !== "Note");
  if (controls.some((spec) => spec.hidden)) offered.push({ id: "grips", label: "Dragging on the chart" });
  const boxes = offered.map(({ id }) => el("input", { type: "checkbox", checked: true, value: id, onchange: write }));

  function write() {
    const url = Object.assign(new URL(link), { hash: "" });
    const dropped = boxes.filter((box) => !box.checked).map((box) => box.value);
    url.searchParams.set("alone", name);
    if (dropped.length) url.searchParams.set("drop", dropped.join(","));
    const about = `src="${escaped(url.href)}" title="${escaped(title)}"`;
    setText(snippet, `<iframe ${about} width="100%" height="${height}" style="border: 0"></iframe>`);
  }

  write();
  const parts = [
    el("p.ml-hint", {}, "Choose the controls to leave in. A page served by HTTPS can embed only an HTTPS address."),
    el("div.ml-row", {}, ...boxes.map((box, k) => el("label", {}, box, ` ${offered[k].label} `))),
    snippet,
  ];
  return { title: "Embed in a course page", tool: copyButton("Copy iframe", () => snippet), parts };
}

/** @type {(shared: Shared, again: () => void) => Promise<Way>} */
async function byLink(shared, again) {
  const found = await reachable(linkTo(shared));
  const address = el("code.ml-link", {}, found.link);
  const qr = found.qr && el("img.ml-qr", { src: found.qr, alt: "A QR code of the link" });
  const warning = el("p.ml-warning", {}, found.warning);
  if (shared.embed) {
    const way = embedding(found.link, shared);
    return { ...way, parts: [warning, ...way.parts, networkChoice(found, again)] };
  }
  const parts = [warning, address, qr, networkChoice(found, again)];
  return { title: "Share this state", tool: copyButton("Copy link", () => address), parts };
}

/** @type {(words: string[], filename: string, content?: string | Blob) => Way} */
function byFile(words, filename, content) {
  const tool = content && button("Save the file", () => saveFile(filename, content, "text/plain"), ".ml-primary");
  return { title: "Share it as a file", tool, parts: words.map((sentence) => el("p", {}, sentence)) };
}

/** @param {Table} table */
function byTable({ name, blob }) {
  const words = [
    "No link can open this: your table is never put in one, and the server does not keep it for others.",
    blob ? "Save the file and send it." : "Send the file or the cells that you gave this page.",
    "Others can upload it here, and choose the same columns and settings.",
  ];
  return byFile(words, name?.includes(".") ? name : "table.txt", blob);
}

/**
 * An interactive that can open a problem again has a download called "save". Any other gives its text as it is.
 * @param {Shared} shared
 */
function bySavedProblem({ name, link, controls }) {
  const saved = controls.find(({ id, kind }) => id === "save" && kind === "Download");
  const opener = controls.find(({ kind }) => kind === "OpenFile");
  const how = saved && opener ? `open it on this page with “${opener.label}”` : "paste its entries into this page";
  const words = ["This problem is too long for a link.", `Save the file and send it. Others can ${how}.`];
  const entries = Object.entries(link).map(([key, text]) => `${key}:\n${text}\n`);
  return byFile(words, saved?.filename ?? `${name}.txt`, saved?.content ?? entries.join("\n"));
}

/** @param {Shared} shared */
const fitsALink = (shared) =>
  Object.values(shared.link).every((text) => text.length <= LIMITS.LINK_TEXT_CHARACTERS) &&
  linkTo(shared).length <= LONGEST_ADDRESS;

/** @type {(parent: HTMLElement, shared: Shared) => Promise<void>} */
export async function openShare(parent, shared) {
  function again() {
    dialog.close();
    openShare(parent, shared);
  }
  let way;
  if (shared.table) way = byTable(shared.table);
  else way = fitsALink(shared) ? await byLink(shared, again) : bySavedProblem(shared);
  const close = button("Close", () => dialog.close());
  const heading = el("div.ml-row", {}, el("strong.ml-title", {}, way.title), way.tool, close);
  const body = el("div.ml-stack", {}, heading, ...way.parts);
  const onclose = () => dialog.remove();
  const dialog = el("dialog.ml-share", { "aria-label": "Share", onclose }, body);
  parent.append(dialog);
  dialog.showModal();
}
