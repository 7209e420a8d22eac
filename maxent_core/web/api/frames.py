"""Frames: the view at every stop of a slider, computed ahead so that a drag needs no server.

Neighbouring views share most of their content, so each frame is sent as a patch on the first.
"""

from collections.abc import Hashable, Sequence
from dataclasses import is_dataclass, replace
from typing import Any

import orjson

from maxent_core.kit.demo.controls import Point, Slider
from maxent_core.kit.demo.state import Demo

Patch = dict[Any, Any] | list[Any]
SCALARS = (int, float, str, type(None))


def states_along(demo: Demo, control: Slider | Point, stops: Sequence[Any]) -> tuple[Demo, ...]:
    return tuple(replace(demo, **control.changes(stop)) for stop in stops)


def frames_key(demo: Demo, control: Slider | Point) -> Hashable:
    """Equal only for equal frames. It does not depend on where the control stands."""
    if control.move:
        return states_along(demo, control, control.stops)
    return states_along(demo, control, control.stops[:1]), control.id, tuple(control.stops)


def frames_through(states: tuple[Demo, ...]) -> bytes:
    """JSON: the first state's view, and every state's view as a patch on it."""
    views = [replace(state).safe_view() for state in states]  # copies, so that the states hold no results
    return to_json({"first": views[0], "patches": [patch(views[0], view) for view in views]})


def to_json(value: Any) -> bytes:
    return orjson.dumps(value, option=orjson.OPT_SERIALIZE_NUMPY | orjson.OPT_NON_STR_KEYS)


def patch(old: Any, new: Any) -> Patch:
    """What turns `old` into `new`: {key: patch} for the parts that differ, or [new] to replace it whole."""
    if type(old) is not type(new) or isinstance(new, SCALARS):
        return [new]
    if isinstance(new, dict):
        if old.keys() != new.keys():
            return [new]
        return {key: patch(old[key], part) for key, part in new.items() if part != old[key]}
    if isinstance(new, list | tuple):
        if not new or len(old) != len(new) or isinstance(new[0], SCALARS):  # numbers count as one value
            return [new]
        return {k: patch(old[k], part) for k, part in enumerate(new) if part != old[k]}
    return patch(vars(old), vars(new)) if is_dataclass(new) else [new]
