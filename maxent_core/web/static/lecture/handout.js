// Prints one plan or sheet from a frame of its own, free of the page around it. Its HTML holds users' words only as text.
import { button, el } from "../core/dom.js";
import { reachable } from "../demo/share.js";

const STYLE = `
  body { font: 10pt/1.35 sans-serif; color: #000; } h1 { font-size: 15pt; } a { color: inherit; }
  table { border-collapse: collapse; } tr, li { break-inside: avoid; } td:first-child { white-space: nowrap; }
  th, td { padding: 3pt 5pt; border: 0.5pt solid #777; text-align: left; vertical-align: top; }
  li { margin-bottom: 8pt; } body:not(.lab) .warning { display: none; }
  .notes { white-space: pre-wrap; }
  .lab li { margin-bottom: 48pt; } .lab a::after { content: ": " attr(href); overflow-wrap: anywhere; }`;

/** `html` with whole addresses in its links, since paper has no page to start from. */
async function forPaper(html) {
  const { link, warning } = await reachable(new URL(".", document.baseURI).href);
  const sheet = el("div");
  sheet.innerHTML = html;
  const anchors = sheet.querySelectorAll("a");
  for (const anchor of anchors) anchor.href = new URL(anchor.getAttribute("href"), link);
  if (warning && anchors.length) sheet.append(el("p.warning", {}, warning));
  return sheet.innerHTML;
}

export async function printSheet(frame, { kind, title, html }) {
  frame.onload = () => frame.contentWindow.print();
  frame.srcdoc = `<!doctype html>${el("title", {}, title).outerHTML}<style>${STYLE}</style><body class="${kind}">${await forPaper(html)}`;
}

export function create(content) {
  const frame = el("iframe", { hidden: true });
  const print = button(`Print: ${content.title.split(":")[0]}`, () => printSheet(frame, content));
  return { node: el("div", {}, print, frame) };
}
