"""A demo as a function: (name, query, events) → payload. Any copy of the server gives the same answer."""

from collections.abc import Sequence
from functools import cache
from threading import Condition, Lock
from typing import NamedTuple, TypeVar

from cachetools import LRUCache, cached
from orjson import Fragment

from maxent_core.errors import InputError, MaxEntError
from maxent_core.kit import Demo, Point, Slider
from maxent_core.kit.demo.link import link_names, private_names, read_link, write_link
from maxent_core.kit.tables import uploads
from maxent_core.kit.tables.source import TableSource
from maxent_core.syllabus.catalogue import demos_of, scenes_of
from maxent_core.syllabus.outline import OUTLINE
from maxent_core.web.api.frames import frames_along, frames_key, states_along, to_json
from maxent_core.web.api.message import Message, Refusal
from maxent_core.web.api.payload import payload

D = TypeVar("D", bound=Demo)

CACHE_BYTES = 50 * 10**6  # for states; a fifth as much again for the frames of questions' charts
LEAST_BYTES = 50_000  # what an entry is charged at least, for the results that its states hold


class Shown(NamedTuple):
    demo: Demo  # with its results, so that the next change does not solve it again
    json: bytes


_states: LRUCache[Demo, Shown] = LRUCache(CACHE_BYTES, lambda shown: max(len(shown.json), LEAST_BYTES))
_lock = Lock()


@cache
def demos_by_name() -> dict[str, type[Demo]]:
    return {kind.name: kind for page in OUTLINE for kind in (*demos_of(page), *scenes_of(page))}


def state_of(message: Message) -> Demo:
    if message.name not in demos_by_name():
        raise Refusal("There is no interactive of that name.", 404)
    kind = demos_by_name()[message.name]
    return kind(**read_link(kind, message.query)[0])


def solved(demo: Demo) -> Demo:
    """The same state, with whatever results the server has for it."""
    with _lock:
        return _states[demo].demo if demo in _states else demo


def answer(message: Message) -> bytes:
    """Does all the work here and now. web/jobs/workers.py sends what is slow elsewhere."""
    demo = state_of(message)
    if message.frames:
        return frames(demo, message.frames)
    before = solved(demo)
    after, refused = apply(before, message.events)
    shown = _show(after) if is_private(after) else _shared(after)
    moved = message.events[-1][0] if message.events else ""
    gone, file = _gone(after), None
    if isinstance(shown.demo, TableSource) and not gone:
        try:
            file = shown.demo.file_from(moved)
        except MaxEntError as error:
            refused[moved] = str(error)
    return to_json(
        {
            "query": write_link(after),
            "refused": refused,
            "keeps": moved if moved and _same_frames(before, shown.demo, moved) else "",
            # The browser may still hold the upload, and can then send it and these events again.
            "lost": message.events if gone else None,
            "gone": gone,
            "file": file and file._asdict(),
            "demo": Fragment(shown.json),
        }
    )


def _gone(demo: Demo) -> list[str]:
    """The parameters that name an upload which the server no longer holds."""
    tokens = demo.tokens if isinstance(demo, TableSource) else {}
    return [
        link_names(type(demo))[name] for name, token in tokens.items() if token and not uploads.find(token)
    ]


def apply(demo: D, events: Sequence[Sequence[str]]) -> tuple[D, dict[str, str]]:
    """The state after `events`, and for each control whose value was not taken, why."""
    refused: dict[str, str] = {}
    for control, sent in events:
        try:
            demo = demo.after(control, sent)
            refused.pop(control, None)
        except InputError as error:
            refused[control] = str(error)
    return demo, refused


def live_control(demo: Demo, id: str) -> Slider | Point:
    control = demo.control(id)
    if not (isinstance(control, Slider | Point) and control.live):
        raise Refusal("That state has no control of that name with frames.", 404)
    return control


def frames(demo: Demo, id: str) -> bytes:
    control = live_control(demo, id)
    return frames_along(demo, control) if is_private(demo) else _shared_frames(demo, control)


def _same_frames(before: Demo, after: Demo, id: str) -> bool:
    """Whether the frames that the browser holds for a control still serve."""
    old, new = before.control(id), after.control(id)
    if not (isinstance(old, Slider | Point) and isinstance(new, Slider | Point)):
        return False
    stops = old.stops
    samples = stops[0], stops[len(stops) // 2], stops[-1]
    return stops == new.stops and states_along(before, old, samples) == states_along(after, new, samples)


def is_private(demo: Demo) -> bool:
    names = private_names(type(demo))
    return bool(names) and not write_link(demo).keys().isdisjoint(names)


def _show(demo: Demo) -> Shown:
    return Shown(demo, to_json(payload(demo)))


@cached(_states, lambda demo: demo, _lock)
def _shared(demo: Demo) -> Shown:
    return _show(demo)


# With a condition, a class that asks for the same frames at once has them computed once.
@cached(
    LRUCache(CACHE_BYTES // 5, lambda json: max(len(json), LEAST_BYTES)), frames_key, condition=Condition()
)
def _shared_frames(demo: Demo, control: Slider | Point) -> bytes:
    return frames_along(demo, control)
