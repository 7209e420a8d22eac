import { settled } from "./page.js";

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, el, stepper } from "../../maxent_core/web/static/core/dom.js";
import { togglePopup } from "../../maxent_core/web/static/core/popup.js";

const shown = (node) => document.body.appendChild(node);

function click(node, { detail = 1, pointerType = "mouse", clientX = 0, at = 0 } = {}) {
  for (const type of ["pointerdown", "mousedown", "pointerup", "click"]) {
    const event = new MouseEvent(type, { bubbles: true, cancelable: true, detail, clientX });
    node.dispatchEvent(Object.defineProperty(Object.assign(event, { pointerType }), "timeStamp", { value: at }));
  }
}

/** How many of these clicks act, on a button that `make` makes. */
function acting(make, ...clicks) {
  let count = 0;
  const node = shown(make("Press", () => count++));
  for (const each of clicks) click(node, each);
  return count;
}

test("a double or triple click acts once, but on a stepper or after a while it counts", () => {
  const burst = [{ detail: 1 }, { detail: 2, at: 200 }, { detail: 3, at: 400 }];
  assert.equal(acting(button, ...burst), 1);
  assert.equal(acting(button, ...burst, { detail: 4, at: 800 }), 2);
  assert.equal(acting(stepper, ...burst), 3);
});

test("a second tap is an echo only if it is soon and near", () => {
  const taps = (at, ms, clientX) => [
    { pointerType: "touch", at },
    { pointerType: "touch", at: at + ms, clientX },
  ];
  assert.equal(acting(button, ...taps(10_000, 200, 5)), 1);
  assert.equal(acting(button, ...taps(20_000, 500, 5)), 2);
  assert.equal(acting(button, ...taps(30_000, 200, 50)), 2);
});

test("a held Enter repeats in a box of text, and not on a button", () => {
  const held = { key: "Enter", repeat: true, bubbles: true, cancelable: true };
  const repeats = (tag) => shown(el(tag)).dispatchEvent(new KeyboardEvent("keydown", held));
  assert.deepEqual(["textarea", "button"].map(repeats), [true, false]);
});

test("a button is deaf until its work is done", async (t) => {
  const work = t.mock.fn(async () => {});
  const node = button("Save", work);
  node.click();
  node.click();
  assert.equal(work.mock.callCount(), 1);
  await settled();
  node.click();
  assert.equal(work.mock.callCount(), 2);
});

test("one popup shows at a time, until a press outside it or Escape, which gives the focus back", () => {
  const [menu, card] = [1, 2].map(() => shown(el("div", { hidden: true, tabindex: -1 })));
  const [first, second] = [1, 2].map(() => shown(el("button")));
  togglePopup(menu, first);
  togglePopup(card, second);
  click(card);
  assert.deepEqual([menu.hidden, card.hidden, first.getAttribute("aria-expanded")], [true, false, "false"]);
  click(document.body);
  assert.equal(card.hidden, true);
  assert.deepEqual([togglePopup(menu, first), togglePopup(menu, first), togglePopup(menu, first)], [true, false, true]);
  menu.focus();
  document.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
  assert.ok(menu.hidden && document.activeElement === first);
});
