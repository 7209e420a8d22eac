"""A simulated learner, who says over Streamlit's websocket what the browser would say."""

import asyncio
import time
from collections import ChainMap
from contextlib import asynccontextmanager
from dataclasses import dataclass
from http.client import HTTPConnection

import orjson
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import connect

PATIENCE = 120  # seconds, for any one answer
XSRF = "_streamlit_xsrf"


@dataclass
class Shown:
    """One interactive, as the server last sent it."""

    element: str
    fragment: str
    content: dict
    batch: int


@asynccontextmanager
async def connected(port, address, random):
    """A learner at `address`, such as "explorer?mean=5", on this machine's server."""
    url = f"ws://127.0.0.1:{port}/_stcore/stream"
    options = {"max_size": None, "compression": None, "ping_interval": None, "proxy": None}
    async with connect(url, open_timeout=PATIENCE, **options) as socket:
        yield Learner(socket, port, address, random)


class Learner:
    def __init__(self, socket, port, address, random):
        self.socket, self.port, self.random = socket, port, random
        self.page, _, self.query = address.partition("?")
        self.demos, self.batch = {}, 0
        self.cached = ChainMap({})  # like a browser, it keeps the large messages of the last two runs
        self.page_hash = self.session = self.uploader = ""

    async def run(self, *widgets, fragment=""):
        """Asks for a run, and returns the seconds until it has finished."""
        message = BackMsg()
        state = message.rerun_script
        state.query_string, state.page_name, state.page_script_hash = self.query, self.page, self.page_hash
        state.fragment_id = fragment
        state.widget_states.widgets.extend(widgets)
        self.cached = ChainMap({}, *self.cached.maps[:2])
        state.cached_message_hashes.extend(self.cached)
        start = time.perf_counter()
        await self.socket.send(message.SerializeToString())
        while (await self._until("script_finished")).script_finished == ForwardMsg.FINISHED_EARLY_FOR_RERUN:
            pass
        return time.perf_counter() - start

    def workable(self):
        """The names of the interactives that have something to move."""
        return [name for name in self.demos if self._controls(name)]

    def pick(self, name):
        return self.random.choice(self._controls(name))

    def lacks_frames(self, name, control):
        return control.get("live") and control["id"] not in self.demos[name].content["frames"]

    async def reach(self, name, control):
        """Asks for a control's frames, as the pointer does on reaching it."""
        return await self._send(name, [], control["id"])

    async def commit(self, name, control):
        """Lets go of a control at a random value."""
        return await self._send(name, [[control["id"], self._value(control)]], "")

    async def upload(self, data):
        """Gives the page's upload box a CSV file, and returns the seconds until it has been used."""
        message = BackMsg()
        message.file_urls_request.request_id, message.file_urls_request.session_id = "1", self.session
        message.file_urls_request.file_names.append("texts.csv")
        await self.socket.send(message.SerializeToString())
        [urls] = (await self._until("file_urls_response")).file_urls_response.file_urls
        await asyncio.to_thread(self._put, urls.upload_url, data)
        widget = WidgetState(id=self.uploader)
        info = widget.file_uploader_state_value.uploaded_file_info
        info.add(name="texts.csv", size=len(data), file_id=urls.file_id, file_urls=urls)
        return await self.run(widget)

    def _put(self, path, data):
        http = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        http.request("GET", "/_stcore/health")
        response = http.getresponse()
        cookie = response.headers["Set-Cookie"].partition(";")[0]
        response.read()
        part = b'--cut\r\nContent-Disposition: form-data; name="file"; filename="texts.csv"\r\n\r\n'
        headers = {"Cookie": cookie, "X-Xsrftoken": cookie.removeprefix(f"{XSRF}=")}
        headers["Content-Type"] = "multipart/form-data; boundary=cut"
        http.request("PUT", path, part + data + b"\r\n--cut--\r\n", headers)
        assert http.getresponse().status == 204, "the upload was refused"
        http.close()

    def _controls(self, name):
        def within(controls):
            for control in controls:
                yield from within(control["controls"]) if control["kind"] == "Group" else [control]

        kinds = ("Slider", "Point", "Switch", "Choice", "Button")
        found = within(self.demos[name].content["controls"])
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

    async def _send(self, name, events, wanted):
        self.batch += 1
        shown, value = self.demos[name], {"batch": self.batch, "events": events, "wanted": wanted}
        trigger = WidgetState(
            id=f"$$STREAMLIT_INTERNAL_KEY_{shown.element}__events",
            json_trigger_value=orjson.dumps([{"event": "events", "value": value}]).decode(),
        )
        seconds = await self.run(trigger, fragment=shown.fragment)
        assert self.demos[name].batch == self.batch, f"{name} did not answer"
        return seconds

    async def _until(self, kind):
        async with asyncio.timeout(PATIENCE):
            while True:
                message = ForwardMsg.FromString(await self.socket.recv())
                if message.ref_hash:
                    message = self.cached[message.ref_hash]
                if message.metadata.cacheable:
                    self.cached[message.hash] = message
                self._note(message)
                if message.WhichOneof("type") == kind:
                    return message

    def _note(self, message):
        match message.WhichOneof("type"):
            case "new_session":
                self.session = message.new_session.initialize.session_id
            case "navigation":
                self.page_hash = message.navigation.page_script_hash
            case "page_info_changed":
                self.query = message.page_info_changed.query_string
            case "delta":
                element = message.delta.new_element
                assert not element.HasField("exception"), f"an error on /{self.page}?{self.query}"
                self.uploader = element.file_uploader.id or self.uploader
                if element.bidi_component.bytes.startswith(b'["live"'):
                    _, data = orjson.loads(element.bidi_component.bytes)
                    content = data["demo"] | {"frames": list(data["demo"]["frames"])}
                    self.demos[content["name"]] = Shown(
                        element.bidi_component.id, message.delta.fragment_id, content, data["batch"]
                    )
