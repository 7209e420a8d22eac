"""A grid of cells as text, the way a spreadsheet copies it: tabs between cells, and a line for each row."""

from collections.abc import Iterable
from typing import Any
from urllib.parse import urlencode

from maxent_core.kit.demo.link import write_number


def grid_text(rows: Iterable[Iterable[Any]]) -> str:
    def cell(value: Any) -> str:
        return " ".join(value.split()) if isinstance(value, str) else write_number(value)

    return "\n".join("\t".join(map(cell, row)).rstrip("\t") for row in rows)


def workbench_link(kind: str, rows: Iterable[Iterable[object]]) -> str:
    """Opens the workbench on a problem of this kind. docs/workbench.md gives each kind's layout.

    The link names that layout, so that counts which happen to look like totals raise no question.
    """
    return f"workbench?{urlencode({'kind': kind, kind: grid_text(rows), 'reading': 'table'})}"
