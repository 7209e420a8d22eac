"""Rows and columns that people print beside a table, and that are not among its categories.

Counted in, a column of totals or of costs would change the answer unseen. So each is asked about.
"""

import re
from collections.abc import Sequence

from maxent_core.kit.wording import clipped
from maxent_core.lessons.workbench.readers import clues
from maxent_core.lessons.workbench.readers.cells import Cell, Rows, texts, turned
from maxent_core.lessons.workbench.readers.clues import says, words
from maxent_core.lessons.workbench.readers.lists import Listing
from maxent_core.lessons.workbench.readers.reading import Reading
from maxent_core.lessons.workbench.readers.sheets import Sheet

WHOLE = words(  # of which the other counts may be a part
    r"n|(?:out )?of|.*\b(?:total|size|at risk)\b.*|(?:n\w*\.? (?:of )?)?(?:applica(?:nt|tion)s|applied|asked"
    r"|attempts|births|candidates|enrolled|games|participants|patients|people|played|population|respondents"
    r"|responses|sample|sent|students|subjects|surveyed|tested|treated|trials|visitors)"
)
MEASURE = words(
    r"%.*|.*\(\s*(?:%|[$€£]|bits|nats|mins?|minutes|s|h|hours|days|years|[ck]?m|kg)\s*\)|.*\D\s%"
    r"|.*\b(?:percent\w*|proportion|share|rate|ratio|odds|mean|median|sd|costs?|price|rank|entropy|gain"
    r"|information|difference|p[- ]value)\b.*|(?:average|avg\.?) .+|time|age|score|h\s*\(.*"
)
START = words(  # a distribution over the rows, which is not one of them
    r"(?:pr?|prob|q)\s*[(\[]\s*[a-z]\w*\s*[)\]]|p_?[xy]|(?:π|pi(?![a-z])).*|.*\b(?:priors?|distribution)\b.*"
    r"|(?:initial|stationary|steady|input prob)\b.*"
)
STATISTIC = words(
    r"(?:mean|average|avg|median|mode|max(?:imum)?|min(?:imum)?|range|s\.?d|st(?:d|dev|andard dev\w*)\.?"
    r"|variance|number of|richness|no\. of)(?: .*)?"
)
INCLUDES_OTHERS = "may include the other counts. If so, give the count of the rest, under a new name."
NO_CATEGORY = "would count as a category. If it is about something else, empty it and its numbers."


def ask(reading: Reading, label: Cell, why: str) -> None:
    reading.left.misfits.setdefault(label, f"“{clipped(label.text)}” {why}")


def check_outcomes(names: Sequence[Cell], weights: Sequence[Cell], reading: Reading) -> None:
    """The last may sum the others up, or say how many they are."""
    *others, last = names
    counts_them = weights[-1].value == len(others) and " " in last.text
    if len(others) > 1 and (
        _alone(last, others, STATISTIC) or (counts_them and not any(" " in each.text for each in others))
    ):
        ask(reading, last, NO_CATEGORY)


def check_list(listing: Listing, reading: Reading) -> None:
    """It may hold subtotals, or a column that numbers its rows."""
    rows = list(zip(turned(listing.variables), listing.counts, strict=False))
    plain = [(row, count) for row, count in rows if not any(says(cell, clues.TOTAL) for cell in row)]
    for row, count in rows:
        if totals := [cell for cell in row if says(cell, clues.TOTAL)]:
            fixed = [(k, cell.text) for k, cell in enumerate(row) if cell not in totals]
            parts = [part for other, part in plain if all(other[k].text == text for k, text in fixed)]
            if parts and (count.value or 0) >= sum(clues.values(parts)) - 1e-9:
                ask(reading, totals[0], "would count as a value. If its row is a subtotal, empty the row.")
    for heading, cells in zip(listing.headings, listing.variables, strict=False):
        numbered = len(cells) > 2 and len(texts(cells)) == len(cells) and clues.is_series(cells)
        if numbered and len(heading.text) > 1:
            ask(reading, heading, "would count as a variable. If it only numbers the rows, empty its column.")


def check_categories(sheet: Sheet, reading: Reading) -> None:
    for side in (sheet, sheet.turned()):
        labels, odd = side.rows.labels, _standing_out(side.body)
        for k, label in enumerate(labels):
            others, rest = labels[:k] + labels[k + 1 :], side.body[:k] + side.body[k + 1 :]
            if not (rest and clues.is_word(label)):
                continue
            is_measure = _alone(label, others, MEASURE) or _alone(label, others, START)
            if _is_whole(label, others) and _holds(side.body[k], rest):
                ask(reading, label, INCLUDES_OTHERS)
            elif is_measure or (k in odd and not clues.is_series([*others, label])):
                ask(reading, label, NO_CATEGORY)


def check_counts(sheet: Sheet, reading: Reading) -> None:
    """Under or beside a question, ones and zeros may be each thing's answer to it."""
    found = clues.values([cell for row in sheet.body for cell in row])
    things = [label for label in sheet.columns.labels if label and label.text.lower() not in {"yes", "no"}]
    if set(found) == {0, 1} and things and any(sum(clues.values(row)) > 1 for row in sheet.body):
        advice = "If 1 means yes and 0 means no, give each question a row, with its counts of yes and of no."
        ask(reading, things[0], f"would count as an answer. {advice}")


def _is_whole(label: Cell, others: Sequence[Cell]) -> bool:
    is_letter = len(label.text) == 1 and all(len(other.text) == 1 for other in others)  # Y and N
    return _alone(label, others, WHOLE, clues.TOTAL) and not is_letter


def _alone(label: Cell, others: Sequence[Cell], *patterns: re.Pattern[str]) -> bool:
    """Where all are “Rank 1”, “Rank 2” and so on, they are the categories."""
    return says(label, *patterns) and not all(says(other, *patterns) for other in others)


def _holds(line: Sequence[Cell], rest: Rows) -> bool:
    return all(
        (cell.value or 0) >= sum(clues.values(parts)) for cell, *parts in zip(line, *rest, strict=True)
    )


def _standing_out(body: Rows) -> set[int]:
    """The one row that is not counts, and any without which the columns would have equal totals."""
    if len(body) < 3:
        return set()
    values = [[cell.value or 0 for cell in row] for row in body]
    across, down = list(map(sum, values)), list(map(sum, zip(*values, strict=True)))
    found = {
        k
        for k, row in enumerate(values if max(across) - min(across) > 1e-9 else [])
        if _are_equal([total - value for total, value in zip(down, row, strict=True)])
        and len(set(clues.values(body[k]))) > 1
    }
    fractional = {k for k, row in enumerate(values) if any(value % 1 for value in row)}
    counts = [cell for k, row in enumerate(body) if k not in fractional for cell in row]
    is_lone = len(fractional) == 1 and clues.cases(counts) and max(clues.values(counts)) > 1
    return found | fractional if is_lone else found


def _are_equal(totals: Sequence[float]) -> bool:
    """Small counts are often equal by chance."""
    found = {round(total, 9) for total in totals}
    return found == {1} or (len(found) == 1 and totals[0] >= 10)
