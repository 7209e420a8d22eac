"""Where the table lies among a file's rows. Every row left out gets a notice."""

import re
from statistics import median_high

from maxent_core import limits
from maxent_core.errors import InputError
from maxent_core.inputs.labels import quoted
from maxent_core.inputs.tables.header import column_names, continues_header, guess_header
from maxent_core.inputs.tables.numerals import is_number
from maxent_core.inputs.tables.quoting import Rows
from maxent_core.inputs.tables.size import SPARE_ROWS, check_shape

SAMPLE_ROWS = 200
RULE = re.compile(r"[-=_+:| ]*(?:---|===|___)[-=_+:| ]*")
TOTAL = re.compile(r"(grand )?totals?:?|sum:?", re.IGNORECASE)


def find_layout(rows: Rows, header: bool | None, notices: list[str]) -> tuple[list[str], Rows, bool]:
    """The column names, the rows of data (all of that width), and whether there was a header."""
    kept = _filled(rows, notices)  # positions in `rows`, so that messages can name a row of the file
    if not kept:
        raise InputError("The file is empty.")
    check_shape(columns=max(_extent(rows[i]) for i in kept[:SAMPLE_ROWS]))
    if titles := _count_titles(rows, kept[:SAMPLE_ROWS]):
        _left_out(kept[:titles], f"above the table, starting {_opening(rows[kept[0]])}", notices)
        kept = kept[titles:]

    first, below = rows[kept[0]], [rows[i] for i in kept[1:SAMPLE_ROWS]]
    if header is None:
        header, sure = guess_header(first, below)
        if not (header and sure):
            role = "column names" if header else "data"
            notices.append(f"The first row was read as {role}. If that is wrong, change the header setting.")
    names = [""] * len(first)
    if header:
        names, kept = first, kept[1:]
        if below and continues_header(below[0], below[1:]):
            notices.append(f"Row {kept[0] + 1:,} has words above numbers, so it joined the column names.")
            second = below[0] + [""] * len(first)
            names, kept = [f"{a} {b.strip(' -–')}" for a, b in zip(first, second, strict=False)], kept[1:]
        if repeats := {i for i in kept if rows[i] == first}:
            _left_out(sorted(repeats), "the header again", notices)
            kept = [i for i in kept if i not in repeats]
    if not kept:
        raise InputError(
            "The table has a header but no data. If its one row is data, set the header to none."
        )
    if notes := _count_footnotes(rows, kept[-SPARE_ROWS:], _extent(first)):
        _left_out(kept[-notes:], f"below the table, starting {_opening(rows[kept[-notes]])}", notices)
        kept = kept[:-notes]
    if _is_total(rows[kept[-1]], [rows[i] for i in kept[:-1][-SAMPLE_ROWS:]]):
        _left_out([kept.pop()], "totals", notices)

    width = max(len(first), median_high(_extent(rows[i]) for i in kept[:SAMPLE_ROWS]))
    if header and len(names) < width:
        raise InputError(
            f"The header has {len(names)} cells but most rows have {width}. Give every column a name, put "
            "quotes round any cell that contains the separator, or set the separator."
        )
    width = min(width, max(_extent(first), limits.TABLE_COLUMNS))  # spreadsheets can trail empty cells
    check_shape(len(kept), width)
    body = _squared(rows, kept, first, width, notices)
    return *_without_empty_columns((names + [""] * width)[:width], body), header


def _filled(rows: Rows, notices: list[str]) -> list[int]:
    texts = ["".join(row).strip() for row in rows]
    while texts and not texts[-1]:
        texts.pop()
    if empty := [i for i, text in enumerate(texts) if not text]:
        _left_out(empty, "empty", notices)
    rules = {i for i, t in enumerate(texts) if t[:1] in "-=_+:|" and any(map(RULE.fullmatch, rows[i]))}
    rules = {i for i in rules if RULE.fullmatch(texts[i])}
    if rules:
        _left_out(sorted(rules), "only a ruled line", notices)
    return [i for i, text in enumerate(texts) if text and i not in rules]


