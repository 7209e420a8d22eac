import { requests, settled } from "./page.js";

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import * as server from "../../maxent_core/web/static/core/server.js";

const notice = () => document.querySelector(".ml-offline").textContent;

beforeEach((t) => {
  requests.length = 0;
  t.mock.timers.enable({ apis: ["setTimeout"] });
});

function wait(t, ms) {
  t.mock.timers.tick(ms);
  return settled();
}

test("a message is sent again, ever more slowly, under a notice that goes with the reply", async (t) => {
  const reply = server.ask("demo", { name: "die" });
  for (const [k, ms] of [300, 1000, 2000, 4000, 4000].entries()) {
    await (k % 2 ? requests[k].reply({}, 503) : requests[k].fail());
    await wait(t, ms - 1);
    assert.equal(requests.length, k + 1);
    await wait(t, 1);
  }
  assert.match(notice(), /Trying again/);
  assert.deepEqual([requests[5].path, requests[5].message], ["/lab/demo", { name: "die" }]);
  await requests[5].reply({ mean: 4 });
  assert.deepEqual([await reply, notice()], [{ mean: 4 }, ""]);
});

test("a refusal gives the server's reason, and never a proxy's page", async () => {
  const ours = assert.rejects(server.ask("demo", {}), { message: "Slow down.", status: 429 });
  const theirs = assert.rejects(server.ask("demo", {}), { message: "The server could not answer that (error 413)." });
  await requests[0].reply({ error: "Slow down." }, 429);
  await requests[1].reply(new Response("<h1>nginx</h1>", { status: 413 }));
  await Promise.all([ours, theirs]);
});

test("an aborted request is neither retried nor settled", async (t) => {
  const [line, ended] = [new AbortController(), t.mock.fn()];
  server.ask("demo", {}, line.signal).then(ended, ended);
  line.abort();
  await settled();
  await wait(t, 10_000);
  assert.deepEqual([requests.length, ended.mock.callCount()], [1, 0]);
});

test("a patient request waits when it is slowed, and for no other refusal", async (t) => {
  const reasons = [];
  const asked = server.askPatiently("class/join", {}, undefined, (why) => reasons.push(why));
  const refused = assert.rejects(asked, { status: 404 });
  await requests[0].reply({ error: "Slow down." }, 429);
  await wait(t, 2000);
  await requests[1].reply({ error: "No such class." }, 404);
  await refused;
  assert.deepEqual(reasons, ["Slow down."]);
});

test("what never changes is asked for once", () => {
  assert.equal(server.askOnce("course"), server.askOnce("course"));
  assert.equal(requests.length, 1);
});

test("a file arrives whole, is refused, or is undefined", async () => {
  const [whole, cut, refused] = [1, 2, 3].map(() => server.askForFile("class/export", {}));
  const refusal = assert.rejects(refused, { message: "Not yours." });
  await requests[0].reply([1]);
  await requests[1].reply(new Response(new ReadableStream({ pull: (stream) => stream.error(new TypeError()) })));
  await requests[2].reply({ error: "Not yours." }, 403);
  assert.deepEqual([await (await whole).text(), await cut], ["[1]", undefined]);
  await refusal;
});

test("a stream is read across its chunks, and after a break catches up and opens again", async (t) => {
  const heard = [];
  const following = server.followStream("class/stream", "class/my-poll", {}, (event) => heard.push(event));
  const gone = assert.rejects(following, { status: 404 });
  const bytes = new TextEncoder().encode('data: "é"\n\n: ping\n\ndata: "b"\n\n');
  const start = (stream) => {
    for (const chunk of [bytes.slice(0, 8), bytes.slice(8)]) stream.enqueue(chunk);
    stream.close();
  };
  await requests[0].reply(new Response(new ReadableStream({ start })));
  await requests[1].reply("c");
  assert.deepEqual(heard, ["é", "b", "c"]);
  await wait(t, 2000);
  await wait(t, 35_000); // of silence
  await requests[3].reply({ error: "No such class." }, 404);
  await gone;
  assert.deepEqual(
    requests.map(({ path }) => path.split("/").pop()),
    ["stream", "my-poll", "stream", "my-poll"],
  );
});
