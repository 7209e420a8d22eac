"""Reads a MaxEnt problem: outcomes and features over a row of targets, or a list of what is known."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np

from maxent_core import InputError, limits
from maxent_core.inputs import parse_outcomes
from maxent_core.inputs.formulas import Formula
from maxent_core.kit.numerals import counted, short
from maxent_core.kit.wording import clipped
from maxent_core.lessons.workbench.readers import clues, endless, moments, sheets, wording
from maxent_core.lessons.workbench.readers.cells import LARGEST, Cell, CellError, Rows, labels, numbers
from maxent_core.lessons.workbench.readers.clues import says, words
from maxent_core.lessons.workbench.readers.endless import OUTCOMES
from maxent_core.lessons.workbench.readers.moments import Moment
from maxent_core.lessons.workbench.readers.quantiles import MEDIAN, RANK_FIRST
from maxent_core.lessons.workbench.readers.reading import FAR_FETCHED, Reading, Role, gist, some
from maxent_core.lessons.workbench.readers.sheets import Sheet, Side
from maxent_core.lessons.workbench.readers.targets import TARGETS, Target, beyond, read_target, restated
from maxent_core.maths.arrays import Floats

MOST_OUTCOMES = limits.PROBLEM_ROWS + 1
# These may also be ratings: poor, average.
PERHAPS_TARGETS = words(r"(?:averages?|expected|given|known|required|observed)\b.*")
PRIOR = words(r"prior.*|q(?:\s*\(.*\))?|weights?")
MULTIPLICITY = words("multiplicity|multiplicities|degeneracy|ways|states|g")
WEIGHTLIKE = words(r".*(?:prior|multiplicit|degenera|\bways|states|measure|weight).*")
TRIED = re.compile(r"(?:E|Pr?)\s*[(\[].+[)\]]")
SEVERAL = re.compile(r".*(?:\d\s*[-–—]\s*\d|\bto\b|,\s|,.*,|[;…]|\d\s+\d|range).*")  # 1-6, 1 to 6; 1, 2, 3


@dataclass(frozen=True)
class MaxEntProblem:
    names: list[str]
    features: dict[str, Floats]  # by what the answer calls them
    targets: list[Target]
    cells: list[Cell]  # where each target is
    weights: Floats | None = None
    grouped: bool = False  # the weights are multiplicities: each row stands for that many states
    formulas: dict[str, Formula] = field(default_factory=dict)  # of the features that were not typed out
    moments: Sequence[Moment] = ()  # where the problem is a list of what is known


def readings(grid: Rows) -> Iterator[Reading]:
    without_end = list(endless.readings(grid))
    yield from without_end
    rows = moments.statements(grid)
    has_moment = any(map(_is_known, rows))
    stated = [Reading("statements", partial(_read_statements, rows))] if has_moment else []
    runs = [row[1] for row in rows if says(row[0], OUTCOMES) and ".." in row[1].text]
    tried = any(_is_known(row) and not moments.is_moment(row[0]) for row in rows)
    if is_faulty := any(tried or _outcomes(run, False) == [run] for run in runs):
        yield from stated  # of readings that are equally doubtful, the first has its fault shown
    for sheet, _ in sheets.both_ways(sheets.tables(grid, None)):
        names = sheet.rows.labels
        marked = [k for k, name in enumerate(names) if says(name, TARGETS, PERHAPS_TARGETS)]
        several = [name for name in names if says(name, SEVERAL)]
        ranges = any(len(_outcomes(name, False)) > 1 for name in several)
        for at in marked if without_end else [*marked, None]:
            key = sheet.key + (f"-targets{at}" if len(marked) > 1 else "-free" if at is None else "")
            yield Reading(key, partial(_read_table, sheet, at, False))
            if ranges:
                yield Reading(f"{key}-ranges", partial(_read_table, sheet, at, True))
    if any(says(row[0], OUTCOMES) and len(_outcomes(row[1], False)) > 1 for row in rows):
        moments.refuse_quantiles([row[0] for row in rows if says(row[0], MEDIAN, RANK_FIRST)])
    if not is_faulty:
        yield from stated


def _read_table(sheet: Sheet, at: int | None, expand: bool, reading: Reading) -> None:
    """Row `at` holds the targets. With `expand`, a name such as 1-6 is six outcomes, as 1..6 always is."""
    sheet.tint(reading)
    reading.tint(sheet.columns.labels, Role.HEADING)
    wanted = [Cell()] * len(sheet.body[0]) if at is None else sheet.body[at]
    reading.tint([] if at is None else [sheet.rows.labels[at], *wanted], Role.TARGET)
    if at is not None:
        reading.left.titles.append(label := beyond(sheet.rows.labels[at], sheet.columns.labels))
        reading.doubt(wording.in_title(label.text))
    kept = [k for k in range(len(sheet.body)) if k != at]
    reading.doubt(not kept, FAR_FETCHED)
    if not kept:
        raise InputError("There are no outcomes yet. Give each a row.")
    reading.doubt(at is not None and 0 < at < len(kept) and not says(sheet.rows.labels[at], TARGETS))
    reading.doubt(sheet.is_turned and at is None)
    table = _expanded(sheet, kept, expand)
    _weigh(table, reading)
    reading.doubt(len(table.body) < 2, FAR_FETCHED)
    table.check_size(MOST_OUTCOMES, limits.PROBLEM_COLUMNS + 1)
    _state(_columns(table, wanted, reading), reading)


def _weigh(table: Sheet, reading: Reading) -> None:
    names = table.rows.labels
    sheets.weigh_labels(table, reading, any_numbers=True)
    plain = [cell for cell in (table.corner, *names) if not says(cell, PERHAPS_TARGETS)]
    reading.doubt(any(says(cell, TARGETS) or moments.is_moment(cell) for cell in plain), FAR_FETCHED)
    if totals := [name for name in names if says(name, clues.TOTAL)]:
        reading.query(CellError(totals, "This row would count as an outcome. If it holds totals, empty it."))


def _columns(table: Sheet, wanted: Sequence[Cell], reading: Reading) -> MaxEntProblem:
    headings = table.columns.labels
    features, cells, weights, grouped, free = {}, [], None, False, []
    formulas: dict[str, Formula] = {}
    for k, (heading, title) in enumerate(zip(headings, labels(headings, "f"), strict=True)):
        column = table.column(k)
        if wanted[k]:
            reading.tint(column, Role.VALUE)
            implied = replace(column[0], text="x" if len(headings) == 1 else "")
            formula = None if any(column) else _formula(heading or implied)
            title = formula.pretty if formula and (not heading or moments.is_moment(heading)) else title
            if title in features:
                raise CellError([heading], "Two columns have this heading. Give each its own.")
            features[title] = _evaluated(formula, heading, table.rows.labels) if formula else numbers(column)
            formulas |= {title: formula} if formula else {}
            cells.append(wanted[k])
            reading.understood([heading] if formula else [])
        elif says(heading, PRIOR, MULTIPLICITY):
            if weights is not None:
                raise CellError([heading], "Give a prior or multiplicities, in one column only.")
            reading.tint(column, Role.COUNT)
            weights, grouped = _weights(column, table.rows.labels), says(heading, MULTIPLICITY)
        else:
            free.append(heading or column[0])
            if says(heading, WEIGHTLIKE, clues.WEIGHT, clues.WEIGHT_LETTER) or not all(column):
                reading.left.sentences.append(heading)
            else:
                reading.left.spare += column
            reading.said.append(f"“{clipped(title)}” has no target, so it constrains nothing.")
    if free and not features and wanted[0] == Cell():
        reading.query(CellError(free, "No row holds targets. Add one, and name it “mean”.", whole=True))
    targets = list(map(read_target, cells))
    return MaxEntProblem(labels(table.rows.labels), features, targets, cells, weights, grouped, formulas)


def _read_statements(rows: Rows, reading: Reading) -> None:
    """Rows such as “outcomes, 1..6”, “mean, 4.5” and “variance, 2”."""
    known, names = [], []
    for k, (label, value, *more) in enumerate(rows):
        if _is_known(rows[k]):
            if extra := [cell for cell in more if cell]:
                raise CellError(extra, "Give each moment one value, or a range: 4 to 5.")
            known.append((label, value))
        elif k == 0 and all(clues.is_word(cell) and not _is_run(cell) for cell in rows[0] if cell):
            reading.title(rows[0])
            reading.doubt(value and value.text.lower() not in {"x", "value", "values"}, FAR_FETCHED)
        else:
            titled = says(label, OUTCOMES) or _names_outcomes(rows[k], rows)
            reading.doubt((value or any(more)) and not titled, FAR_FETCHED)
            reading.title([label] * titled)
            cells = [cell for cell in (label, value, *more)[titled:] if cell]
            reading.tint(cells, Role.OUTCOME)
            names += [name for cell in cells for name in _outcomes(cell, True)]
    if not 1 < len(names) <= MOST_OUTCOMES:
        raise InputError(f"Give from 2 to {MOST_OUTCOMES} outcomes, in a row such as “outcomes”, 1..6.")
    found = moments.read_moments(known, reading)
    features = {m.formula.pretty: _evaluated(m.formula, m.label, names) for m in found}
    if len(features) < len(found):
        said = "A moment is given twice. Keep one of the rows."
        raise CellError([m.label for m in found], said, whole=True)
    targets, cells = [m.target for m in found], [m.value for m in found]
    _state(MaxEntProblem(labels(names), features, targets, cells, moments=found), reading)


def _state(problem: MaxEntProblem, reading: Reading) -> None:
    known = restated([f"E[{clipped(title)}]" for title in problem.features], problem.targets)
    arrays, weighted = list(problem.features.values()), ""
    if problem.weights is not None:
        arrays.append(problem.weights)
        weighted = ", each with its multiplicity" if problem.grouped else ", under your prior"
    said = f"{counted(len(problem.names), 'outcome')} ({some(problem.names)}){weighted}, {known}."
    reading.state(problem, (len(problem.names), gist(*arrays), str(problem.targets)), said)


def _names_outcomes(row: Sequence[Cell], rows: Rows) -> bool:
    """Any word may stand before the only list, as in price, 1, 2, 5, unless it calls them weights."""
    label, value, *more = row
    is_list = _is_run(value) or (value.is_number and bool(clues.values(more)))
    are_weights = says(label, WEIGHTLIKE, clues.WEIGHT, clues.WEIGHT_LETTER) and not _is_run(value)
    if not (clues.is_word(label) and is_list) or are_weights:
        return False
    return not any(
        other[1] or _is_run(other[0]) for other in rows if other is not row and not _is_known(other)
    )


def _is_known(row: Sequence[Cell]) -> bool:
    """A moment, or a try at one whose formula is at fault, such as P(even) beside a number."""
    return moments.is_moment(row[0]) or (row[1].is_number and says(row[0], TRIED))


def _is_run(cell: Cell) -> bool:
    return ".." in cell.text or says(cell, SEVERAL)


def _outcomes(name: Cell, strict: bool) -> list[Cell]:
    """The outcomes that a cell such as 1..6 stands for. Unless `strict`, one that is no range is a name."""
    if name.is_number or not _is_run(name):
        return [name]
    try:
        return [replace(name, text=short(x, 15)) for x in parse_outcomes(name.text)]
    except InputError as error:
        if strict:
            raise CellError(
                [name], endless.FORMULAS_ONLY if endless.runs_in([name]) else str(error)
            ) from None
        return [name]


def _expanded(sheet: Sheet, kept: list[int], expand: bool) -> Sheet:
    """The `kept` rows, each repeated for every outcome that its name stands for."""
    names, body = [], []
    for k in kept:
        name = sheet.rows.labels[k]
        run = _outcomes(name, ".." in name.text) if expand or ".." in name.text else [name]
        names += run
        body += [sheet.body[k]] * len(run)
    return replace(sheet, rows=Side(names), body=body)


def _formula(cell: Cell) -> Formula:
    try:
        return moments.formula_in(cell)
    except CellError as error:
        advice = "Fill this column with numbers, or head it with a formula in x."
        raise CellError([cell], advice + str(error).partition("formula in x.")[2]) from None


def _evaluated(formula: Formula, cell: Cell, names: Sequence[Cell]) -> Floats:
    """The formula in `cell`, at each outcome."""
    if unfit := [name for name in names if not name.is_number]:
        raise CellError(unfit, f"The formula {formula.pretty} needs each outcome to be a number, x.")
    try:
        values = np.array([formula(x) for x in numbers(names)])
    except InputError as error:
        raise CellError([cell], str(error)) from None
    if abs(values).max() > LARGEST:
        raise CellError([cell], f"Its values must stay below {short(LARGEST)} in size.")
    return values


def _weights(column: Sequence[Cell], names: Sequence[Cell]) -> Floats:
    """Numbers, or one formula in x for the whole column."""
    typed = {cell for cell in column if cell}
    lone = typed.pop() if len(typed) == 1 else Cell()
    is_formula = lone and not lone.is_number
    weights = _evaluated(_formula(lone), lone, names) if is_formula else numbers(column, least=0)
    if weights.min() < 0 or not weights.any():
        raise CellError(column, "Weights cannot be negative, and one at least must be above 0.", whole=True)
    return weights
