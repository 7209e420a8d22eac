"""Reads one distribution, or two."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from maxent_core import limits
from maxent_core.inputs.outcomes import parse_run
from maxent_core.kit.numerals import counted, short
from maxent_core.lessons.workbench.readers import clues, lists, misfits, sheets
from maxent_core.lessons.workbench.readers.cells import Cell, CellError, Rows, labels, spread, turned
from maxent_core.lessons.workbench.readers.clues import says
from maxent_core.lessons.workbench.readers.reading import FAR_FETCHED, Reading, Role, gist, some
from maxent_core.lessons.workbench.readers.sheets import Sheet
from maxent_core.maths.arrays import Floats

_LETTER = r"(?:.*[\s(])?{0}(?:[_(\[ )].*|[iₓᵢ])?"  # q, q(x), q_i, Model q, Model (q)
P = re.compile(_LETTER.format("p"), re.IGNORECASE)
Q = re.compile(_LETTER.format("q"), re.IGNORECASE)
TRUTH = re.compile(r"(?:true|truth|actual|observed|real|data|target|empirical)\b.*", re.IGNORECASE)
BELIEF = re.compile(r"(?:model|predict|forecast|belie|assumed|estimat|guess|approx).*", re.IGNORECASE)
EXPECTED = re.compile(r".*(?:expect|theor|uniform|fair|prior|posterior).*", re.IGNORECASE)
WORKING = re.compile(  # columns that a textbook prints beside a distribution
    r"F\s*\(.*|(?i:(?:cumul|cum\.|cdf|code|length|len\b|l\s*\(|l_?i$|bits|surpris|information|rank).*"
    r"|.*\b(?:log|ln|lg)[\d₂_(\s].*|x\s*[·*×]?\s*p\b.*|p\s*\(.*[<≤].*)"
)


@dataclass(frozen=True)
class Distributions:
    names: list[str]
    p: Floats
    q: Floats | None
    cases: list[int]  # that each of them counts, or 0 where it is given as probabilities


def readings(grid: Rows) -> Iterator[Reading]:
    lone = grid[0][0].text if len(grid) == len(grid[0]) == 1 else ""
    if re.search(r"\.\.|…|\bto\b", lone) and len(run := parse_run(lone)) > 1:
        yield Reading("equal", partial(_read_equal, grid[0][0], [short(x, 15) for x in run]))
        return
    grid = spread(grid)
    yield from sheets.either_way(grid, _read)
    yield from lists.as_tables(grid, _read)


def _read_equal(cell: Cell, names: list[str], reading: Reading) -> None:
    """A run alone, such as 1..8."""
    reading.title([replace(cell, text=cell.text.rpartition("=")[0])])
    reading.tint([cell], Role.OUTCOME)
    p, said = np.full(len(names), 1 / len(names)), f"{len(names)} outcomes ({some(names)}), equally likely."
    reading.state(Distributions(names, p, None, [0]), gist(p), said)


def _read(sheet: Sheet, reading: Reading) -> None:
    sheet.tint(reading)
    columns = list(zip(sheet.columns.labels, turned(sheet.body), strict=True))
    # Columns of words are further names.
    wordy = [cells for _, cells in columns[:-1] if all(map(clues.is_word, cells)) and sheet.rows.given]
    columns = [(head, cells) for head, cells in columns if any(cells) and cells not in wordy]
    used = [column for column in columns if not says(column[0], WORKING)] or columns
    working, columns = [column for column in columns if column not in used], used
    reading.tint([cell for cells in wordy for cell in cells], Role.OUTCOME)
    reading.tint(sheet.columns.labels, Role.HEADING)
    reading.understood([head for head, _ in working])
    reading.left.spare += [cell for _, cells in working for cell in cells]
    _weigh(sheet, [head for head, _ in columns], reading)
    if not 0 < len(columns) <= 2:
        reading.doubt(True, FAR_FETCHED)
        said = "Give one distribution, p, or two, p and q. Each needs a value for every outcome."
        raise CellError([cell for _, cells in columns[2:] for cell in cells], said)
    sheet.check_size(limits.PROBLEM_ROWS, limits.PROBLEM_ROWS)
    misfits.check_outcomes(sheet.rows.labels, columns[0][1], reading)
    _check_headings([head for head, _ in columns], reading)
    if len(columns) == 2 and _leaning(columns[0][0]) > _leaning(columns[1][0]):
        columns.reverse()
    shares = [
        reading.shares(cells, name, weights=head.text.lower().startswith("weight"))
        for name, (head, cells) in zip("pq", columns, strict=False)
    ]
    names = [", ".join(parts) for parts in zip(labels(sheet.rows.labels), *map(labels, wordy), strict=True)]
    if again := [cell for k, cell in enumerate(sheet.rows.labels) if names[k] in names[:k]]:
        reading.query(CellError(again, "This outcome is listed twice. Give it one row, with the sum."))
        reading.said.append("Rows of the same name count as different outcomes.")
    sheet.check_totals(reading)
    parts = [
        f"{name}{'' if says(head, letter) else _quoted(head)} is {some(labels(cells), 6)}"
        for name, letter, (head, cells) in zip("pq", (P, Q), columns, strict=False)
    ]
    outcomes = counted(len(names), "outcome") + (f" ({some(names)})" if any(sheet.rows.labels) else "")
    cases = [clues.cases(cells) for _, cells in columns]
    problem = Distributions(names, shares[0], shares[1] if len(shares) > 1 else None, cases)
    reading.state(problem, gist(*shares), f"{outcomes}: {'; '.join(parts)}.")


def _weigh(sheet: Sheet, headings: list[Cell], reading: Reading) -> None:
    sheets.weigh_labels(sheet, reading, any_numbers=True)
    names = sheet.rows.labels
    reading.doubt(len(names) < 2, FAR_FETCHED)
    worded = [says(name, clues.WEIGHT, WORKING, Q, TRUTH, BELIEF) for name in names[-2:]]
    lettered = [says(name, clues.WEIGHT_LETTER, P) for name in names[-2:]]  # P and N alone may be outcomes
    reading.doubt(any(worded) and all(map(max, worded, lettered)) and len(names) < 4 and len(headings) > 1)
    tallied = sheet.corner.text.lower().startswith("number of") and len(headings) == 1
    tallied = tallied and says(headings[0], clues.WEIGHT)  # “Number of heads”, and then “Frequency”
    reading.doubt(says(sheet.corner, clues.WEIGHT, P, Q) and not (tallied or all(map(clues.is_word, names))))
    reading.doubt(not sheet.rows.given and headings and clues.heads_outcomes(headings[0], headings[1:]))
    reading.doubt(sheet.columns.totals and not says(sheet.columns.total, clues.TOTAL), FAR_FETCHED)


def _check_headings(headings: list[Cell], reading: Reading) -> None:
    """Beside “Frequency”, a column such as “Midpoint” is no second distribution."""
    weights = [says(heading, clues.WEIGHT) or heading.text == "f" for heading in headings]
    for heading, is_weight in zip(headings, weights, strict=True):
        is_rival = says(heading, clues.WEIGHT_LETTER, P, Q, TRUTH, BELIEF, EXPECTED)
        if any(weights) and heading and not (is_weight or is_rival):
            misfits.ask(reading, heading, "would count as a distribution. If it is none, empty its numbers.")


def _quoted(heading: Cell) -> str:
    return f" (“{some([heading.text])}”)" if heading else ""


def _leaning(heading: Cell) -> int:
    """Below 0 for a heading that means p, and above 0 for q. The letter counts for more than a word."""
    return 2 * (says(heading, Q) - says(heading, P)) + says(heading, BELIEF) - says(heading, TRUTH)
