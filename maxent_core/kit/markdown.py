"""Markdown that is put together from parts, so that no part can break the whole."""

import re
from collections.abc import Iterable, Sequence


def literal(text: str) -> str:
    """Markdown that shows `text` as it is."""
    return re.sub(r"[\\`*_\[\]<>&$]", r"\\\g<0>", text)


def markdown_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Each cell is Markdown. A bar in one, as in H(Y|X), does not end it, and nor does a new line."""

    def line(cells: Sequence[str]) -> str:
        return "| " + " | ".join(cell.replace("|", r"\|").replace("\n", " ") for cell in cells) + " |"

    return "\n".join(map(line, [header, ["---"] * len(header), *rows]))
