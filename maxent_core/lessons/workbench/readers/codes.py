"""Reads a source to build a code for, the lengths of a code, or its codewords."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from itertools import islice, product

from maxent_core import limits
from maxent_core.errors import InputError
from maxent_core.inputs.cells import split_cells
from maxent_core.kit.numerals import counted
from maxent_core.lessons.workbench.readers import alphabets, clues, misfits
from maxent_core.lessons.workbench.readers.cells import (
    Cell,
    CellError,
    Rows,
    labels,
    named_values,
    numbers,
    spread,
    turned,
)
from maxent_core.lessons.workbench.readers.clues import says
from maxent_core.lessons.workbench.readers.reading import FAR_FETCHED, ODD, Reading, Role, some
from maxent_core.maths.arrays import Floats
from maxent_core.maths.huffman import DIGITS

LONGEST = 60  # digits in a codeword
MOST_COLUMNS = 8
# lengths 1, 2, 2, 3
WORDS_THEN_LIST = re.compile(r"(?:(.*=\s*\d+(?=:)|.*[^\W\d]\)?)[\s=:]+)?([\d.({\[][^a-zA-Z]*?)\??")
LIST_THEN_WORDS = re.compile(r"(.*?(?:[\d./%]+[,;\s]+){2}[\d./%]+[)\]}]?)[,;]?\s+([a-zA-Z]\D*\d*\D*?)[.?]?")
LENGTH_OF = re.compile(r"[lℓ]_?\d+")


class Holds(StrEnum):
    NAMES = "names"
    WEIGHTS = "p"
    LENGTHS = "lengths"
    WORDS = "words"
    NOTHING = "unused"


HEADINGS = {
    Holds.WEIGHTS: clues.words(
        rf"{clues.WEIGHT.pattern}|[pqfw]|pr|.*(?:huffman|probabilit|code for|source).*"
    ),
    Holds.LENGTHS: clues.words(r".*\b(?:lengths?\b|kraft).*|len|[lℓ](?:_?\{?[ikᵢ]\}?|\s*\(.*\))?"),
    Holds.WORDS: clues.words(r"(?!.*\blength).*(?:(?<!uni)code|decod).*|words?|c(?:\d|\s*\(.*\))"),
}


@dataclass(frozen=True)
class Code:
    names: list[str]
    alphabet: int
    p: Floats | None
    cases: int  # that p counts, or 0
    lengths: list[int]  # none if the code is still to be built
    words: list[str]  # none if only the lengths are given


@dataclass(frozen=True)
class Column:
    heading: Cell
    cells: list[Cell]
    total: Cell


def readings(grid: Rows) -> Iterator[Reading]:
    rows, sizes, apart = alphabets.set_apart(_unfolded(grid))
    if not rows:
        return
    rows = _spread(turned([column for column in turned(rows) if any(column)]))
    for across, headed in product((False, True), (True, False)):
        lines = turned(rows) if across else rows
        blank = [Cell()] * len(lines[0])
        headings, body = (lines[0], lines[1:]) if headed else (blank, lines)
        body, totals = (body[:-1], body[-1]) if body and says(body[-1][0], clues.TOTAL) else (body, blank)
        if (
            len(body) < 2
            or len(blank) > MOST_COLUMNS
            or any(re.match(r"\.?\d+(?!-?ary)", c.text) for c in headings)
        ):
            continue
        columns = list(map(Column, headings, turned(body), totals))
        for holds, doubts in _assignments(columns):
            key = "-".join([*holds, *["headed"] * headed, *["turned"] * across])
            yield Reading(key, partial(_read, columns, holds, sizes, apart), doubts + _misheaded(columns))


def _unfolded(grid: Rows) -> Rows:
    """A problem on one line. Words after its list go before it, where they head it."""
    if len(grid) > 1 or len(grid[0]) > 1:
        return grid
    cell = grid[0][0]
    if rows := named_values(cell):
        are_lengths = all(says(name, LENGTH_OF) for name, _ in rows)
        return [[replace(cell, text="symbol"), replace(cell, text="length")]] * are_lengths + rows
    text = re.sub(r"(?<=\d),? and (?=[\d.]+[.?]?$)", ", ", cell.text)
    if found := LIST_THEN_WORDS.fullmatch(text):
        text = f"({found[2]}) {found[1]}"
    return [[replace(cell, text=text)]]


def _spread(rows: Rows) -> Rows:
    """As `spread`, but a list keeps its digits as typed, since 01 and 1 are different codewords."""
    wide = [[*row[:-1], *_entries(row[-1])] for row in rows]
    if len(rows[0]) > 2 or wide == rows or len(set(map(len, wide))) > 1:
        return spread(rows)
    return wide


def _entries(cell: Cell) -> list[Cell]:
    found = WORDS_THEN_LIST.fullmatch(cell.text)
    try:
        entries = split_cells(found[2], "values") if found else []
    except InputError:
        entries = []
    if not found or len(entries) < 2 + cell.is_number:
        return [cell]
    return [replace(cell, text=text) for text in (found[1], *entries) if text]


def _misheaded(columns: Sequence[Column]) -> int:
    """A heading is not a try at a number, nor the first of a run of names."""
    first = columns[0]
    in_series = first.heading and clues.is_series([first.heading, *first.cells])
    vague = any(c.heading and not (clues.is_word(c.heading) or _named(c.heading)) for c in columns)
    return FAR_FETCHED * bool(in_series or vague)


def _assignments(columns: Sequence[Column]) -> Iterator[tuple[tuple[Holds, ...], int]]:
    """Each way to give the columns their parts, with its doubts. Of several codes, one is read at a time."""
    options = [_options(column, k == 0 and len(columns) > 1) for k, column in enumerate(columns)]
    codes = [k for k, each in enumerate(options) if each.get(Holds.WORDS) == 0 or [*each] == [Holds.LENGTHS]]
    sizes = [[str(len(cell.text)) for cell in columns[k].cells] for k in codes if Holds.WORDS in options[k]]
    for k, each in enumerate(options):
        if Holds.LENGTHS in each and labels(columns[k].cells) in sizes:  # it repeats what the codewords say
            options[k] = {Holds.NOTHING: 0}
        else:
            each[Holds.NOTHING] = 0 if k in codes and len(codes) > 1 else FAR_FETCHED + ODD
    ways = (holds for holds in product(*options) if _is_problem(holds))
    for holds in islice(ways, 200):
        uncoded = len(codes) > 1 and not {Holds.WORDS, Holds.LENGTHS} & {*holds}
        yield holds, sum(each[part] for each, part in zip(options, holds, strict=True)) + ODD * uncoded


def _is_problem(holds: Sequence[Holds]) -> bool:
    sources, codes = holds.count(Holds.WEIGHTS), holds.count(Holds.WORDS) + holds.count(Holds.LENGTHS)
    return max(sources, codes) == 1


def _named(heading: Cell) -> list[Holds]:
    return [part for part, pattern in HEADINGS.items() if says(heading, pattern)]


def _options(column: Column, may_name: bool) -> dict[Holds, int]:
    """What a column could hold, each with its doubts. Its heading counts for more than its cells."""
    cells, texts = column.cells, [cell.text for cell in column.cells]
    found, is_digits = clues.values(cells), all(text.isdecimal() for text in texts)
    padded = is_digits and len(found) < len(cells)  # 01
    coded = padded or (is_digits and max(map(len, texts)) > 1 and max("".join(texts)) < "3")
    options = {}
    if not padded:
        options[Holds.WEIGHTS] = ODD * (
            coded and ("0" in texts or max("".join(texts)) < "2") and len(cells) > 2
        )
    if is_digits and not padded and min(found) >= 1 and max(found) <= min(len(cells) + 4, LONGEST):
        options[Holds.LENGTHS] = 0
    if is_digits:
        options[Holds.WORDS] = 0 if coded else ODD
    elif not found and len(set("".join(texts))) < min(len(cells), 4):
        options[Holds.WORDS] = ODD * (may_name or bool(column.heading))
    if named := _named(column.heading):
        return dict.fromkeys(named, 0) if len(named) == 1 else {k: options.get(k, ODD) for k in named}
    if may_name and says(column.heading, clues.OUTCOME):
        return {Holds.NAMES: 0}
    if may_name:
        if Holds.LENGTHS in options and _are_names(cells):  # 1, 2, 3 down the side
            options[Holds.LENGTHS] = ODD
        options[Holds.NAMES] = 0 if _are_names(cells) else FAR_FETCHED if len(found) == len(cells) else ODD
    return options


def _are_names(cells: Sequence[Cell]) -> bool:
    found = clues.values(cells)
    return not found or (clues.is_run(cells) and clues.is_rising(cells)) or sum(map(clues.is_word, cells)) > 1


def _read(
    columns: list[Column],
    holds: Sequence[Holds],
    sizes: list[tuple[Cell, str]],
    apart: list[Cell],
    reading: Reading,
) -> None:
    parts, count = dict(zip(holds, columns, strict=True)), len(columns[0].cells)
    parts.pop(Holds.NOTHING, None)
    headings = [column.heading for column in parts.values()]
    _account_for_words(columns, holds, apart, reading)
    reading.tint([column.total for column in columns], Role.MARGIN)
    if count > limits.PROBLEM_ROWS:
        raise InputError(f"A code can have up to {limits.PROBLEM_ROWS} symbols.")
    named = parts[Holds.NAMES].cells if Holds.NAMES in parts else [Cell()] * count
    reading.tint(named, Role.OUTCOME)
    reading.left.check_names(named)
    reading.left.sentences += [] if all(named) else [cell for cell in named if len(cell.text) > 1]
    if any(named) and not all(named) and Holds.WEIGHTS in parts and any(cell.is_number for cell in named):
        reading.query(CellError(named, "Only some symbols have a name. Is this row about something else?"))
    if again := [cell for k, cell in enumerate(named) if cell and cell.text in labels(named[:k])]:
        reading.query(CellError(again, "This symbol is listed twice. Give it one row."))
    size = alphabets.alphabet_size(sizes, headings)
    code = Code(labels(named, "s"), size or 2, None, 0, [], [])
    if Holds.WEIGHTS in parts:
        code = _with_weights(code, parts[Holds.WEIGHTS], reading)
        misfits.check_outcomes(named, parts[Holds.WEIGHTS].cells, reading)
    if Holds.LENGTHS in parts:
        code = replace(code, lengths=_lengths(parts[Holds.LENGTHS].cells, reading))
    if code.cases and code.lengths and Holds.NAMES not in parts:
        _check_not_a_tally(code, parts[Holds.WEIGHTS], reading)
    if Holds.WORDS in parts:
        code = _with_words(code, parts[Holds.WORDS].cells, size, reading)
        if code.alphabet > (size or 2) and (heading := parts[Holds.WORDS].heading) and not _named(heading):
            misfits.ask(reading, heading, "would be read as codewords. If it holds none, empty its numbers.")
    if not (size or code.words):
        reading.said.append("For another alphabet, add a row such as “alphabet”, 3.")
    gist = code.alphabet, code.lengths, code.words, None if code.p is None else code.p.round(12).tolist()
    reading.state(code, str(gist), _restated(code, parts))


def _account_for_words(
    columns: list[Column], holds: Sequence[Holds], apart: list[Cell], reading: Reading
) -> None:
    """Words about a code may set its alphabet in ways that are not known, so each of them must be plain."""
    sentences = alphabets.other_words(apart)
    reading.understood(apart)
    for column, part in zip(columns, holds, strict=True):
        heading = column.heading
        if part is Holds.NOTHING:  # it may be another code, or the lengths of this one
            is_code = _options(column, False).keys() & {Holds.WORDS, Holds.LENGTHS}
            reading.left.spare += [heading, *column.cells] if is_code and all(column.cells) else []
        elif alphabets.MENTION.search(heading.text) or (
            " " in heading.text and alphabets.OF_CODES.search(heading.text)
        ):
            reading.understood([heading])
            sentences += alphabets.other_words([heading])
        else:
            reading.tint([heading], Role.HEADING)
            sentences += [heading] * (len(columns) == 1)  # over a bare list, it may say what is to be coded
    reading.left.sentences += sentences


def _with_weights(code: Code, column: Column, reading: Reading) -> Code:
    p = reading.shares(column.cells, "p", weights=column.heading.text.lower().startswith("weight"))
    if column.total and not clues.is_sum(column.total, column.cells):
        reading.query(CellError([column.total], "This total is not the sum of the others."))
    if (p > 0).sum() < 2:
        raise CellError(column.cells, "Only one symbol is possible, so there is nothing to send.", whole=True)
    return replace(code, p=p, cases=clues.cases(column.cells))


def _check_not_a_tally(code: Code, counts: Column, reading: Reading) -> None:
    """Beside lengths that each come once, counts may say how many codewords have each."""
    if len(set(code.lengths)) == len(code.lengths):
        reading.left.misfits[counts.heading or counts.cells[0]] = (
            "These counts would say how often each symbol comes. If they say how many codewords have each "
            "length, list every length instead, as in 1, 2, 3, 3."
        )


def _lengths(cells: list[Cell], reading: Reading) -> list[int]:
    reading.tint(cells, Role.VALUE)
    found = numbers(cells)
    if unfit := [cell for cell, n in zip(cells, found, strict=True) if n % 1 or not 1 <= n <= LONGEST]:
        raise CellError(unfit, f"A length is a whole number from 1 to {LONGEST}.")
    return list(map(int, found))


def _with_words(code: Code, cells: list[Cell], size: int | None, reading: Reading) -> Code:
    """Unless it is given, the alphabet is the smallest that writes the codewords."""
    reading.tint(cells, Role.VALUE)
    words = [cell.text for cell in cells]
    if unfit := [cell for cell in cells if not re.fullmatch(rf"[^\s,]{{1,{LONGEST}}}", cell.text)]:
        raise CellError(unfit, f"A codeword has from 1 to {LONGEST} digits, with no spaces or commas.")
    marks = set("".join(words))
    if any(map(str.isdecimal, words)) and (
        odd := [c for c in cells if not re.fullmatch("[0-9A-F]+", c.text)]
    ):
        raise CellError(odd, "The other codewords are made of digits.")
    needed = max(2, int(max(marks)) + 1 if all(map(str.isdecimal, marks)) else len(marks))
    if len(marks) > (size or len(DIGITS)):
        said = f"The codewords use {len(marks)} different digits, which is more than the alphabet has."
        raise CellError(cells, said, whole=True)
    return replace(code, alphabet=size or needed, words=words, lengths=list(map(len, words)))


def _restated(code: Code, parts: dict[Holds, Column]) -> str:
    shown = {part: some(labels(column.cells), 6) for part, column in parts.items()}
    alphabet, symbols = alphabets.alphabet_name(code.alphabet), counted(len(code.names), "symbol")
    symbols += f" ({some(code.names)})" if Holds.NAMES in parts else ""
    weights = f"{'counts' if code.cases else 'probabilities'} {shown.get(Holds.WEIGHTS)}"
    if not code.lengths:
        return f"Build the {alphabet} Huffman code for {symbols}, with {weights}."
    given = f"codewords {shown[Holds.WORDS]}" if code.words else f"codeword lengths {shown[Holds.LENGTHS]}"
    return f"Test the {alphabet} {given}, for {symbols}{'' if code.p is None else f' with {weights}'}."
