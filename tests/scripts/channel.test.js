import { requests, settled } from "./page.js";

import assert from "node:assert/strict";
import { test } from "node:test";
import { act, Channel, unsent } from "../../maxent_core/web/static/core/channel.js";

/** A channel that has had its first reply. `state.query` is what it keeps, and `shown` every reply that it drew. */
async function opened(t, options = {}) {
  const [state, shown] = [{ query: {} }, []];
  const place = { read: () => state.query, write: (query) => Object.assign(state, { query }) };
  const channel = new Channel({ service: "demo", name: "die", place, show: (reply) => shown.push(reply), ...options });
  t.after(() => channel.close());
  await settled();
  await requests.pop().reply({ query: {} });
  requests.length = shown.length = 0;
  return { channel, state, shown };
}

test("one request is in flight, and the events that waited go in order from its result", async (t) => {
  const { channel, state } = await opened(t);
  for (const control of "abc") channel.send(control, "1");
  assert.equal(requests.length, 1);
  await requests[0].reply({ query: { a: "1" } });
  assert.deepEqual(requests[1].message.query, { a: "1" });
  assert.deepEqual(requests[1].message.events.map(String), ["b,1", "c,1"]);
  await requests[1].reply({ query: { c: "1" } });
  assert.deepEqual([state.query, channel.unanswered, channel.working], [{ c: "1" }, [], null]);
});

for (const [singly, most] of [
  [false, 5],
  [true, 1],
]) {
  test(`with singly ${singly}, a message holds at most ${most} of the events`, async (t) => {
    const { channel } = await opened(t, { singly });
    for (const control of "abcdefgh") channel.send(control, "1");
    await requests[0].reply({ query: {} });
    assert.equal(requests[1].message.events.length, most);
  });
}

test("a held key replaces the value that waits, but not the one in flight", async (t) => {
  const { channel } = await opened(t);
  for (const value of "1234") channel.send("mean", value, true);
  assert.deepEqual(channel.unanswered.map(String), ["mean,1", "mean,4"]);
});

test("a reply to an older state is not shown, and its events go again from the newer", async (t) => {
  const { channel, state, shown } = await opened(t);
  channel.send("mean", "2");
  state.query = { unit: "nats" };
  await requests[0].reply({ query: { mean: "2" } });
  assert.deepEqual([shown, state.query], [[], { unit: "nats" }]);
  assert.deepEqual(requests[1].message, { name: "die", query: { unit: "nats" }, events: [["mean", "2"]] });
});

test("after Back, a late reply never overwrites the newer state", async (t) => {
  const { channel, state, shown } = await opened(t);
  channel.send("average", "2");
  state.query = { average: "5" };
  dispatchEvent(new PopStateEvent("popstate"));
  await requests[1].reply({ query: { average: "5" } });
  await requests[0].reply({ query: { average: "2" } });
  assert.deepEqual(shown, [{ query: { average: "5" } }]);
  channel.send("rival", "on");
  assert.deepEqual(requests[2].message, { name: "die", query: { average: "5" }, events: [["rival", "on"]] });
});

test("a refusal stands until its control is sent again, or all are reset", async (t) => {
  const { channel, shown } = await opened(t);
  channel.send("mean", "four");
  await requests[0].reply({ error: "Too large." }, 413);
  channel.send("prior", "?");
  await requests[1].reply({ query: {}, refused: { prior: "No formula." } });
  assert.deepEqual([shown[0], channel.refused], [undefined, { mean: "Too large.", prior: "No formula." }]);
  channel.send("mean", "4");
  await requests[2].reply({ query: {} });
  assert.deepEqual(channel.refused, { prior: "No formula." });
  channel.send(":reset", "");
  await requests[3].reply({ query: {} });
  assert.deepEqual(channel.refused, {});
});

test("an action waits for the reply to what was typed", async (t) => {
  const { channel, state } = await opened(t);
  unsent.add(() => channel.send("mean", "5.25"));
  const seen = act(() => state.query);
  await requests[0].reply({ query: { mean: "5.25" } });
  assert.deepEqual(await seen, { mean: "5.25" });
});
