"""A first look at an uploaded table, as HTML in which the user's text is escaped."""

from html import escape
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pandas as pd

ROWS_SHOWN = 5
NOTICES_SHOWN = 6
CHARACTERS_SHOWN = 60
BOX = "max-width:52rem;margin:0 0 .6rem;padding:.6rem .9rem;border-radius:.5rem;overflow-wrap:anywhere"
CELL = "padding:.25rem .7rem;border-bottom:1px solid #8884;white-space:nowrap;text-align:"


def message_html(message: str) -> str:
    return f'<div role="alert" style="{BOX};background:#e5484d22">{escape(message)}</div>'


def preview_html(table: "pd.DataFrame") -> str:
    """The table's size, the reader's notices, each column's type, and the first rows."""
    height, width = table.shape
    size = f"<b>{_count(height, 'row')}</b> and <b>{_count(width, 'column')}</b>."
    if height > ROWS_SHOWN:
        size += f" The first {ROWS_SHOWN} rows are shown."
    columns = [_column(name, table[name]) for name in table.columns]
    rows = "".join(f"<tr>{''.join(cells)}</tr>" for cells in zip(*columns, strict=True))
    return (
        f'<p style="margin:0 0 .6rem">{size}</p>{_notices(table.attrs["notices"])}'
        '<div role="region" aria-label="Preview of your table" tabindex="0" style="overflow-x:auto">'
        f'<table style="border-collapse:collapse;font-size:.875rem">{rows}</table></div>'
    )


def _notices(notices: list[str]) -> str:
    lines = [f"<div>{escape(notice)}</div>" for notice in notices]
    html, rest = "".join(lines[:NOTICES_SHOWN]), lines[NOTICES_SHOWN:]
    if rest:
        html += f"<details><summary>{len(rest):,} more</summary>{''.join(rest)}</details>"
    return html and f'<div role="status" style="{BOX};background:#2f7fd61a;font-size:.9rem">{html}</div>'


def _column(name: str, values: "pd.Series") -> list[str]:
    numeric = values.dtype.kind in "if"
    style = CELL + ("right" if numeric else "left")
    absent = values.isna()
    kind = "numbers" if numeric else _count(values.nunique(), "different value")
    if absent.any():
        kind += f", {absent.sum():,} missing"
    cells = [
        '<span style="opacity:.7">(missing)</span>' if missing else _text(value)
        for value, missing in zip(values.iloc[:ROWS_SHOWN], absent.iloc[:ROWS_SHOWN], strict=True)
    ]
    subtitle = f'<div style="font-weight:400;opacity:.75">{kind}</div>'
    heading = f'<th scope="col" style="{style}">{_text(name)}{subtitle}</th>'
    return [heading, *(f'<td style="{style}">{cell}</td>' for cell in cells)]


def _text(value: Any) -> str:
    text = f"{value:.15g}" if isinstance(value, float) else str(value)
    return escape(text if len(text) <= CHARACTERS_SHOWN else text[:CHARACTERS_SHOWN] + "…")


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
