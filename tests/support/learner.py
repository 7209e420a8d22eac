"""A simulated learner, who says what the browser would: on Streamlit's websocket, then on the channel."""

import asyncio
import gzip
import re
import time
from collections import Counter
from contextlib import asynccontextmanager
from itertools import chain, repeat
from urllib.parse import parse_qsl

import orjson
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import connect

PATIENCE = 300  # seconds, for any one answer
WIDGET = re.compile(r"""data-widget="(demo|story|practice)"[^>]*? data-content='([^']*)'""")
MOVABLE = ("Slider", "Point", "Switch", "Choice", "Button")
OPENING_SLIDERS = 2  # as in static/demo/hand.js
RETRY_SECONDS = 0.3, 1, 2, 4  # when a queue is full, as in static/core/server.js

tally = Counter()  # of all learners' requests: "frames", "kept frames", "states"
states = set()  # a hash of each that any learner has been shown


class Connection:
    """One HTTP connection to this machine's server, kept open between requests as a browser keeps it."""

    def __init__(self, port):
        self.port, self.reader, self.writer = port, None, None
        self.queued = False  # whether the last reply waited for a job

    async def post(self, path, body, headers=""):
        """The status, and the JSON of the reply."""
        async with asyncio.timeout(PATIENCE):
            try:
                return await self._exchange(path, body, headers)
            except (ConnectionError, asyncio.IncompleteReadError):  # it had been idle for too long
                self.close()
                return await self._exchange(path, body, headers)

    def close(self):
        if self.writer:
            self.writer.close()
        self.writer = None

    async def _exchange(self, path, body, headers):
        if not self.writer:
            self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port, limit=2**22)
        head = f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\nAccept-Encoding: gzip\r\n{headers}"
        self.writer.write(f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body)
        head = (await self.reader.readuntil(b"\r\n\r\n")).lower()
        reply = await self.reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
        self.queued = b"server-timing: queued" in head
        assert b"application/json" in head, reply
        reply = gzip.decompress(reply) if b"gzip" in head else reply
        if reply.startswith(b'{"stops"'):  # frames, which only a browser needs to read
            reply = reply[: reply.index(b",")] + b"}"
        return int(head.split()[1]), orjson.loads(reply)


@asynccontextmanager
async def connected(port, address, random):
    """A learner at `address`, such as "explorer?mean=5", on this machine's server."""
    url = f"ws://127.0.0.1:{port}/_stcore/stream"
    options = {"max_size": None, "compression": None, "ping_interval": None, "proxy": None}
    async with connect(url, open_timeout=PATIENCE, **options) as socket:
        learner = Learner(socket, Connection(port), address, random)
        try:
            yield learner
        finally:
            learner.http.close()


