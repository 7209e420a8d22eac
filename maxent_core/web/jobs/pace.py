"""How long a demo's work takes. That decides where it is done."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from statistics import median
from typing import TypeVar

from maxent_core.kit import Demo, Point, Slider
from maxent_core.kit.demo.link import parameters
from maxent_core.web.api import demos
from maxent_core.web.api.message import Message
from maxent_core.web.jobs.worker import DEAR_SECONDS

T = TypeVar("T")

QUICK_SECONDS = 0.01  # for which a reply may hold up all others
FADING = 0.99  # of a slow reply's weight, with each later one
VIEW_SECONDS = 0.0004  # of a typical view
PLAINLY_CHEAP_SECONDS = DEAR_SECONDS / 6
TICK_SECONDS = 1 / 64  # of the clock for CPU time, on Windows

_slowest: dict[str, float] = {}  # of each demo's recent replies


def timed(work: Callable[[], T]) -> tuple[float, T]:
    """CPU time leaves out other threads' turns. Where its clock is coarse, the time that passed is nearer."""
    cpu, wall = time.thread_time(), time.perf_counter()
    result = work()
    return min(time.thread_time() - cpu or TICK_SECONDS, time.perf_counter() - wall), result


def note(name: str, seconds: float) -> None:
    _slowest[name] = max(seconds, FADING * _slowest.get(name, 0))


def is_quick(message: Message) -> bool:
    """Its demo has lately been quick, and takes no text, which could ask for any amount of work."""
    was_quick = _slowest.get(message.name, QUICK_SECONDS) < QUICK_SECONDS
    return was_quick and len(message.events) <= 1 and not _takes_text(message.name)


@cache
def _takes_text(name: str) -> bool:
    return any(link.parse is str for link in parameters(demos.demos_by_name()[name]).values())


def frames_seconds(demo: Demo, control: Slider | Point) -> float:
    """One stop could mislead: an impossible one is refused at once, and a pause may fall in any."""
    stops, estimates = control.stops, []
    if not (_takes_text(demo.name) and demo.has_own_text()):  # the course's own states are never dear
        return min(VIEW_SECONDS * len(stops), PLAINLY_CHEAP_SECONDS)
    for sixths in (3, 1, 5):
        seconds, view = timed(replace(demo, **control.changes(stops[len(stops) * sixths // 6])).safe_view)
        estimates.append(seconds * len(stops))
        if estimates[-1] < PLAINLY_CHEAP_SECONDS and not view.problem:
            return estimates[-1]
    return median(estimates)
