// Changes a part of the page into new HTML. Whatever is still there is kept, with its focus, its ticks and open folds.

const NOT_THE_SERVERS = "[data-shows], [data-fill], [role=alert]"; // what these hold came later

/**
 * Two elements stand for the same thing if their tags, ids, classes and data agree. What a button sends may change.
 * @param {Element} node
 */
function identity(node) {
  const data = node instanceof HTMLElement && { ...node.dataset, with: "" };
  return JSON.stringify([node.nodeName, node.id, node.className, data]);
}

/** @type {(old: Element, fresh: Element) => Element} */
function updated(old, fresh) {
  if (old.matches("template, math")) return fresh;
  for (const name of old.getAttributeNames())
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  if (!old.matches(NOT_THE_SERVERS)) matchChildren(old, fresh);
  return old;
}

/** @type {(old: Element, fresh: Node) => void} */
function matchChildren(old, fresh) {
  const spare = [...old.children].map((node) => ({ node, is: identity(node) }));
  const children = [...fresh.childNodes].map((child) => {
    if (!(child instanceof Element)) return child;
    const wanted = identity(child);
    const k = spare.findIndex(({ is }) => is === wanted);
    return k < 0 ? child : updated(spare.splice(k, 1)[0].node, child);
  });
  const kept = new Set(children);
  for (const node of [...old.childNodes]) if (!kept.has(node)) node.remove();
  let next = old.firstChild;
  for (const child of children) {
    if (child === next) next = child.nextSibling;
    else old.insertBefore(child, next);
  }
}

/** @type {(place: Element, html: string) => void} `html` comes from the server, which has escaped what people typed. */
export function morph(place, html) {
  matchChildren(place, Object.assign(document.createElement("template"), { innerHTML: html }).content);
}
