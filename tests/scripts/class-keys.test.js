import { requests, settled } from "./page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { storeWarning } from "../../maxent_core/web/static/class/class-health.js";
import { memory, questionCard } from "../../maxent_core/web/static/class/join-card.js";
import { enterClass } from "../../maxent_core/web/static/class/join-link.js";
import { takeSecrets, teacher, useClass } from "../../maxent_core/web/static/class/teacher-keys.js";

const PHONE = `<fieldset><input type="radio" name="o"><input type="radio" name="o"></fieldset>
  <p class="ml-status"></p><div class="ml-truth"></div>`;

test("a teacher's link leaves the address, and puts its class first without losing another", () => {
  for (const secret of "ab") useClass({ secret, code: secret.toUpperCase(), title: "" });
  location.hash = "class=a";
  takeSecrets();
  assert.deepEqual([location.hash, ...teacher().classes.map(({ code }) => code)], ["", "A", "B"]);
});

test("a code that has worked is replaced by the long key", async () => {
  for (const sent of ["ABC234", "long"]) {
    enterClass("ABC234", () => {});
    assert.deepEqual(requests.at(-1).message, { code: sent });
    await requests.at(-1).reply({ class: "long" });
  }
});

test("an answer is in only once it is stored, and one that was on its way is sent again", async () => {
  const open = () => {
    const card = questionCard({ poll: "p", html: PHONE }, memory("c"));
    document.body.append(card.node);
    card.update({ stage: "open", mine: null });
    return card.node;
  };
  open().querySelectorAll("input")[1].click();
  const [lost, status] = [requests.at(-1), open().querySelector(".ml-status")];
  assert.notEqual(requests.at(-1), lost);
  assert.deepEqual([requests.at(-1).message, lost.message.given, status.textContent], [lost.message, 1, "Sending…"]);
  await requests.at(-1).reply({ given: 1, sequence: lost.message.sequence });
  assert.match(status.textContent, /Your answer is in/);
  assert.equal(memory("c").held.draft, undefined);
});

test("the teacher is warned while the store fails, and told when it is back", async (t) => {
  t.mock.timers.enable({ apis: ["setInterval"] });
  const recovered = t.mock.fn();
  const { node, remove } = storeWarning(() => true, recovered);
  await settled();
  await requests.at(-1).reply({ cause: "The disk is full." });
  t.mock.timers.tick(3000);
  await requests.at(-1).fail();
  assert.match(node.textContent, /The disk is full/);
  t.mock.timers.tick(3000);
  await requests.at(-1).reply({});
  assert.deepEqual([node.textContent, recovered.mock.callCount()], ["", 1]);
  remove();
});
