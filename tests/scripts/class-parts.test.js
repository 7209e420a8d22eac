import { settled, window } from "./page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { morph } from "../../maxent_core/web/static/class/morph.js";

globalThis.HTMLFormElement = window.HTMLFormElement;
const { wire } = await import("../../maxent_core/web/static/class/parts.js");

/** A wired page. Each call waits for the test to `reply` or `refuse`. */
function page(html) {
  const [root, calls] = [document.createElement("div"), []];
  document.body.replaceChildren(root);
  const call = (action, fields) =>
    new Promise((resolve, reject) => {
      const reply = (value) => settled(resolve(value));
      calls.push({ action, fields, reply, refuse: (why) => settled(reject(Error(why))) });
    });
  wire(root, { call })(root, html);
  const find = (selector) => root.querySelector(selector);
  const type = (selector, value) =>
    Object.assign(find(selector), { value }).dispatchEvent(new Event("input", { bubbles: true }));
  return { calls, find, type };
}

const FORM = `<details><summary></summary><form data-action="set" data-draft="draft">
  <input name="title"><input name="key" type="password"><input name="due" type="datetime-local">
  <div role="group"><input type="checkbox" data-all><input type="checkbox" name="q" value="a">
  <input type="checkbox" name="q" value="b"></div><i data-count="question"></i><b data-when="title=Week"></b>
  <p role="alert"></p><button></button></form></details>`;

test("a form is sent once at a time, and keeps its token and its words until it is accepted", async () => {
  const { calls, find, type } = page(FORM);
  type("[name=title]", "Week");
  find("[data-all]").click();
  find("button").click();
  find("button").click();
  assert.equal(calls.length, 1);
  const { token, ...fields } = calls[0].fields;
  assert.deepEqual(fields, { title: "Week", key: "", due: null, q: ["a", "b"] });
  await calls[0].refuse("No.");
  assert.deepEqual([find("[role=alert]").textContent, find("[name=title]").value], ["No.", "Week"]);
  find("button").click();
  assert.equal(calls[1].fields.token, token);
  await calls[1].reply(null);
  find("button").click();
  assert.notEqual(calls[2].fields.token, token);
  assert.deepEqual(
    [calls[2].fields.title, calls[2].fields.q, sessionStorage.getItem("maxent-lab.draft")],
    ["", [], null],
  );
});

test("a draft comes back with its fold open, but never a password", () => {
  const before = page(FORM);
  assert.deepEqual([before.find("details").open, before.find("b").hidden], [false, true]);
  before.type("[name=title]", "Week");
  before.type("[name=key]", "secret");
  before.find("[value=b]").click();
  const { find } = page(FORM);
  assert.deepEqual([find("details").open, find("[name=title]").value, find("[name=key]").value], [true, "Week", ""]);
  assert.deepEqual(
    [find("i").textContent, find("[data-all]").indeterminate, find("b").hidden],
    ["1 question", true, false],
  );
  sessionStorage.clear();
});

test("what cannot be undone is confirmed first, and then the parts in view are asked for again", async () => {
  const { calls, find } = page(`<div data-with='{"homework": "h"}'><button data-action="confirm"><template>
    <button data-action="delete"></button><button data-action="cancel"></button></template></button>
    <div class="ml-hw-sure"></div></div><div data-shows="list"></div><details><p data-shows="folded"></p></details>`);
  const opener = find("[data-action=confirm]");
  opener.click();
  assert.equal(document.activeElement, find("[data-action=cancel]"));
  document.activeElement.click();
  assert.equal(document.activeElement, opener);
  opener.click();
  find("[data-action=delete]").click();
  await calls[1].reply(null);
  assert.deepEqual(
    calls.map(({ action }) => action),
    ["list", "delete", "list"],
  );
  assert.deepEqual(calls[1].fields, { homework: "h" });
  await calls[2].reply({ html: "New" });
  await calls[0].reply({ html: "Late" });
  assert.equal(find("[data-shows=list]").textContent, "New");
});

test("ticks are set by value, and filled in between two", () => {
  const boxes = [..."abcd"].map((value) => `<input type="checkbox" name="s" value="${value}">`).join("");
  const { calls, find } =
    page(`<form>${boxes}<button type="button" data-action="tick" data-with='{"values": ["a", "c"]}'>
    </button><button type="button" data-action="tick-between"></button><button type="button" data-action="remove">`);
  for (const action of ["tick", "tick-between", "remove"]) find(`[data-action=${action}]`).click();
  assert.deepEqual(calls[0].fields.s, ["a", "b", "c"]);
});

test("new HTML keeps the focus, an open fold and each row's own tick", () => {
  const rows = (...ids) =>
    ids.map((id) => ` <p data-student="${id}"><input type="checkbox" value="${id}"></p> `).join("");
  const html = (ids, label) => `<details>${rows(...ids)}<button data-with="${label}">${label}</button></details>`;
  const { find } = page(html("abc", "Close"));
  find("details").open = find("[value=b]").checked = true;
  find("button").focus();
  morph(find("details").parentNode, html("zbc", "Open"));
  assert.equal(document.activeElement.outerHTML, '<button data-with="Open">Open</button>');
  assert.deepEqual([find("details").open, find(":checked").value, find("[value=a]")], [true, "b", null]);
});