def _extent(row: list[str]) -> int:
    """How far along the row its last filled cell is."""
    return next((n for n in range(len(row), 0, -1) if row[n - 1].strip()), 0)


def _count_titles(rows: Rows, kept: list[int]) -> int:
    """How many rows at the top are a title or notes: narrow ones, or any above a gap and a clear header."""
    sample = [rows[i] for i in kept]
    top = range(1, min(SPARE_ROWS - 2, len(kept) - 1))
    extent = median_high(map(_extent, sample[len(sample) // 2 :]))

    def is_header(n: int) -> bool:
        return _extent(sample[n]) >= extent and guess_header(sample[n], sample[n + 1 :]) == (True, True)

    def is_note(row: list[str], most_cells: int) -> bool:
        cells = [cell for cell in row if cell.strip()]
        short = _extent(row) < extent and (len(cells) <= most_cells or row[0].startswith("#"))
        return (short or len(cells) == 1 < extent - 1) and not is_number(cells[0])

    gap = next((n for n in top if kept[n] > kept[n - 1] + 1), 0)
    if (
        gap
        and is_header(gap)
        and not continues_header(sample[gap], sample[gap + 1 :] if is_header(0) else [])
    ):
        return gap
    notes = next((n for n, row in enumerate(sample) if not is_note(row, max(2, extent // 2))), 0)
    if notes in top and (is_header(notes) or notes == gap):
        return notes
    titles = next((n for n, row in enumerate(sample) if not is_note(row, 1)), 0)
    return titles if titles in top else 0


def _count_footnotes(rows: Rows, kept: list[int], width: int) -> int:
    """How many rows at the end are notes: below a gap, and with words in their first cell only."""
    for n in range(len(kept) - 1, 0, -1):
        row = rows[kept[n]]
        if width < 2 or _extent(row) > 1 or is_number(row[0]):
            break
        if kept[n] > kept[n - 1] + 1:
            return len(kept) - n
    return 0


def _is_total(last: list[str], above: Rows) -> bool:
    cells = [(n, cell.strip()) for n, cell in enumerate(last) if cell.strip()]
    (column, word), figures = cells[0], [cell for _, cell in cells[1:]]
    if not (above and figures and TOTAL.fullmatch(word) and all(map(is_number, figures))):
        return False
    return not any(TOTAL.fullmatch(row[column].strip()) for row in above if len(row) > column)


def _squared(rows: Rows, kept: list[int], first: list[str], width: int, notices: list[str]) -> Rows:
    """Rows of one width. A short row is padded; a long one cannot be trusted."""
    body = [rows[i] for i in kept]
    short = []
    for n in [n for n, row in enumerate(body) if len(row) != width]:
        row = body[n]
        if _extent(row) > width:
            raise InputError(
                f"Row {kept[n] + 1:,}, starting {_opening(row)}, has {_extent(row):,} cells where the table "
                f"has {width}. Put quotes round any cell that contains the separator, or set the separator."
            )
        if len(row) < _extent(first):
            short.append(kept[n])
        body[n] = row[:width] + [""] * (width - len(row))
    if short:
        notices.append(f"{_rows(short)} had too few cells; those at the end count as missing.")
    return body


def _without_empty_columns(names: list[str], body: Rows) -> tuple[list[str], Rows]:
    used = [n for n, name in enumerate(names) if name.strip() or any(row[n].strip() for row in body)]
    if len(used) < len(names):
        body = [[row[n] for n in used] for row in body]
    return column_names([names[n] for n in used]), body


def _left_out(positions: list[int], description: str, notices: list[str]) -> None:
    notices.append(f"Left out {_rows(positions).lower()}: {description}.")


def _rows(positions: list[int]) -> str:
    first = f"{positions[0] + 1:,}"
    return f"Row {first}" if len(positions) == 1 else f"{len(positions):,} rows (the first is row {first})"


def _opening(row: list[str]) -> str:
    return quoted(next(cell.strip() for cell in row if cell.strip()))