class Learner:
    def __init__(self, socket, http, address, random):
        self.socket, self.http, self.random = socket, http, random
        self.page, _, query = address.partition("?")
        self.query = dict(parse_qsl(query))
        self.keys, self.demos, self.frames = {}, {}, {}  # each by the name of a demo or scene
        self.steps, self.step, self.scene, self.guess = [], 0, {}, {}  # the lesson's story, and its state

    async def run(self, cards=False):
        """Opens the page and, if asked, all of its closed cards. Returns the seconds taken."""
        start = time.perf_counter()
        html = await self._page()
        widgets = WIDGET.findall(html if cards else html.partition('class="ml-fold"')[0])
        assert widgets, f"No interactive, story or question was found on /{self.page}."
        for widget, content in widgets:
            place = orjson.loads(content)
            if widget == "demo":
                self.keys[place["name"]] = place["keys"]
                await self.send(place["name"])
            elif widget == "practice":
                await self._post("practice", name=place)
            else:
                self.steps = place["steps"]
                await self.turn(0)
        if self.query:
            await self._post("link", name=self.page or "home", query=self.query)
        return time.perf_counter() - start

    async def turn(self, step):
        """Goes to a step of the story, and returns the seconds until its picture and its frames are in."""
        start = time.perf_counter()
        self.step = step % len(self.steps)
        name, play = self.steps[self.step]["scene"], self.steps[self.step]["play"]
        self.scene = self.steps[self.step]["start"] | self.guess
        await self.send(name)
        live = [control for control in self._controls(name) if control.get("live")]
        shown = [control for control in live if not control["hidden"]][:OPENING_SLIDERS]
        for control in [control for control in live if control["id"] == play] or shown:
            await self.reach(name, control)
        return time.perf_counter() - start

    async def wander(self):
        """Goes to any step of the story, and leaves a control of each interactive at any value."""
        if self.steps:
            if self._controls(first := self.steps[0]["scene"]):  # the opening guess
                await self.commit(first, self.pick(first))
            await self.turn(self.random.randrange(len(self.steps)))
        for name in self.workable():
            await self.commit(name, self.pick(name))

    async def act(self):
        """Turns to the next step, or works a control of the story or of an interactive. Returns the wait."""
        name = self.random.choice(self.workable())
        if self.steps and self.random.random() < 0.5:
            name = self.steps[self.step]["scene"]
            if not self._controls(name) or self.random.random() < 0.5:
                return await self.turn(self.step + 1)
        control = self.pick(name)
        reach = await self.reach(name, control) if self.lacks_frames(name, control) else 0
        return reach + await self.commit(name, control)

    def workable(self):
        """The names of the interactives that have something to move."""
        return [name for name in self.keys if self._controls(name)]

    def pick(self, name, kinds=MOVABLE):
        return self.random.choice(self._controls(name, kinds))

    def lacks_frames(self, name, control):
        return control.get("live") and control["id"] not in self.frames[name]

    async def reach(self, name, control):
        """Asks for a control's frames, as the pointer does on reaching it."""
        start = time.perf_counter()
        reply = await self._ask(name, frames=control["id"])
        assert reply["stops"] == len(control["stops"])
        self.frames[name].add(control["id"])
        tally.update({"frames": 1, "kept frames": int(not self.http.queued)})
        return time.perf_counter() - start

    async def commit(self, name, control):
        """Lets go of a control at a random value."""
        return await self.send(name, (control["id"], self._value(control)))

    async def send(self, name, *events):
        start = time.perf_counter()
        reply = await self._ask(name, events=events)
        tally["states"] += 1
        states.add(hash((name, *reply["query"].items())))
        if name in self.keys:
            self.query = {k: v for k, v in self.query.items() if k not in self.keys[name]} | reply["query"]
        else:
            self.scene = reply["query"]
            if self.step == 0 and "guess" in self.scene:  # it goes to every later step
                self.guess = {"guess": self.scene["guess"]}
        self.demos[name], self.frames[name] = reply["demo"], self.frames.get(name, set()) & {reply["keeps"]}
        return time.perf_counter() - start

    async def upload(self, data):
        """Gives the page's upload box a CSV file, and returns the seconds until it has been used."""
        start = time.perf_counter()
        status, reply = await self.http.post("/lab/upload", data)
        assert status == 200, reply
        readers = [name for name in self.keys if self._controls(name, ["Upload"])]
        for name in readers:
            await self.send(name, (self._controls(name, ["Upload"])[0]["id"], reply))
            await self.send(name, ("train", ""))
        for name in self.keys.keys() - readers:
            await self.send(name)
        return time.perf_counter() - start

    async def _ask(self, name, **message):
        query = {key: self.query[key] for key in self.keys.get(name, ()) if key in self.query}
        return await self._post(
            "demo", name=name, query=query if name in self.keys else self.scene, **message
        )

    async def _post(self, service, **message):
        for pause in chain(RETRY_SECONDS, repeat(RETRY_SECONDS[-1])):
            status, reply = await self.http.post(f"/lab/{service}", orjson.dumps(message))
            if status != 503:
                break
            await asyncio.sleep(pause)
        assert status == 200, (message, reply)
        return reply

    async def _page(self):
        asked, blocks = BackMsg(), []
        asked.rerun_script.page_name = self.page
        asked.rerun_script.SetInParent()
        await self.socket.send(asked.SerializeToString())
        async with asyncio.timeout(PATIENCE):
            while not (message := ForwardMsg.FromString(await self.socket.recv())).HasField(
                "script_finished"
            ):
                element = message.delta.new_element
                assert not element.HasField("exception"), f"an error on /{self.page}"
                blocks.append(element.html.body)
        return "".join(blocks)

    def _controls(self, name, kinds=MOVABLE):
        def within(controls):
            for control in controls:
                yield from within(control["controls"]) if control["kind"] == "Group" else [control]

        found = within(self.demos[name]["controls"])
        if name not in self.keys:  # a step shows only the controls that it names
            named = self.steps[self.step]["controls"]
            found = (each for each in found if {each["id"], each["id"].partition(".")[0]} & {*named})
        return [control for control in found if control["kind"] in kinds and not control.get("disabled")]

    def _value(self, control):
        match control["kind"]:
            case "Slider":
                return str(self.random.choice(control["stops"]))
            case "Point":
                return ",".join(map(str, self.random.choice(control["stops"])))
            case "Choice":
                return self.random.choice(control["options"])[0]
            case "Switch":
                return "off" if control["value"] else "on"
        return ""
