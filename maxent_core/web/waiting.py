"""A request waits for its body, and perhaps for a job. Neither holds a thread, and neither lasts for ever."""

import asyncio
from dataclasses import dataclass
from typing import Any

from sse_starlette.sse import AppStatus
from starlette.requests import ClientDisconnect, Request

from maxent_core import limits
from maxent_core.web.api.message import Refusal
from maxent_core.web.jobs import workers
from maxent_core.web.jobs.worker import BUSY, Job

STALL_SECONDS = 20  # how far a body may fall behind the slowest pace
YIELD_SECONDS = 2  # or how far, when another needs its room
SLOWEST_PACE = 5_000  # bytes a second
GLANCE_SECONDS = 0.5  # between looks at whether the server is stopping


@dataclass(eq=False)
class Arrival:
    """A body on its way in. Each byte buys it a little time, which it cannot save up."""

    timeout: asyncio.Timeout
    paid_until: float
    size: int = 0

    def add(self, size: int, now: float) -> None:
        self.size += size
        self.paid_until = min(self.paid_until + size / SLOWEST_PACE, now)
        self.timeout.reschedule(self.paid_until + STALL_SECONDS)


_large: set[Arrival] = set()


async def read_body(request: Request, most_bytes: int) -> bytes:
    clock, chunks = asyncio.get_running_loop().time, []
    arrival = Arrival(asyncio.timeout(STALL_SECONDS), clock())
    try:
        async with arrival.timeout:
            async for chunk in request.stream():
                chunks.append(chunk)
                arrival.add(len(chunk), clock())
                if arrival.size > most_bytes:
                    raise Refusal(f"That is larger than the limit of {most_bytes:,} bytes.", 413)
                if arrival.size > workers.LARGE_BYTES:
                    _make_room(arrival, clock())
    except ClientDisconnect:
        raise Refusal("The message was cut short.") from None
    except TimeoutError:
        raise Refusal("The message stopped arriving. Check the connection, and try again.", 408) from None
    finally:
        _large.discard(arrival)
    return b"".join(chunks)


def _make_room(arrival: Arrival, now: float) -> None:
    """Those that have stalled give up their room, the longest stalled first."""
    _large.add(arrival)
    while sum(each.size for each in _large) > limits.ARRIVING_BYTES:
        slowest = min(_large, key=lambda each: each.paid_until)
        if slowest is arrival or now - slowest.paid_until < YIELD_SECONDS:
            raise Refusal(BUSY, 503)
        _large.remove(slowest)
        if not slowest.timeout.expired():
            slowest.timeout.reschedule(now)


async def result_of(job: Job, request: Request) -> bytes:
    """If the browser goes first, or the server is stopping, the request gives up its claim on the job."""
    done = asyncio.wrap_future(job.result)
    done.add_done_callback(lambda ended: ended.cancelled() or ended.exception())  # or asyncio would log it
    gone: asyncio.Future[Any] = asyncio.ensure_future(_disconnection(request))
    while not (done.done() or gone.done() or AppStatus.should_exit):
        await asyncio.wait([done, gone], timeout=GLANCE_SECONDS, return_when=asyncio.FIRST_COMPLETED)
    gone.cancel()
    if not done.done():
        workers.leave(job)
        raise Refusal("The server stopped working on that. Try again in a moment.", 503)
    return done.result()


async def _disconnection(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
