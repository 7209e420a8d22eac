// A secret link is the only key to a class, or to a student's answers. It can be saved, but is never drawn.
import { button, copyButton, el, saveFile, setText } from "../core/dom.js";
import { reachable } from "../demo/share.js";

/**
 * Buttons that copy the link, and save it as a file. The secret follows the #, and is no part of any request.
 * @param {{name: string, page: string, hash: string, owner: string}} key `owner` is the class or student it opens
 * @returns {HTMLElement[]}
 */
export function keyButtons({ name, page, hash, owner }) {
  const hidden = el("span.ml-unseen", { "aria-hidden": true });
  const address = reachable(new URL(page, document.baseURI).href);
  const link = async () => `${(await address).link}#${hash}`;
  const copy = copyButton(`Copy ${name}`, async () => {
    setText(hidden, await link());
    setTimeout(setText, 100, hidden, "");
    return hidden;
  });
  const save = async () => saveFile(`${owner}, secret link.txt`, `${await link()}\n`, "text/plain");
  return [copy, button("Save it as a file", save), hidden];
}
