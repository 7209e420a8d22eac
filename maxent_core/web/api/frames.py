"""Frames: the view at every stop of a slider, computed ahead so that a drag needs no server.

The views share most of their content, so they are sent as one **track**, which has each part once if it
stays still. static/demo/frames.js reads a view back from it.
"""

import pickle
from collections.abc import Sequence
from dataclasses import fields, is_dataclass, replace
from hashlib import blake2b
from operator import itemgetter
from typing import Any

import orjson

from maxent_core.kit.demo.controls import Point, Slider
from maxent_core.kit.demo.state import Demo

Track = dict[str, Any]
SCALARS = str, float, int, type(None)


def states_along(demo: Demo, control: Slider | Point, stops: Sequence[Any]) -> tuple[Demo, ...]:
    return tuple(replace(demo, **control.changes(stop)) for stop in stops)


def frames_key(demo: Demo, control: Slider | Point) -> tuple[Any, ...]:
    """Equal only for equal frames. It does not depend on where the control stands."""
    changes = [control.changes(stop) for stop in control.stops]
    moved = set(changes[0]).intersection(*changes)
    still = tuple(getattr(demo, field.name) for field in fields(demo) if field.name not in moved)
    return type(demo), still, blake2b(pickle.dumps(changes)).digest()  # the changes would outweigh the frames


def frames_along(demo: Demo, control: Slider | Point) -> bytes:
    views = [replace(demo, **control.changes(stop)).safe_view() for stop in control.stops]
    return to_json({"stops": len(views), "track": track(views)})


def to_json(value: Any) -> bytes:
    return orjson.dumps(value, option=orjson.OPT_SERIALIZE_NUMPY | orjson.OPT_NON_STR_KEYS)


def track(values: Sequence[Any]) -> Track:
    """One part of a view, at every stop. It is given in one of three ways:

    - `always`, a value;
    - `each`, a value for each stop;
    - `parts`, a list or dict with a track for each of its own parts.

    Any stops in `except` have values of their own. All stops are compared at once, part by part, because
    Python's loops over each would take a fifth as long as drawing the views.
    """
    usual, count = values[len(values) // 2], len(values)
    has_parts = _shape(usual) is not None
    alike = 1 if has_parts and usual != values[0] else values.count(usual)
    if alike == count:
        return {"always": usual}
    if has_parts:
        return _track_of_parts(values, usual)
    if 2 * alike > count:
        return {"always": usual, "except": {k: value for k, value in enumerate(values) if value != usual}}
    return {"each": values}


def _track_of_parts(values: Sequence[Any], usual: Any) -> Track:
    shape, odd = _shape(usual), {}
    if not _have_one_shape(values, usual):
        odd = {k: value for k, value in enumerate(values) if _shape(value) != shape}
        values = [usual if k in odd else value for k, value in enumerate(values)]
    if isinstance(usual, list | tuple):
        return {"parts": list(map(track, zip(*values, strict=True))), "except": odd}
    records = values if isinstance(usual, dict) else list(map(vars, values))
    return {"parts": {key: track(list(map(itemgetter(key), records))) for key in records[0]}, "except": odd}


def _shape(value: Any) -> object:
    """Equal for values that have the same parts. None for one that has none: numbers count as one value."""
    if isinstance(value, list | tuple):
        return len(value) if value and not isinstance(value[0], SCALARS) else None
    if isinstance(value, dict):
        return frozenset(value)
    return type(value) if is_dataclass(value) else None


def _have_one_shape(values: Sequence[Any], usual: Any) -> bool:
    if len(set(map(type, values))) > 1:
        return False
    if is_dataclass(usual):
        return True
    size = len(set().union(*values)) if isinstance(usual, dict) else len(usual)
    return set(map(len, values)) == {size}
