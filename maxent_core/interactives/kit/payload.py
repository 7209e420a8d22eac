"""Everything that the browser needs to draw a demo, as JSON."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

import orjson

from maxent_core.interactives.kit.controls import Control, Group, Point, Slider, flatten
from maxent_core.interactives.kit.demo import UNIT_SWITCH, Demo
from maxent_core.interactives.kit.frames import patch
from maxent_core.interactives.kit.link import write_link
from maxent_core.interactives.kit.view import View

# A demo opens with frames for its first few sliders, which every learner shares. After that only one
# control's frames are sent, and the browser asks for another's as the pointer or the focus reaches it.
OPENING_SLIDERS = 2


def to_json(value: Any) -> orjson.Fragment:
    return orjson.Fragment(orjson.dumps(value, option=orjson.OPT_SERIALIZE_NUMPY))


class Renderer:
    """Turns demos into JSON, and remembers the last `size` results."""

    def __init__(self, size: int) -> None:
        self.payload = lru_cache(size)(self._payload)
        self._frames = lru_cache(size)(frames_through)

    def _payload(self, demo: Demo, wanted: str = "") -> orjson.Fragment:
        """`wanted` is the control whose frames the browser last asked for."""
        demo = replace(demo)  # a copy does the work, so that the cache's key holds no results
        controls, view = demo.controls(), demo.safe_view()
        live = [
            control for control in flatten(controls) if isinstance(control, Slider | Point) and control.live
        ]
        changed = bool(write_link(demo).keys() - {"unit"})
        first = [control for control in live if not control.hidden][: 1 if changed else OPENING_SLIDERS]
        ready = [control for control in live if control.id == wanted] or first
        return to_json(
            {
                "name": demo.name,
                "title": demo.title,
                "changed": changed,
                "unit": describe(UNIT_SWITCH, demo),
                "controls": [describe(control, demo) for control in controls],
                "view": view,
                "frames": {control.id: self._track(demo, control, view) for control in ready},
                "tasks": [_without(task, "goal", "start") for task in demo.tasks()],
            }
        )

    def _track(self, demo: Demo, control: Slider | Point, view: View) -> dict[str, Any]:
        # The states along a slider do not depend on where it stands, so moving it finds them cached.
        first, patches = self._frames(tuple(replace(demo, **control.changes(stop)) for stop in control.stops))
        return {"first": patch(view, first), "patches": patches}


def frames_through(states: tuple[Demo, ...]) -> tuple[View, orjson.Fragment]:
    """The first state's view, and every state's view as a patch on it."""
    views = [replace(state).safe_view() for state in states]
    return views[0], to_json([patch(views[0], view) for view in views])


def describe(control: Control, demo: Demo) -> dict[str, Any]:
    described: dict[str, Any] = _without(control, "move", "sets") | {"kind": type(control).__name__}
    if control.value is None:
        described["value"] = vars(demo).get(control.id)
    if isinstance(control, Slider):
        described |= {"stops": control.stops, "uneven": bool(control.uneven)}
    if isinstance(control, Group):
        described |= {"controls": [describe(inner, demo) for inner in control.controls], "value": None}
    if "options" in described:  # as pairs: JavaScript would reorder keys that look like numbers
        described["options"] = list(described["options"].items())
    return described


def _without(record: object, *names: str) -> dict[str, Any]:
    return {name: value for name, value in vars(record).items() if name not in names}
