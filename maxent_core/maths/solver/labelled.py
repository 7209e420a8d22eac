"""The solver's labelled arguments, put in the order of the outcomes and of the features."""

from collections.abc import Mapping
from typing import Any

from numpy.typing import NDArray

from maxent_core.errors import InputError
from maxent_core.maths.alignment import align_to, is_labelled, is_numbered, labels_of, values_of
from maxent_core.maths.tallies import check_no_total


def by_outcome(row: Any, argument: str, points: NDArray[Any], outcomes: Any) -> Any:
    """A feature or a prior in the order of `points`, which were read from the caller's `outcomes`."""
    if not is_labelled(row):
        return row
    if argument == "prior":
        check_no_total(row, argument)
    table = None if isinstance(row, Mapping) else outcomes  # a dict's keys are always the outcomes
    return align_to(row, argument, points.tolist(), "outcomes", table)


def by_feature(items: Any, argument: str, keys: list[Any] | None, count: int) -> Any:
    """Targets or names in the order of the `count` features, whose own names, if any, are `keys`."""
    if not is_labelled(items):
        return items
    if keys is not None:
        return align_to(items, argument, keys, "features")
    if count > 1 and len(items) and not is_numbered(items):
        raise InputError(
            f"{argument} has the label {labels_of(items)[0]!r}, but the features have no names to match. "
            f"Give the features as a dict or a DataFrame, or {argument} as a list."
        )
    return values_of(items)


def series_names(rows: list[Any]) -> list[Any] | None:
    """The features' names, if each is a Series with a name of its own."""
    names = [row.name if hasattr(row, "iloc") and row.ndim == 1 else None for row in rows]
    return names if None not in names and len(set(names)) == len(names) else None
