"""A table's names, cut to fit a chart or a menu. Two names are never cut to the same stub."""

from collections.abc import Sequence

from maxent_core.course.datasets import Dataset
from maxent_core.kit.wording import clipped, distinct_stubs


def _stub(table: Dataset, kind: str | int, names: Sequence[str], k: int, longest: int) -> str:
    if names[k] == clipped(names[k], longest):
        return names[k]
    if (kind, longest) not in table.cache:
        table.cache[kind, longest] = distinct_stubs(names, longest)
    return str(table.cache[kind, longest][k])


def column_stub(table: Dataset, column: int, longest: int = 30) -> str:
    return _stub(table, "columns", [each.name for each in table.columns], column, longest)


def level_stub(table: Dataset, column: int, level: int, longest: int = 30) -> str:
    return _stub(table, column, table.columns[column].levels or (), level, longest)


def class_stub(table: Dataset, label: int, longest: int = 30) -> str:
    return _stub(table, "classes", table.classes, label, longest)
