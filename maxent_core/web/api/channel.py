"""The one way that a page talks to the server: POST lab/<service>, with a JSON message and a JSON reply."""

import gzip
from collections.abc import Callable
from typing import NamedTuple

from cachetools import LRUCache
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from maxent_core import limits
from maxent_core.web.api import demos, lectures, pages, practice, quiz, reading, uploads
from maxent_core.web.api.message import Message, Refusal, read_message
from maxent_core.web.jobs import pace, workers
from maxent_core.web.jobs.worker import Job
from maxent_core.web.waiting import read_body, result_of

COMPRESS_FROM = 30_000  # bytes; below this, gzip costs more time than it saves, unless the reply is kept
KEPT_BYTES, LEAST_BYTES = 5 * 10**6, 1_000  # of all the kept replies, and what each is charged at least
_kept: LRUCache[tuple[str, bytes], bytes] = LRUCache(KEPT_BYTES, lambda reply: len(reply) + LEAST_BYTES)


class Service(NamedTuple):
    answer: Callable[[bytes], bytes | Job]
    most_bytes: int = limits.MESSAGE_BYTES
    is_common: Callable[[Message], bool] | None = None  # will many ask this, and all get the same reply?
    is_quick: Callable[[Message], bool] | None = None  # would a thread cost about as much as the work?


def _reading(answer: Callable[[Message], bytes | Job]) -> Callable[[bytes], bytes | Job]:
    return lambda body: answer(read_message(body))


def _only_opens(message: Message) -> bool:
    return not (message.events or message.frames or message.attempts)


def _opens_a_shared_state(message: Message) -> bool:
    return _only_opens(message) and not demos.is_private(demos.state_of(message))


SERVICES = {
    "demo": Service(_reading(workers.answer), is_common=_opens_a_shared_state, is_quick=pace.is_quick),
    "link": Service(_reading(pages.check_link), is_common=_only_opens),
    "slide": Service(_reading(pages.slide)),
    "lecture": Service(lectures.card, limits.LECTURE_BYTES),
    "lecture-file": Service(lectures.check_file, limits.LECTURE_BYTES),
    "lecture-notes": Service(lectures.notes, limits.LECTURE_BYTES),
    "step-dialog": Service(lectures.dialog),
    "step-poll": Service(lectures.poll),
    "course": Service(_reading(pages.course), is_common=_only_opens),
    "quiz": Service(_reading(quiz.answer), limits.MESSAGE_BYTES + limits.PROGRESS_BYTES),
    "practice": Service(_reading(practice.answer), limits.MESSAGE_BYTES + limits.PROGRESS_BYTES, _only_opens),
    "reading": Service(_reading(reading.answer)),
    "upload": Service(uploads.receive, limits.TABLE_BYTES),
    "discard": Service(uploads.discard),
    "progress": Service(workers.progress),
}


async def respond(request: Request) -> Response:
    name = request.path_params["service"]
    if name not in SERVICES:
        raise Refusal(f"The services are {', '.join(SERVICES)}.", 404)
    if request.method != "POST":
        raise Refusal("Send a message by POST.", 405)
    reply = await _reply(name, await read_body(request, SERVICES[name].most_bytes))
    headers = {"Cache-Control": "no-store"}
    if isinstance(reply, Job):
        headers["Server-Timing"] = "queued"  # the load test counts these
        reply = workers.Gzipped(await result_of(reply, request))
    return _response(reply, headers, "gzip" in request.headers.get("Accept-Encoding", ""))


async def _reply(name: str, body: bytes) -> bytes | Job:
    """A class opens a page with the same few short messages. Their replies are kept, and need no thread."""
    is_short = len(body) <= LEAST_BYTES
    if is_short and (name, body) in _kept:
        return _kept[name, body]
    service = SERVICES[name]
    if is_short and service.is_quick and service.is_quick(read_message(body)):
        reply, keep = _answer(service, body, is_short)
    else:
        reply, keep = await run_in_threadpool(_answer, service, body, is_short)
    if keep and isinstance(reply, bytes) and len(reply) < KEPT_BYTES / 10:
        _kept[name, body] = reply
    return reply


def _answer(service: Service, body: bytes, is_short: bool) -> tuple[bytes | Job, bool]:
    reply = service.answer(body)
    keep = bool(is_short and service.is_common and service.is_common(read_message(body)))
    if type(reply) is bytes and len(reply) > (LEAST_BYTES if keep else COMPRESS_FROM):
        reply = workers.Gzipped(gzip.compress(reply, compresslevel=1))
    return reply, keep


def _response(json: bytes, headers: dict[str, str], takes_gzip: bool) -> Response:
    if isinstance(json, workers.Gzipped) and takes_gzip:
        headers["Content-Encoding"] = "gzip"
    elif isinstance(json, workers.Gzipped):
        json = gzip.decompress(json)
    return Response(json, headers=headers, media_type="application/json")
