"""The one way that a page talks to the server: POST lab/<service>, with a JSON message and a JSON reply."""

import asyncio
import gzip
from collections.abc import Callable
from typing import Any, NamedTuple

from cachetools import LRUCache
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response

from maxent_core import limits
from maxent_core.web import demos, pages, quiz, quiz_check, uploads, workers
from maxent_core.web.message import Message, Refusal, read_message
from maxent_core.web.worker import BUSY, Job

COMPRESS_FROM = 30_000  # bytes; below this, gzip costs more time than it saves, unless the reply is kept
KEPT_BYTES, LEAST_BYTES = 5 * 10**6, 1_000  # of all the kept replies, and what each is charged at least
_kept: LRUCache[tuple[str, bytes], bytes] = LRUCache(KEPT_BYTES, lambda reply: len(reply) + LEAST_BYTES)
_arriving: dict[Request, int] = {}  # how much of each large body is in


class Service(NamedTuple):
    answer: Callable[[bytes], bytes | Job]
    most_bytes: int = limits.MESSAGE_BYTES
    is_common: Callable[[Message], bool] | None = None  # will many ask this, and all get the same reply?


def _reading(answer: Callable[[Message], bytes | Job]) -> Callable[[bytes], bytes | Job]:
    return lambda body: answer(read_message(body))


def _only_opens(message: Message) -> bool:
    return not (message.events or message.frames or message.attempts)


def _opens_a_shared_state(message: Message) -> bool:
    return _only_opens(message) and not demos.is_private(demos.state_of(message))


SERVICES = {
    "demo": Service(_reading(workers.answer), is_common=_opens_a_shared_state),
    "link": Service(_reading(pages.check_link), is_common=_only_opens),
    "slide": Service(_reading(pages.slide)),
    "number": Service(_reading(pages.read_number)),
    "course": Service(_reading(pages.course), is_common=_only_opens),
    "quiz": Service(_reading(quiz.answer), limits.MESSAGE_BYTES + limits.PROGRESS_BYTES),
    "check": Service(_reading(quiz_check.answer), is_common=_only_opens),
    "upload": Service(uploads.receive, limits.TABLE_BYTES),
    "discard": Service(uploads.discard),
    "progress": Service(workers.progress),
}


async def respond(request: Request, name: str) -> Response:
    try:
        if name not in SERVICES:
            raise Refusal(f"The services are {', '.join(SERVICES)}.", 404)
        if request.method != "POST":
            raise Refusal("Send a message by POST.", 405)
        body = await read_body(request, SERVICES[name].most_bytes)
        reply = await _reply(name, body)
        if isinstance(reply, Job):
            reply = await _result(reply, request)
        return _response(reply, "gzip" in request.headers.get("Accept-Encoding", ""))
    except Refusal as refusal:
        return JSONResponse({"error": str(refusal)}, refusal.status)


async def read_body(request: Request, most_bytes: int) -> bytes:
    chunks, size = [], 0
    try:
        async for chunk in request.stream():
            chunks.append(chunk)
            size += len(chunk)
            if size > most_bytes:
                raise Refusal(f"That is larger than the limit of {most_bytes:,} bytes.", 413)
            if size > workers.LARGE_BYTES:
                _arriving[request] = size
                if sum(_arriving.values()) > limits.ARRIVING_BYTES:
                    raise Refusal(BUSY, 503)
    except ClientDisconnect:
        raise Refusal("The message was cut short.") from None
    finally:
        _arriving.pop(request, None)
    return b"".join(chunks)


async def _reply(name: str, body: bytes) -> bytes | Job:
    """A class opens a page with the same few short messages. Their replies are kept, and need no thread."""
    is_short = len(body) <= LEAST_BYTES
    if is_short and (name, body) in _kept:
        return _kept[name, body]
    reply, keep = await run_in_threadpool(_answer, SERVICES[name], body, is_short)
    if keep and isinstance(reply, bytes) and len(reply) < KEPT_BYTES / 10:
        _kept[name, body] = reply
    return reply


def _answer(service: Service, body: bytes, is_short: bool) -> tuple[bytes | Job, bool]:
    reply = service.answer(body)
    keep = bool(is_short and service.is_common and service.is_common(read_message(body)))
    if type(reply) is bytes and len(reply) > (LEAST_BYTES if keep else COMPRESS_FROM):
        reply = workers.Gzipped(gzip.compress(reply, compresslevel=1))
    return reply, keep


async def _result(job: Job, request: Request) -> workers.Gzipped:
    """Waits for a job, holding no thread. If the browser goes first, so does its claim on the job."""
    done = asyncio.wrap_future(job.result)
    done.add_done_callback(lambda ended: ended.cancelled() or ended.exception())  # or asyncio would log it
    # After the body, the only message is a disconnection.
    gone: asyncio.Future[Any] = asyncio.ensure_future(request.receive())
    await asyncio.wait([done, gone], return_when=asyncio.FIRST_COMPLETED)
    gone.cancel()
    if not done.done():
        workers.leave(job)
        raise Refusal("The browser stopped waiting.")
    return workers.Gzipped(done.result())


def _response(json: bytes, takes_gzip: bool) -> Response:
    headers = {"Cache-Control": "no-store"}
    if isinstance(json, workers.Gzipped) and takes_gzip:
        headers["Content-Encoding"] = "gzip"
    elif isinstance(json, workers.Gzipped):
        json = gzip.decompress(json)
    return Response(json, headers=headers, media_type="application/json")
