"""Workers do one job at a time from a bounded queue, cheapest first, in a thread or in another process."""

import logging
import multiprocessing
import os
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from dataclasses import dataclass, field
from threading import Condition, Event, Thread

from pebble import ProcessExpired, ProcessPool

from maxent_core import limits
from maxent_core.kit.tables import uploads
from maxent_core.web.api.message import Refusal
from maxent_core.web.jobs import worker_process
from maxent_core.web.jobs.worker_process import POLL_SECONDS, Abandoned, Board, Failure

BUSY = "The server has too much work waiting. Try again in a moment."
TOO_LARGE = "That needs more memory than this server allows. Try fewer rows, columns or classes."
TOO_LONG = "That takes longer than this server allows. Try something smaller."
STOPPED = "The server's work on that was stopped twice. Try again, or try something smaller."
DEAR_SECONDS = 0.6  # a longer job gives way to a class; the frames of the lessons' own states take less
PATIENCE = 10  # a job lets cheaper ones go first for this many times its own length
LONGEST_SECONDS = 900  # for one job in a process
SPAWN = multiprocessing.get_context("spawn")  # a fork would copy the server's sockets and held locks
# Threads and memory pools would reserve memory, which counts against the limit even if it is never used.
LEAN = {"OPENBLAS_NUM_THREADS": "1", "MALLOC_ARENA_MAX": "1", "ARROW_DEFAULT_MEMORY_POOL": "system"}

log = logging.getLogger(__name__)
class_is_here = Event()


@dataclass(eq=False)
class Job:
    work: Callable[[], bytes]  # it is pickled for a process
    seconds: float  # an estimate
    tokens: Sequence[str] = ()  # of the uploads that it reads
    asked: float = field(default_factory=time.monotonic)
    result: Future[bytes] = field(default_factory=Future)
    waiters: int = 1
    step: str = ""  # of the work on an upload, as it goes

    @property
    def turn(self) -> float:
        return self.asked + PATIENCE * self.seconds


class Worker:
    """Works in a thread of the server, which starts with the first job."""

    def __init__(self, name: str, idle_seconds: float | None = None) -> None:
        self.name, self.idle_seconds, self.started = name, idle_seconds, False
        self._queue: list[Job] = []
        self._running: Job | None = None
        self._changed = Condition()

    @property
    def jobs(self) -> list[Job]:
        """In the order that they will finish."""
        with self._changed:
            return [*filter(None, [self._running]), *self._queue]

    @property
    def backlog(self) -> float:
        return sum(job.seconds for job in self.jobs)

    def submit(self, job: Job) -> Job:
        with self._changed:
            if len(self._queue) >= limits.WAITING_JOBS:
                raise Refusal(BUSY, 503)
            self._queue = sorted([*self._queue, job], key=lambda each: each.turn)
            self._changed.notify()
            if not self.started:
                self.started = True
                Thread(target=self._serve, name=self.name, daemon=True).start()
        return job

    def join(self, job: Job) -> bool:
        """Adds a waiter to a job, if it is here and still wanted."""
        with self._changed:
            joined = job in self.jobs and job.waiters > 0
            job.waiters += joined
            return joined

    def leave(self, job: Job) -> None:
        """One of a job's waiters has gone. With the last goes the job, if it is here."""
        with self._changed:
            if job not in self.jobs:
                return
            job.waiters -= 1
            if job.waiters or job is self._running:
                return
            self._queue.remove(job)
        job.result.cancel()  # outside the lock, since it calls back

    def _serve(self) -> None:
        while True:
            self._finish_next()

    def _finish_next(self) -> None:
        with self._changed:
            self._running = None
            self._changed.wait_for(lambda: self._queue, self.idle_seconds)
            job = self._running = self._queue.pop(0) if self._queue else None
        if job is None:
            return self.stop()
        try:
            job.result.set_result(self._do(job))
        except Exception as error:
            job.result.set_exception(error)

    def _do(self, job: Job) -> bytes:
        """A thread cannot be interrupted, so it is given only short jobs."""
        return job.work()

    def stop(self) -> None:
        """Frees what the worker holds between jobs."""


class ProcessWorker(Worker):
    """Works in a process of lower priority, which may use `memory` bytes where the system can limit it.

    The process keeps what it works out from everyone's uploads. So an abandoned job is interrupted, and the
    process lives on.
    """

    def __init__(self, name: str, memory: int, niceness: int, idle_seconds: float | None = None) -> None:
        super().__init__(name, idle_seconds)
        self.memory, self.niceness = memory, niceness
        self.pool: ProcessPool | None = None

    def _do(self, job: Job, may_repeat: bool = True) -> bytes:
        used = self.pool is not None
        try:
            return self._in_process(job)
        except Abandoned:
            raise Refusal("Nobody is waiting for that.") from None
        except Failure as trace:
            log.error("The worker for %s failed.\n%s", self.name, trace)
            raise Refusal("The server could not work that out. Its log says where it failed.", 500) from None
        except TimeoutError:
            fate, refusal, may_repeat = "ran out of time", Refusal(TOO_LONG, 413), False
        except MemoryError:
            fate, refusal = "ran out of memory", Refusal(TOO_LARGE, 413)
            may_repeat &= used  # what earlier jobs left may have been the cause
        except (ProcessExpired, RuntimeError) as ending:  # the second is a broken pool
            fate, refusal = (
                f"ended, with status {getattr(ending, 'exitcode', 'unknown')}",
                Refusal(STOPPED, 500),
            )
        log.warning("The worker for %s %s.", self.name, fate)
        self.stop()
        if may_repeat and job.waiters:
            return self._do(job, may_repeat=False)
        raise refusal

    def _in_process(self, job: Job) -> bytes:
        pool = self.pool if self.pool and self.pool.active else self._start()
        files = {token: file.data for token in job.tokens if (file := uploads.find(token))}
        give_way = job.seconds > DEAR_SECONDS and class_is_here.is_set()
        self._board.abandoned, self._board.step = False, b""
        reply = pool.schedule(worker_process.do, (job.work, files, give_way), timeout=LONGEST_SECONDS)
        while wait([reply], POLL_SECONDS).not_done:
            self._board.abandoned, job.step = not job.waiters, self._board.step.decode()
            if self.pool is not pool or not pool.active:
                break
        if self.pool is not pool:  # it was stopped on purpose, which is no fault to report
            raise Abandoned
        if not reply.done():
            raise RuntimeError("The pool is broken")
        return reply.result()

    def _start(self) -> ProcessPool:
        self.stop()
        os.environ.update(LEAN)  # a process reads these as it starts
        self._board = SPAWN.RawValue(Board)
        settings = self._board, self.memory, self.niceness
        self.pool = ProcessPool(1, initializer=worker_process.start, initargs=settings, context=SPAWN)
        return self.pool

    def stop(self) -> None:
        """Ends the process. The next job starts another."""
        pool, self.pool = self.pool, None
        if pool:
            pool.stop()  # type: ignore[no-untyped-call]
            pool.join()
