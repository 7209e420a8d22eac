"""A pasted Markdown table becomes rows of plain text."""

import re

from maxent_core.inputs.tables.quoting import Rows
from maxent_core.inputs.tables.size import SPARE_ROWS, check_shape

RULE = re.compile(r"(?=.*\|)(?=.*--|.*:-|.*-:|\s*\|)\s*+\|?+(?>(?:\s*+:?-++:?\s*+(?:\||$))+)\s*+")
BAR = re.compile(r"(?<!\\)\|")
EMPHASIS = re.compile(r"(\*{1,3}|_{1,3}|`|\$)([^*`$]+?)\1")


def is_markdown(lines: list[str]) -> bool:
    """Whether the first line with a bar in it has a ruled line below it."""
    first = next((n for n, line in enumerate(lines[:-1]) if "|" in line), None)
    return first is not None and bool(RULE.fullmatch(lines[first + 1]))


def markdown_rows(text: str, notices: list[str]) -> Rows:
    """The first table's header and rows."""
    lines = [line.strip() for line in text.split("\n") if line.strip() and not line.startswith("```")]
    header, _, *body = barred = [line for line in lines if "|" in line]
    if len(barred) < len(lines):
        notices.append("Lines with no “|” in them were left out, as text around the table.")
    check_shape(rows=len(body) - SPARE_ROWS)
    rules = (n for n, line in enumerate(body) if n and "---" in line and RULE.fullmatch(line))
    if second := next(rules, None):
        notices.append("The text holds more than one table. This is the first.")
        body = body[: second - 1]
    return [_cells(line) for line in (header, *body)]


def _cells(line: str) -> list[str]:
    check_shape(columns=line.count("|") - line.count("\\|") - 1)
    cells = [cell.strip() for cell in BAR.split(re.sub(r"^\||(?<!\\)\|$", "", line))]
    cells = [styled[2] if (styled := EMPHASIS.fullmatch(cell)) else cell for cell in cells]
    return [re.sub(r"\\([|*_`$#\\])", r"\1", cell) if "\\" in cell else cell for cell in cells]
