"""Learners' files, and what is worked out from them. They are held in memory, each behind a secret token."""

import secrets
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import cache
from threading import Lock, Thread
from typing import Any, TypeVar, cast

from cachetools import TTLCache

from maxent_core import limits
from maxent_core.errors import InputError, MaxEntError

T = TypeVar("T")

LEAST_BYTES = 500_000  # added to each upload's size, for the small results that nobody counts
SWEEP_SECONDS = 60

watchers: list[Callable[[str], object]] = []  # each is told the name of a step as it starts


@dataclass
class Stage:
    """The latest result of one step of the work, such as reading or training."""

    lock: Lock = field(default_factory=Lock)
    settings: Hashable = None
    result: Any = None
    problem: str = ""
    size: int = 0


class UploadedFile:
    def __init__(self, token: str, data: bytes) -> None:
        self.token, self.data = token, data
        self._steps: dict[str, Stage] = {}

    @property
    def size(self) -> int:
        return LEAST_BYTES + len(self.data) + sum(step.size for step in list(self._steps.values()))

    def once(
        self, name: str, settings: tuple[Hashable, ...], work: Callable[[], T], size: Callable[[T], int]
    ) -> T:
        """`work()`, or its error. It is done again only when `settings` change, however many ask at once."""
        step = self._steps.setdefault(name, Stage())
        with step.lock:
            if step.settings != settings:
                step.settings, step.result, step.problem, step.size = None, None, "", 0
                for watcher in watchers:
                    watcher(name)
                try:
                    step.result = work()
                    step.size = size(step.result)
                except MaxEntError as error:
                    step.problem = str(error)
                step.settings = settings
                find(self.token)  # counts its new size
            if step.problem:
                raise InputError(step.problem)
            return cast(T, step.result)


def _charge(file: UploadedFile) -> int:
    """A file that would fill the memory alone may stay, and pushes out all the others."""
    return min(file.size, int(_files.maxsize))


_lock = Lock()
_files: TTLCache[str, UploadedFile] = TTLCache(
    limits.UPLOAD_MEMORY, 60 * limits.UPLOAD_MINUTES, getsizeof=_charge
)


def set_room(size: int) -> None:
    """For a worker, as it starts."""
    global _files
    _files = TTLCache(size, _files.ttl, getsizeof=_charge)


def keep(data: bytes) -> str:
    """Holds a file, and returns its token. The files unused for longest make room for it."""
    token = secrets.token_urlsafe(24)
    hold(token, data)
    return token


def hold(token: str, data: bytes) -> None:
    """The server holds only the bytes. A worker holds them too, with what it works out from them."""
    with _lock:
        _start_sweeping()
        if token not in _files:
            _files[token] = UploadedFile(token, data)


def find(token: str) -> UploadedFile | None:
    with _lock:
        if file := _files.pop(token, None):
            _files[token] = file  # its idle time starts again
        return file


def discard(token: str) -> None:
    with _lock:
        _files.pop(token, None)


@cache
def _start_sweeping() -> None:
    """The cache drops idle files only when it is used, and a quiet server must forget them too."""

    def sweep() -> None:
        while True:
            time.sleep(SWEEP_SECONDS)
            with _lock:
                _files.expire()

    Thread(target=sweep, daemon=True).start()
