"""Pushes a class's question to its phones, as server-sent events.

The teacher may be on another copy of the server, so changes are learnt from the store: each copy has one
reader for each class that has listeners there. A stream is a POST, to keep credentials out of logs.
"""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import suppress

import orjson
from sse_starlette import EventSourceResponse
from starlette.requests import Request
from starlette.responses import Response

from maxent_core import limits
from maxent_core.classes import polls, records
from maxent_core.classes.store import transaction
from maxent_core.classes.trouble import StoreError
from maxent_core.web.api.message import Refusal
from maxent_core.web.classroom import actions
from maxent_core.web.classroom.lanes import in_lane
from maxent_core.web.classroom.live import for_phones

READ_SECONDS = 0.25
PING_SECONDS = 15  # core/server.js reconnects after a silence of more than twice this
SEND_SECONDS = 30  # a phone that takes nothing for this long is dropped


class Watch:
    """The latest state of one class: "" until it has been read, and None once the class is deleted."""

    def __init__(self, class_id: str) -> None:
        self.state: str | None = ""
        self.changed, self.listeners = asyncio.Event(), 0
        self.reader = asyncio.create_task(self._follow(class_id))

    async def _follow(self, class_id: str) -> None:
        while True:
            with suppress(StoreError):  # the phones stay as they are until it is back
                if (state := await in_lane(Watch, lambda: _state_of(class_id))) != self.state:
                    self.state = state
                    self.changed.set()
                    self.changed = asyncio.Event()
            await asyncio.sleep(READ_SECONDS)


WATCHES: dict[str, Watch] = {}


async def respond(request: Request) -> Response:
    """The first event is the reply to `my-poll`, which also checks who is asking."""
    first = await actions.respond(request, "my-poll")
    class_id = orjson.loads(first.body)["class"]
    listeners = {id: watch.listeners for id, watch in WATCHES.items()}
    if listeners.get(class_id, 0) >= limits.CLASS_SIZE or sum(listeners.values()) >= limits.STREAMS:
        raise Refusal("Too many phones are listening. Ask now and then instead.", 429)
    events = _events(class_id, bytes(first.body).decode())
    return EventSourceResponse(events, ping=PING_SECONDS, send_timeout=SEND_SECONDS, sep="\n")


async def _events(class_id: str, first: str) -> AsyncGenerator[str, None]:
    watch = WATCHES[class_id] = WATCHES.get(class_id) or Watch(class_id)
    watch.listeners += 1
    try:
        yield first
        sent = ""
        while (state := watch.state) is not None:
            if state == sent:
                await watch.changed.wait()
            else:
                yield (sent := state)
    finally:
        watch.listeners -= 1
        if not watch.listeners:
            WATCHES.pop(class_id).reader.cancel()


def _state_of(class_id: str) -> str | None:
    with transaction() as db:
        poll = polls.latest(db, class_id)
        return orjson.dumps(for_phones(poll)).decode() if poll or records.by_id(db, class_id) else None
