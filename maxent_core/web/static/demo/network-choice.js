// A computer on several networks has several addresses. The one chosen here goes into every link and QR code.
import { el } from "../core/dom.js";
import { browserStore } from "../core/storage.js";

/** The address to ask `lab-share` for, or "" for the server's best guess. */
export const chosenHost = () => browserStore.read("host") ?? "";

/**
 * A menu of this computer's networks, or "" if there is no choice.
 * @param {{link: string, networks?: {host: string, adapter: string}[]}} found the reply of `lab-share`
 * @param {() => void} redraw asks for the link again, and shows it
 * @returns {HTMLElement | ""}
 */
export function networkChoice({ link, networks = [] }, redraw) {
  if (networks.length < 2) return "";
  const shown = new URL(link).hostname;
  const options = networks.map(({ host, adapter }) =>
    el("option", { value: host, selected: host === shown }, `${host} (${adapter})`),
  );
  const menu = el("select.ml-input", { onchange }, ...options);
  function onchange() {
    browserStore.keep("host", menu.value);
    redraw();
  }
  return el("label.ml-label", {}, "If phones cannot open it, try another network", menu);
}
