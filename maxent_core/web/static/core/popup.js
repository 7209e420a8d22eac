// One menu or card at a time lies over the page. The browser's own popovers came only with iOS 17.

/** @type {{node: HTMLElement, opener: HTMLElement} | null} */
let shown = null;

function hide() {
  if (!shown) return;
  if (shown.node.contains(document.activeElement)) shown.opener.focus({ preventScroll: true });
  shown.node.hidden = true;
  shown.opener.setAttribute("aria-expanded", "false");
  shown = null;
}

/**
 * Shows `node`, or hides it if `opener` had already opened it.
 * @param {HTMLElement} node
 * @param {HTMLElement} opener
 * @returns {boolean} whether it now shows
 */
export function togglePopup(node, opener) {
  const wasOpen = shown?.opener === opener;
  hide();
  if (wasOpen) return false;
  shown = { node, opener };
  node.hidden = false;
  opener.setAttribute("aria-expanded", "true");
  return true;
}

// Not "click": iOS sends none for a tap on plain text.
document.addEventListener("pointerup", ({ target }) => {
  if (target instanceof Node && !(shown?.node.contains(target) || shown?.opener.contains(target))) hide();
});
document.addEventListener("click", ({ target }) => target instanceof Element && target.closest("a[href]") && hide());
document.addEventListener("keydown", ({ key }) => key === "Escape" && hide());
