"""The ways that a grid can be a table: turned or not, with or without headings, names and totals."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise, product

from maxent_core.errors import InputError
from maxent_core.kit.numerals import short
from maxent_core.lazy import cached_property
from maxent_core.lessons.workbench.readers import clues
from maxent_core.lessons.workbench.readers.cells import Cell, CellError, Rows, turned
from maxent_core.lessons.workbench.readers.clues import says
from maxent_core.lessons.workbench.readers.reading import FAR_FETCHED, ODD, Reading, Role


@dataclass(frozen=True)
class Side:
    """The rows of a table, or its columns."""

    labels: list[Cell]  # blank where the grid has none
    title: Cell = Cell()  # stands over all of the labels
    total: Cell = Cell()  # the label of the line of totals
    totals: Sequence[Cell] = ()  # that line, with a cell for each on the other side

    @cached_property
    def given(self) -> bool:
        return min(self.labels[0].row, self.labels[0].column) >= 0


@dataclass(frozen=True)
class Sheet:
    corner: Cell
    rows: Side
    columns: Side
    body: Rows
    grand: Cell = Cell()  # where the two lines of totals meet
    key: str = "table"
    is_turned: bool = False  # its rows are the grid's columns

    def column(self, k: int) -> list[Cell]:
        return [row[k] for row in self.body]

    def turned(self) -> "Sheet":
        return self._turned

    @cached_property
    def _turned(self) -> "Sheet":
        key = self.key.removesuffix("-turned") if self.is_turned else f"{self.key}-turned"
        body = turned(self.body)
        return Sheet(self.corner, self.columns, self.rows, body, self.grand, key, not self.is_turned)

    @cached_property
    def marked(self) -> bool:
        """Whether the corner shows that there are labels on both sides, as Y \\ X and a blank do."""
        both = self.rows.given and self.columns.given
        return both and (not self.corner or says(self.corner, clues.TWO_NAMES, clues.OF_TWO))

    def check_size(self, rows: int, columns: int) -> None:
        if len(self.body) > rows or len(self.body[0]) > columns:
            raise InputError(f"This kind takes up to {rows} rows and {columns} columns of values.")

    def tint(self, reading: Reading) -> None:
        rows, columns = self.rows, self.columns
        reading.tint([self.corner, rows.title, columns.title], Role.HEADING)
        reading.tint([*rows.labels, *columns.labels], Role.OUTCOME)
        reading.tint([rows.total, columns.total, *rows.totals, *columns.totals], Role.MARGIN)
        parts = rows.totals, columns.totals, [cell for row in self.body for cell in row]
        if self.grand and any(_is_total(self.grand, cells) for cells in parts):
            reading.tint([self.grand], Role.MARGIN)

    def wrong_totals(self) -> list[tuple[Cell, list[Cell]]]:
        """Each total that is not the sum of its cells, with them."""
        pairs = list(zip(self.rows.totals, turned(self.body), strict=False))
        pairs += zip(self.columns.totals, self.body, strict=False)
        return [(total, cells) for total, cells in pairs if total and not _is_total(total, cells)]

    def check_totals(self, reading: Reading) -> None:
        for total, cells in self.wrong_totals()[:1]:
            reading.query(CellError([total], mismatch(total, cells)))
        if self.rows.totals or self.columns.totals:
            reading.said.append("The totals are set aside.")


def mismatch(total: Cell, cells: Sequence[Cell]) -> str:
    return f"The total is {total.text}, but its cells add up to {short(sum(clues.values(cells)), 10)}."


def _is_total(total: Cell, cells: Sequence[Cell]) -> bool:
    return clues.is_sum(total, cells) or (total.text == "100%" and clues.adds_up(cells, 100))


def either_way(grid: Rows, read: Callable[[Sheet, Reading], None]) -> Iterator[Reading]:
    """Each table that the grid could be, with or without totals, and turned or not."""
    found = both_ways(tables(grid, lambda cell: says(cell, clues.TOTAL)))
    return (Reading(sheet.key, partial(read, sheet), doubts) for sheet, doubts in found)


def both_ways(sheets: Iterator[tuple[Sheet, int]]) -> list[tuple[Sheet, int]]:
    listed = list(sheets)
    return listed + [(sheet.turned(), doubts) for sheet, doubts in listed]


def tables(rows: Rows, is_total: Callable[[Cell], bool] | None) -> Iterator[tuple[Sheet, int]]:
    """Each table that the grid could be, with its doubts. `is_total` knows the label of a line of totals."""
    rows, above = _titled(rows)
    if len(rows[0]) > 2 and not any(row[0] for row in rows):
        raise CellError([above], "This title stands apart from the table. Empty its cell.")
    columns, beside = _titled(turned(rows))
    for sheet in _labelled(turned(columns), beside, above):
        if not is_total:
            yield sheet, 0
            continue
        for lower, doubts in _totalled(sheet, is_total):
            for each, more in _totalled(lower.turned(), is_total):
                yield each.turned(), doubts + more


def _titled(rows: Rows) -> tuple[Rows, Cell]:
    """Takes off a first row that holds one word, if that stands over labels or a lone list of numbers."""
    filled = [cell for cell in rows[0] if cell]
    if len(rows) < 2 or len(rows[0]) < 2 or len(filled) != 1 or not clues.is_word(title := filled[0]):
        return rows, Cell()
    if len(rows) == 2:
        over_list = title.row < rows[1][0].row and all(cell.is_number for cell in rows[1])
        return (rows[1:], title) if over_list else (rows, Cell())
    corner, *labels = rows[1]
    marked = not corner or says(corner, clues.TWO_NAMES, clues.OF_TWO, clues.OUTCOME)
    over_labels = all(map(clues.is_word, labels)) or (marked and len(labels) > 1)
    return (rows[1:], title) if over_labels else (rows, Cell())


def _labelled(rows: Rows, beside: Cell, above: Cell) -> Iterator[Sheet]:
    """`beside` and `above` are the titles of the rows and of the columns."""
    for top, left in product((1, 0), repeat=2):
        body = [row[left:] for row in rows[top:]]
        if body and body[0]:
            names = [row[0] if left else Cell() for row in rows[top:]]
            headings = [cell if top else Cell() for cell in rows[0][left:]]
            key = {(1, 1): "table", (1, 0): "headings", (0, 1): "names", (0, 0): "values"}[top, left]
            corner = rows[0][0] if top and left else Cell()
            yield Sheet(corner, Side(names, beside), Side(headings, above), body, key=key)
    if _is_shifted(rows):
        names, body = [row[0] for row in rows[1:]], [row[1:] for row in rows[1:]]
        yield Sheet(Cell(), Side(names, beside), Side(rows[0][:-1], above), body, key="shifted")


def _is_shifted(rows: Rows) -> bool:
    """R and pandas print no corner, so the headings sit one cell to the left."""
    *first, last = rows[0]
    if not (len(rows) > 1 and first and all(first) and not last and all(row[-1] for row in rows[1:])):
        return False
    is_corner = says(first[0], clues.TWO_NAMES, clues.OF_TWO) or clues.heads_outcomes(first[0], rows[0][1:])
    return not is_corner and (len(first) > 1 or says(first[0], clues.WEIGHT, clues.WEIGHT_LETTER))


def _totalled(sheet: Sheet, is_total: Callable[[Cell], bool]) -> Iterator[tuple[Sheet, int]]:
    """The sheet as it is, and with a row set apart as totals. A name and the sums are each evidence."""
    labels, last = sheet.rows.labels, len(sheet.body) - 1
    found = []
    for k in [k for k, label in enumerate(labels) if k == last or is_total(label)] if last > 1 else []:
        sums, others = _sums_the_rest(sheet.body, k), labels[:k] + labels[k + 1 :]
        named = is_total(labels[k]) and k in {0, last}
        if named or (sums and not labels[k] and all(others)):
            found.append((k, ODD + (sums and len(sheet.body[0]) > 1)))
        elif sums and not (all(labels) and clues.is_series(labels)):
            found.append((k, 0))  # as in 1, 1, 2, 4: only the learner knows
    most = max((evidence for _, evidence in found), default=0)
    yield sheet, most
    yield from ((_apart(sheet, k), most - evidence) for k, evidence in found)


def _sums_the_rest(body: Rows, k: int) -> bool:
    """The last cell may be blank, as the grand total often is."""
    totals = body[k] if body[k][-1] or len(body[k]) < 3 else body[k][:-1]
    return all(map(clues.is_sum, totals, zip(*body[:k], *body[k + 1 :], strict=True)))


def _apart(sheet: Sheet, k: int) -> Sheet:
    labels, across, body = list(sheet.rows.labels), list(sheet.columns.totals), list(sheet.body)
    rows = Side(labels, sheet.rows.title, labels.pop(k), body.pop(k))
    grand = across.pop(k) if across else Cell()
    key = sheet.key.removesuffix("-turned") + (f"-across{k}-turned" if sheet.is_turned else f"-down{k}")
    return Sheet(sheet.corner, rows, replace(sheet.columns, totals=across), body, grand, key, sheet.is_turned)


def weigh_labels(sheet: Sheet, reading: Reading, any_numbers: bool = False) -> None:
    """Doubts about the labels on both sides. With `any_numbers`, the rows may well be named by any."""
    reading.left.check_names(sheet.rows.labels)
    reading.left.check_names(sheet.columns.labels)
    _weigh_rows(sheet, reading, any_numbers)
    _weigh_rows(sheet.turned(), reading, False)
    reading.doubt(sheet.corner.is_number or clues.is_slip(sheet.corner), FAR_FETCHED)


def _weigh_rows(sheet: Sheet, reading: Reading, any_numbers: bool) -> None:
    labels, other = sheet.rows.labels, sheet.columns
    if not sheet.rows.given:
        reading.doubt(_is_index(sheet))
        return
    first, filled = labels[0], [label for label in labels if label]
    announced = sheet.marked or bool(sheet.rows.title) or _announces(sheet.corner, other.labels, len(labels))
    reading.doubt(len(filled) < len(labels) and (filled or not announced))
    if not other.given:  # the first row is values, so its label must not be a corner
        numbered = clues.is_run(sheet.body[0]) and len(set(clues.values(sheet.body[0]))) == len(sheet.body[0])
        names_two = says(first, clues.TWO_NAMES, clues.OF_TWO) and not clues.is_series(labels)
        reading.doubt(names_two, ODD + numbered)
        names_outcomes = says(first, clues.OUTCOME) and len(first.text) > 1
        reading.doubt(names_outcomes or _announces(first, labels[1:], len(sheet.body[0])))
    elif not any(map(clues.is_word, other.labels)):  # or the corner is just the first of the names
        reading.doubt(filled and clues.is_series([sheet.corner, *filled]))
    if not announced:
        any_numbers = any_numbers or (clues.is_word(sheet.corner) and clues.is_rising(filled))
        reading.doubts += _unlike_labels(filled, any_numbers)
    reading.doubt(clues.are_probabilities(filled) and all(label.is_number for label in filled))


def _announces(corner: Cell, beside: Sequence[Cell], labels: int) -> bool:
    return labels > 1 and clues.heads_outcomes(corner, beside)


def _unlike_labels(cells: Sequence[Cell], any_numbers: bool) -> int:
    """The doubts that a line holds labels, when nothing says that it does."""
    found = clues.values(cells)
    if not found:  # names, unless the only one is a try at a number
        return 0 if len(cells) != 1 or clues.is_word(cells[0]) else ODD + clues.is_slip(cells[0])
    repeated = len(set(found)) < len(found)
    if any(map(clues.is_slip, cells)) and not any(map(clues.is_word, cells)) and not clues.is_run(cells):
        return FAR_FETCHED
    even = len(found) > 2 and len({round(b - a, 9) for a, b in pairwise(found)}) == 1
    plain = all(value.is_integer() for value in found)
    if not repeated and (any_numbers or even or clues.is_run(cells) or clues.is_years(cells)):
        return 0
    if not repeated and plain and len(found) * 2 <= len(cells) and any(map(clues.is_word, cells)):
        return 0
    return FAR_FETCHED if repeated or not plain else ODD


def _is_index(sheet: Sheet) -> bool:
    """Whether the first column, taken here for values, numbers the rows."""
    first, rest = sheet.column(0), clues.values([cell for row in sheet.body for cell in row[1:]])
    found = clues.values(first)
    if not rest or found != sorted(set(found), reverse=found == [1, 0]) or not clues.is_run(first):
        return False
    if len(found) < len(first) or len({sum(clues.values(row)) for row in sheet.body}) == 1:
        return False  # it is what makes their totals agree
    if all(clues.adds_up(column, 1) for column in turned(sheet.body)):
        return False  # 0 and 1 are probabilities here
    fractions, headed = any(value % 1 for value in rest), sheet.columns.given
    return fractions or len(first) > 4 or (headed and (len(first) > 3 or max(rest) >= 10))
