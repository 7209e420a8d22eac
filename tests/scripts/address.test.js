import "./page.js";

import assert from "node:assert/strict";
import { test } from "node:test";
import { addressPlace, go, parameters, setParameters } from "../../maxent_core/web/static/core/address.js";

const back = () =>
  new Promise((done) => {
    addEventListener("popstate", done, { once: true });
    history.back();
  });

test("hidden, unlinked and overlong values stay in the tab, and are read back", () => {
  const place = addressPlace(["mean", "grid", "other", "token"], ["token"]);
  const values = { mean: "4", grid: "x".repeat(101), other: "1", token: "secret" };
  place.write(values, { mean: values.mean, grid: values.grid });
  assert.deepEqual([location.search, place.read()], ["?mean=4", values]);
  place.write({ grid: "x".repeat(100) });
  assert.deepEqual([parameters(), place.read()], [{ grid: "x".repeat(100) }, { grid: "x".repeat(100) }]);
  place.write({});
});

test("a link keeps the unit and leaves a long value behind, and Back finds it again", async () => {
  const place = addressPlace(["unit", "grid"]);
  const values = { unit: "nats", grid: "x".repeat(101) };
  place.write(values);
  go("entropy?mean=2");
  assert.deepEqual([location.search, place.read()], ["?mean=2&unit=nats", { unit: "nats" }]);
  await back();
  assert.deepEqual(place.read(), values);
  place.write({});
});

test("a burst of changes adds no history, keeps within Safari's limit, and ends on the last", (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const [writes, entries] = [t.mock.method(history, "replaceState"), history.length];
  for (let k = 1; k <= 300; k++) setParameters(["average"], { average: String(k) });
  assert.equal(parameters().average, "300");
  t.mock.timers.tick(250);
  assert.deepEqual([location.search, history.length], ["?average=300", entries]);
  assert.ok(writes.mock.callCount() < 100);
});

test("a key held for ten seconds keeps within Safari's limit", (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const writes = t.mock.method(history, "replaceState");
  let now = performance.now() + 20_000;
  t.mock.method(performance, "now", () => now);
  for (let k = 0; k < 500; k++) {
    setParameters(["average"], { average: String(k) });
    now += 20;
    t.mock.timers.tick(20);
  }
  assert.ok(writes.mock.callCount() >= 40 && writes.mock.callCount() < 100);
});
