"""Which worker takes a job, so that no learner's work holds up another's."""

import gc
import gzip
import time
from collections import deque
from collections.abc import Hashable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from threading import Event, RLock

from cachetools import LRUCache

from maxent_core import limits
from maxent_core.kit import Demo
from maxent_core.kit.tables import uploads
from maxent_core.kit.tables.source import TableSource
from maxent_core.web.api import demos
from maxent_core.web.api.frames import frames_along, frames_key, to_json
from maxent_core.web.api.message import Message
from maxent_core.web.jobs import pace
from maxent_core.web.jobs.worker import DEAR_SECONDS, Job, ProcessWorker, Worker, class_is_here

CROWDED_SECONDS = 0.6  # of frames in a queue, which is more than a lone learner asks for
CLASS_VISITS, CLASS_SECONDS = 20, 10  # so many pages opened in so little time mean that a class is arriving
HALL_VISITS, HALL_SECONDS = 500, 120  # and these, that one process will not keep up with its frames
LARGE_BYTES = 500_000
UPLOAD_SECONDS = 60 * limits.UPLOAD_MINUTES
BYTES_A_SECOND = 2_000_000  # roughly, to read and use an upload
CACHE_BYTES, LEAST_BYTES = 50 * 10**6, 20_000  # an entry is charged for its key too
STEPS = {
    "reading": "Reading",
    "ranking": "Ranking the columns",
    "training": "Training",
    "weighting": "Weighting",
}

OWN = Worker("frames in the server")
CHEAP = ProcessWorker("cheap frames", limits.FRAMES_MEMORY, niceness=1)
SPARE = ProcessWorker("spare cheap frames", limits.FRAMES_MEMORY, niceness=1)
DEAR = ProcessWorker("dear frames", limits.SMALL_WORK_MEMORY, niceness=3)
SMALL = ProcessWorker("small uploads", limits.SMALL_WORK_MEMORY, niceness=2, idle_seconds=UPLOAD_SECONDS)
LARGE = ProcessWorker("large uploads", limits.LARGE_WORK_MEMORY, niceness=3)  # a second would pass 2 GB
EXPORTS = ProcessWorker("exports", limits.SMALL_WORK_MEMORY, niceness=5, idle_seconds=60)
WORKERS = OWN, CHEAP, SPARE, DEAR, SMALL, LARGE, EXPORTS


class Gzipped(bytes):
    """JSON that is compressed already, as the result of every job for a demo is."""


_lock = RLock()
_frames: LRUCache[Hashable, Gzipped] = LRUCache(CACHE_BYTES, lambda frames: len(frames) + LEAST_BYTES)
_under_way: dict[Hashable, Job] = {}
_visits: deque[float] = deque(maxlen=HALL_VISITS)
_hall_is_here = Event()


def answer(message: Message) -> bytes | Job:
    """The reply if it is quick to give, or else the job that will give it."""
    seconds, reply = pace.timed(partial(_answer, message))
    pace.note(message.name, seconds)
    return reply


def _answer(message: Message) -> bytes | Job:
    demo = demos.state_of(message)
    if files := _files_of(demo, message):
        size = max(len(file.data) for file in files)
        job = Job(partial(_reply, message), size / BYTES_A_SECOND, [file.token for file in files])
        return (LARGE if size > LARGE_BYTES else SMALL).submit(job)
    if message.frames and not demos.is_private(demo):
        return _shared_frames(demos.solved(demo), message.frames)
    return demos.answer(message)


def note_visit() -> None:
    """A class gets its process as it arrives, before it asks for frames. A large one gets two."""
    _visits.append(time.monotonic())
    if _came_within(CLASS_VISITS, CLASS_SECONDS):
        _start(CHEAP, class_is_here)
    if _came_within(HALL_VISITS, HALL_SECONDS):
        _start(SPARE, _hall_is_here)


def _came_within(visits: int, seconds: float) -> bool:
    return len(_visits) >= visits and _visits[-1] - _visits[-visits] < seconds


def leave(job: Job) -> None:
    for worker in WORKERS:
        worker.leave(job)


def stop() -> None:
    for worker in WORKERS:
        worker.stop()


def progress(token: bytes) -> bytes:
    """A few words on the work for an upload."""
    for worker in (SMALL, LARGE):
        for ahead, job in enumerate(worker.jobs):
            if token.decode(errors="replace") in job.tokens:
                return to_json(f"Number {ahead} in the queue" if ahead else STEPS.get(job.step, ""))
    return to_json("")


def forget(token: str) -> None:
    """Drops what has been worked out from an upload."""
    for worker in (SMALL, LARGE):
        if worker.pool:
            worker.submit(Job(partial(_discard, token), 0))


def _files_of(demo: Demo, message: Message) -> list[uploads.UploadedFile]:
    if not isinstance(demo, TableSource):
        return []
    given = [sent.partition("/")[0] for control, sent in message.events if control.endswith("upload")]
    return [file for token in {*demo.tokens.values(), *given} if (file := uploads.find(token))]


def _shared_frames(demo: Demo, id: str) -> Gzipped | Job:
    control = demos.live_control(demo, id)
    key = frames_key(demo, control)
    if found := _known(key):
        return found
    seconds = pace.frames_seconds(demo, control)
    job = Job(partial(_packed_frames, replace(demo), id), seconds)  # a copy, without the state's results
    with _lock:
        if found := _known(key):
            return found
        _under_way[key] = _worker_for(seconds).submit(job)
        job.result.add_done_callback(partial(_remember, key))
    return job


def _known(key: Hashable) -> Gzipped | Job | None:
    with _lock:
        job = _under_way.get(key)
    if job and any(worker.join(job) for worker in WORKERS):
        return job
    with _lock:
        return _frames.get(key)


def _remember(key: Hashable, result: Future[bytes]) -> None:
    with _lock:
        if key in _under_way and _under_way[key].result is result:
            del _under_way[key]
        if not (result.cancelled() or result.exception()):
            _frames[key] = Gzipped(result.result())


def _worker_for(seconds: float) -> Worker:
    """The server's own thread slows every other reply, so it serves only until there is a process."""
    most = pace.PLAINLY_CHEAP_SECONDS if DEAR.jobs else DEAR_SECONDS  # dear links have middling frames too
    if seconds > most:
        return DEAR
    if OWN.backlog > CROWDED_SECONDS:
        _start(CHEAP, class_is_here)
    if _hall_is_here.is_set() and SPARE.backlog < CHEAP.backlog:
        return SPARE
    return CHEAP if class_is_here.is_set() else OWN


def _start(worker: Worker, ready: Event) -> None:
    with _lock:
        if not worker.started:
            worker.submit(Job(_load_course, 0)).result.add_done_callback(lambda _: ready.set())


# The jobs. A process finds each by its name.


def _reply(message: Message) -> bytes:
    return gzip.compress(demos.answer(message), compresslevel=1)


def _packed_frames(demo: Demo, id: str) -> bytes:
    frames = frames_along(demo, demos.live_control(demo, id))
    return gzip.compress(frames, compresslevel=3)  # packed once, and sent to many


def _load_course() -> bytes:
    for kind in demos.demos_by_name().values():
        kind().safe_view()
    gc.freeze()  # as in the server
    return b""


def _discard(token: str) -> bytes:
    uploads.discard(token)
    return b""
