// Prints one plan or sheet from a frame of its own, free of the page around it.
import { button, el } from "../core/dom.js";
import { reachable } from "../demo/share.js";

/**
 * Its links get whole addresses, since paper has no page to start from.
 * @param {HTMLIFrameElement} frame
 * @param {string} html A document, from templates/sheet.html.
 */
export async function printSheet(frame, html) {
  const { link, warning } = await reachable(new URL(".", document.baseURI).href);
  const sheet = new DOMParser().parseFromString(html, "text/html");
  const anchors = sheet.querySelectorAll("a");
  for (const anchor of anchors) anchor.href = new URL(anchor.getAttribute("href") ?? "", link).href;
  if (warning && anchors.length) sheet.body.append(el("p.warning", {}, warning));
  frame.onload = () => frame.contentWindow?.print();
  frame.srcdoc = `<!doctype html>${sheet.documentElement.outerHTML}`;
}

/** @param {{title: string, sheet: string}} content */
export function create({ title, sheet }) {
  const frame = Object.assign(document.createElement("iframe"), { hidden: true });
  const print = button(`Print: ${title.split(":")[0]}`, () => printSheet(frame, sheet));
  return { node: el("div", {}, print, frame) };
}
