"""Frames: the view at every stop of a slider, computed ahead so that a drag needs no server.

Neighbouring views share most of their content, so each frame is sent as a patch on the first.
"""

from collections.abc import Mapping
from dataclasses import is_dataclass
from typing import Any

Patch = dict[str, Any] | list[Any]


def patch(old: Any, new: Any) -> Patch:
    """What turns `old` into `new`: {key: patch} for the parts that differ, or [new] to replace it whole."""
    before, after = _parts(old), _parts(new)
    if before is None or after is None or before.keys() != after.keys() or type(old) is not type(new):
        return [new]
    changed = (key for key, part in after.items() if part is not before[key] and part != before[key])
    return {str(key): patch(before[key], after[key]) for key in changed}


def _parts(value: Any) -> Mapping[Any, Any] | None:
    """The parts of a record, or of a list of records. A list of numbers or words counts as one value."""
    if isinstance(value, dict):
        return value
    if isinstance(value, list | tuple):
        return (
            dict(enumerate(value)) if value and not isinstance(value[0], int | float | str | None) else None
        )
    return vars(value) if is_dataclass(value) else None
