"""Cut a pasted row or column into one piece of text for each number."""

import re

from maxent_core.errors import InputError

_WRAPPED = re.compile(r"(?:np\.array|array|c)?(?:\(\[(.*)\]\)|\[(.*)\]|\{(.*)\}|\(([^()]*)\))", re.DOTALL)
_PAIR = re.compile(r"([-+−]?[0-9]+),[0-9]+")


def split_cells(text: str, what: str) -> list[str]:
    """A comma that is still inside a cell is part of its number."""
    text = text.strip()
    if wrapped := _WRAPPED.fullmatch(text):  # printed by a program, which may have broken the line
        text = " ".join("".join(wrapped.groups("")).split())
    text = re.sub(r"(?<=[0-9])[\u00a0\u202f\u2009](?=[0-9]{3}\b)", "", text)  # a spreadsheet's 3 246
    text = re.sub(r" ?/ ?", "/", re.sub(" +", " ", text)).replace(" %", "%")
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if len(lines) < 2 or _is_broken_row(lines):
        return _split_row(" ".join(lines), what)
    lines = [line.rstrip(",;") for line in lines]
    if any(re.search(r"[\s;]", line) for line in lines) or _looks_like_pairs(lines):
        raise InputError(
            f"The {what} look like more than one column. Paste a single row or a single column, "
            "with no labels, and with no commas or spaces inside a number."
        )
    return lines


def _is_broken_row(lines: list[str]) -> bool:
    """A long row breaks after a separator. If its last line ends in one too, it may be a table."""
    return all(line[-1] in ",;" for line in lines[:-1]) and lines[-1][-1] not in ",;"


def _looks_like_pairs(lines: list[str]) -> bool:
    """In a file of "face,count" lines, every line has a comma and no face comes twice."""
    pairs = [_PAIR.fullmatch(line) for line in lines]
    return len({pair[1] for pair in pairs if pair}) == len(lines)


def _split_row(row: str, what: str) -> list[str]:
    row = row.rstrip(",; ")
    if not row:
        return []
    if "\t" in row or ";" in row:
        cells = [cell.strip().removesuffix(",") for cell in re.split(r";\t?|\t", row)]
    elif re.search(r",\s|\s,", row) or not re.search(r"\s", row):
        if re.search(r"\s", row) and re.search(r"[0-9],[0-9]", row) and "." not in row:
            raise InputError(
                f"It is unclear which commas separate the {what}. "
                "Put a space after each one that does, and use no comma inside a number."
            )
        cells = re.split(r"\s*,\s*|\s+", row)
    else:
        cells = row.split()
    if "" in cells:
        raise InputError(f"Entry {cells.index('') + 1} of the {what} is empty.")
    return cells
