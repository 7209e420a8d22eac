"""Workers do one job at a time from a bounded queue, cheapest first, in a thread or in another process."""

import logging
import os
import pickle
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from threading import Condition, Event, Thread, Timer

from maxent_core import limits
from maxent_core.kit import uploads
from maxent_core.web.message import Refusal

BUSY = "The server has too much work waiting. Try again in a moment."
TOO_LARGE = "That needs more memory than this server allows. Try fewer rows, columns or classes."
DEAR_SECONDS = 0.6  # a longer job gives way to a class; the frames of the lessons' own states take less
PATIENCE = 30  # a job lets cheaper ones go first for this many times its own length
GRACE_SECONDS = 2  # for a job that nobody awaits to finish: stopping a process loses all that it holds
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

    def __init__(self, name: str) -> None:
        self.name, self.started = name, False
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
            if job.waiters:
                return
            if job is self._running:
                return self._interrupt(job)
            self._queue.remove(job)
        job.result.cancel()  # outside the lock, since it calls back

    def _serve(self) -> None:
        while True:
            self._finish_next()

    def _finish_next(self) -> None:
        with self._changed:
            self._running = None
            self._changed.wait_for(lambda: self._queue)
            job = self._running = self._queue.pop(0)
        try:
            job.result.set_result(self._do(job))
        except Exception as error:
            job.result.set_exception(error)

    def _do(self, job: Job) -> bytes:
        return job.work()

    def _interrupt(self, job: Job) -> None:
        """A thread cannot be stopped, so it is given only short jobs."""


class ProcessWorker(Worker):
    """Works in a process of lower priority, which may use `memory` bytes where the system can limit it."""

    def __init__(self, name: str, memory: int, niceness: int) -> None:
        super().__init__(name)
        self.memory, self.niceness = memory, niceness
        self.process: subprocess.Popen[bytes] | None = None

    def _do(self, job: Job) -> bytes:
        # What earlier jobs left may have been the cause, so a used process's failure earns a second try.
        for _ in range(2 if self.process else 1):
            with suppress(EOFError, OSError, pickle.UnpicklingError):
                return self._exchange(job)
            status = self.stop()
            if not job.waiters:
                break
            log.warning("The worker for %s ended with status %s, probably out of memory.", self.name, status)
        raise Refusal(TOO_LARGE, 413)

    def _exchange(self, job: Job) -> bytes:
        process = self.process = self.process or self._start()
        if job.seconds > DEAR_SECONDS and class_is_here.is_set():
            _give_way(process.pid)
        assert process.stdin
        assert process.stdout
        files = {token: file.data for token in job.tokens if (file := uploads.find(token))}
        pickle.dump((job.work, files), process.stdin)
        process.stdin.flush()
        while True:
            match pickle.load(process.stdout):
                case "step", step:
                    job.step = step
                case "done", bytes(reply):
                    return reply
                case "refused", (cause, status):
                    raise Refusal(cause, status)
                case "failed", trace:
                    log.error("The worker for %s failed.\n%s", self.name, trace)
                    raise Refusal("The server could not work that out. Its log says where it failed.", 500)

    def _start(self) -> subprocess.Popen[bytes]:
        module = "maxent_core.web.worker_process"
        return subprocess.Popen(
            [sys.executable, "-P", "-m", module, str(self.memory), str(self.niceness)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # a library's warning may quote an upload
            env=os.environ | LEAN | {"PYTHONPATH": os.pathsep.join(sys.path)},
        )

    def stop(self) -> int | None:
        """Ends the process, and gives its exit status. The next job starts another."""
        with self._changed:
            process, self.process = self.process, None
        if process is None:
            return None
        with suppress(OSError), process:  # closes its pipes, and waits
            process.kill()
        return process.wait()

    def _interrupt(self, job: Job) -> None:
        def kill() -> None:
            with self._changed:
                if self._running is job and self.process:
                    self.process.kill()

        timer = Timer(GRACE_SECONDS, kill)
        timer.daemon = True
        timer.start()


def _give_way(pid: int) -> None:
    """From now on the process works only on a core that nothing else wants."""
    if sys.platform == "linux":
        with suppress(OSError):  # a sandbox may forbid it
            os.sched_setscheduler(pid, os.SCHED_IDLE, os.sched_param(0))
