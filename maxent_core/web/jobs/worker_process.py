"""What runs inside a worker's process."""

import _thread
import ctypes
import gc
import os
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import parent_process
from multiprocessing.connection import wait
from pathlib import Path
from threading import Thread
from types import FrameType

from maxent_core import limits
from maxent_core.kit.tables import uploads
from maxent_core.web.api.message import Refusal

POLL_SECONDS = 0.1
BOOKKEEPING = ("cachetools", "threading", uploads.__name__)  # every job relies on what these keep


class Board(ctypes.Structure):
    """Memory that the server shares with one worker, about the job in hand."""

    _fields_ = (("abandoned", ctypes.c_bool), ("step", ctypes.c_char * 32))


class Abandoned(BaseException):
    """Ends a job that nobody awaits. As with Ctrl-C, `except Exception` lets it pass."""


class Failure(Exception):
    """A job's error, as its `trace`."""


def trace(error: BaseException) -> str:
    """Where an error arose, and its kind. Its message is left out: it may quote what a learner sent."""
    calls = "".join(traceback.format_tb(error.__traceback__))
    return f"Traceback (most recent call last):\n{calls}{type(error).__name__}"


def start(board: Board, memory: int, niceness: int) -> None:
    def interrupt(_signal: int, frame: FrameType | None) -> None:
        if board.abandoned and frame and _may_stop(frame):
            raise Abandoned

    if sys.platform != "win32":
        import resource

        os.nice(niceness)
        with suppress(ValueError):  # the system's own limit is lower
            resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))
    if sys.platform == "linux":  # short of memory, the kernel should end a worker and not the server
        with suppress(OSError):
            Path("/proc/self/oom_score_adj").write_text("500")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # a library's warning may quote an upload
    gc.set_threshold(20_000)  # as in the server
    signal.signal(signal.SIGINT, interrupt)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # at once, even inside compiled code
    uploads.set_room(max(memory - limits.WORKING_MEMORY, limits.UPLOAD_MEMORY))
    uploads.watchers.append(lambda step: setattr(board, "step", step.encode()))
    Thread(target=_watch, args=[board], daemon=True).start()


def do(work: Callable[[], bytes], files: dict[str, bytes], give_way: bool) -> bytes:
    if give_way and sys.platform == "linux":  # from now on, it uses only a core that nothing else wants
        with suppress(OSError):  # a sandbox may forbid it
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    try:
        for token, data in files.items():
            uploads.hold(token, data)
        return work()
    except (Refusal, MemoryError):
        raise
    except Exception as error:
        raise Failure(trace(error)) from None
    finally:
        if files and sys.platform == "linux":  # glibc would keep what the job has freed
            with suppress(AttributeError):  # another C library
                ctypes.CDLL(None).malloc_trim(0)


def _watch(board: Board) -> None:
    """Interrupts an abandoned job until it stops. Ends the process with the server, however that ends."""
    server = parent_process()
    while server and not wait([server.sentinel], POLL_SECONDS):
        if board.abandoned:
            _thread.interrupt_main()
    os._exit(0)


def _may_stop(frame: FrameType) -> bool:
    """Only inside a job, and not where that would leave a cache or an import half done."""
    stack = [each for each, _ in traceback.walk_stack(frame)]
    modules = [each.f_globals.get("__name__", "") for each in stack]
    in_job = any(each.f_code is do.__code__ for each in stack)
    return in_job and "importlib._bootstrap" not in modules and not modules[0].startswith(BOOKKEEPING)
