"""What is known, in words and symbols: mean, variance, E[ln x], EX², P(x > 3), median."""

import ast
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from maxent_core import InputError, limits, parse_formula
from maxent_core.inputs.formulas import Formula, formula_of
from maxent_core.inputs.grammar import uses_x
from maxent_core.lessons.workbench.readers.cells import Cell, CellError, Rows
from maxent_core.lessons.workbench.readers.clues import says, words
from maxent_core.lessons.workbench.readers.quantiles import is_quantile, level_of
from maxent_core.lessons.workbench.readers.reading import Reading, Role
from maxent_core.lessons.workbench.readers.targets import Target, read_target

MEAN = words(r"(?:the )?mean(?: of x)?|average|avg|[μµ]|mu|expected value|expectation|first moment|x̄")
VARIANCE = words(r"variance|var(?:\s*[(\[]?x[)\]]?)?|v\s*[(\[]x[)\]]|(?:σ|sigma)(?:²|\^2)")
DEVIATION = words(r"s\.?d|std\.?(?: ?dev)?|stdev|standard deviation|σ|sigma")
SECOND_MOMENT = words("second moment|mean square")
# A capital E, or any e straight before an x, is an expectation and never 2.718.
EXPECTATION = re.compile(
    r"(?:\\mathbb\{E\}|[E𝔼](?![xX][pP]|\s*(?:\^|\*\*))|e(?=[xX](?![pP])|\s*[(\[{])"
    r"|Pr?(?=\s*[(\[{])|(?i:mean|average) of)\s*(.+)|[⟨<〈](.+)[⟩>〉]"
)
CDF = re.compile(r"(?:F(?:_?[xX])?|(?i:cdf))\s*\((.+)\)")
WITH_UNIT = re.compile(r"(.+?)\s+\((?![xX]\))[^\d()]+\)")  # mean (cm)
BRACKETED = re.compile(r"\[([^\[\]]*)\]|\{(.*)\}")
POWER_OF_MEAN = re.compile(r"(?:\[.*\]|\(\s*x\s*\))\s*(?:\^|\*\*|[²³⁴]).*", re.IGNORECASE)
STATEMENT = re.compile(
    r"((?:[^=:≥≤<>(\[{]|\(.*\)|\[.*\]|\{.*\})+?|[<⟨].+[>⟩])"
    r"\s*(?:[=:]|(?=[≥≤<>])|\s(?=[-−\[(]?\.?\d[^a-z]*$)|(?<=^between)\s)\s*(.+)",
    re.IGNORECASE,
)
OPENING = re.compile(
    r"^(?:find |what is )?(?:the |a )?(?:max(?:imum)?[- ]?ent(?:ropy)? )?"
    r"(?:density|distribution|pdf|pmf|random variable(?: x)?|x(?= with))(?= on | with | between )",
    re.IGNORECASE,
)
IS = re.compile(r"\s+(?:is equal to|equal to|equals|is|of)\s+(?=[-−]?\.?\d[^a-zA-Z]*$)")  # a mean of 4
VERB = re.compile(r"(?:^|\s+)(?:is equal to|equals|is|=)$")
CLAUSE_END = re.compile(
    r",? (?:with|subject to|such that) "
    r"|(?:,? and|[,;]) (?=(?!inf|oo|etc|so on)[a-zA-Zμσ]|[\d.]+(?:st|nd|rd|th|%)? ?[a-z]+ile)"
)


@dataclass(frozen=True)
class Moment:
    name: str  # E[ln(x)]
    formula: Formula
    target: Target
    label: Cell
    value: Cell


def is_moment(label: Cell) -> bool:
    """Whether it is plainly one. A bare formula, such as ln x, is a moment only where one is expected."""
    if says(label, MEAN, VARIANCE, DEVIATION, SECOND_MOMENT):
        return True
    try:
        return says(label, EXPECTATION) and bool(formula_in(label))
    except CellError:
        return False


def formula_in(label: Cell) -> Formula:
    """The function of x whose mean this is."""
    if not label:
        raise CellError([label], "Say what this is the value of: mean, variance, or a formula such as ln x.")
    text = label.text.rstrip("=: ")
    if (found := WITH_UNIT.fullmatch(text)) and says(Cell(found[1]), MEAN, VARIANCE, DEVIATION):
        raise CellError([label], f"Write just “{found[1]}”, and give every value in the same unit.")
    if found := CDF.fullmatch(text):
        text = f"x <= {label.number(found[1])!r}"
    elif found := EXPECTATION.fullmatch(text):
        text = found[1] or found[2]
        if POWER_OF_MEAN.fullmatch(text):
            raise CellError([label], "That is a power of the mean. For the mean of a power, write E[x^2].")
        if inside := BRACKETED.fullmatch(text):
            text = inside[1] or inside[2] or ""
        if re.match(r"[E𝔼]\s*[\[(]|[⟨<〈]", label.text) and len({*re.findall(r"\b[knxX]\b", text)}) == 1:
            text = re.sub(r"\b[kn]\b", "x", text)  # the usual names of a count
    if re.search(r"(?<![A-Za-z\d])E\s*[\[({xX](?![pP])", text):
        raise CellError([label], "Give one expectation here, such as E[x^2], and the next in its own place.")
    text = "x^2" if says(label, SECOND_MOMENT) else "x" if MEAN.fullmatch(text) else text
    try:
        formula = parse_formula(text)
    except InputError as error:
        raise CellError([label], f"Type mean, variance or a formula in x. {error}") from None
    if not uses_x(formula.tree):
        raise CellError([label], "Type mean, variance or a formula in x. This one has no x.")
    return formula


def cuts_of(formula: Formula) -> list[float]:
    """Where an event such as 2 < x < 5 starts or stops holding. Any other formula has none."""

    def cuts(tree: ast.expr) -> list[float]:
        match tree:
            case ast.BinOp(left, ast.BitAnd() | ast.BitOr(), right):
                return cuts(left) + cuts(right)
            case ast.UnaryOp(ast.Not(), operand):
                return cuts(operand)
            case ast.Compare(left, _, others):
                sides = [side for side in (left, *others) if ast.unparse(side) != "x"]
                return [math.nan if uses_x(side) else formula_of("", side)(0) for side in sides]
        return [math.nan]

    try:
        found = cuts(formula.tree)
    except InputError:
        return []
    return [] if any(map(math.isnan, found)) else sorted(set(found))


def name_of(formula: Formula) -> str:
    return f"P({formula.pretty})" if cuts_of(formula) else f"E[{formula.pretty}]"


def refuse_quantiles(labels: Sequence[Cell]) -> None:
    if found := list(filter(is_quantile, labels)):
        raise CellError(
            found,
            "On separate outcomes, a median or percentile does not fix any one probability. Give that, "
            "such as P(x <= 3), or use the kind “Density”.",
        )


def statements(rows: Rows) -> Rows:
    """Where a row is one cell, such as E[X] = 2, its two sides get a cell each. Every row has two or more."""

    def sides(row: list[Cell]) -> list[Cell]:
        found = None if any(row[1:]) else STATEMENT.fullmatch(IS.sub(" = ", row[0].text))
        name = found[1] if found and found[1].lower() != "x" else ""
        if found and name and (_is_known(name) or name.isalpha() or " = " in row[0].text):
            return [*(replace(row[0], text=text) for text in found.groups()), *row[2:]]
        return row if len(row) > 1 else [*row, Cell("", row[0].row, row[0].column + 1)]

    return [sides(clause) for row in rows for clause in _clauses(_without_verb(row))]


def _without_verb(row: list[Cell]) -> list[Cell]:
    """A paste may cut “mean is 4.5” before its number, or at each space."""
    if len(row) > 2 and VERB.fullmatch(row[1].text):
        return [row[0], *row[2:], replace(row[1], text="")]
    return [replace(row[0], text=VERB.sub("", row[0].text)), *row[1:]] if any(row[1:]) else row


def _is_known(name: str) -> bool:
    return is_moment(Cell(name)) or is_quantile(Cell(name)) or bool(CDF.fullmatch(name))


def _clauses(row: list[Cell]) -> Rows:
    """A sentence gets a row for each: “the density on [0, 1] with mean 0.3 and median 0.2”."""
    if any(row[1:]):
        return [row]
    text = re.sub(r"`|(?<!\.)[.?]$", "", row[0].text)
    parts = [
        re.sub("^an? (?=[^=])", "", part.strip()) for part in CLAUSE_END.split(OPENING.sub("", text)) if part
    ]
    stated = (STATEMENT.fullmatch(IS.sub(" = ", part)) for part in parts[1:])
    if " with " not in text and not any(found and _is_known(found[1]) for found in stated):
        return [row]
    return [[replace(row[0], text=part), *row[1:]] for part in parts]


def read_moments(rows: Sequence[tuple[Cell, Cell]], reading: Reading) -> list[Moment]:
    """From each label and its value."""
    reading.understood([label for label, _ in rows])
    reading.tint([value for _, value in rows], Role.TARGET)
    if len(rows) > limits.PROBLEM_COLUMNS:
        raise InputError(f"This kind takes up to {limits.PROBLEM_COLUMNS} moments.")
    return moments_of(rows)


def moments_of(rows: Sequence[tuple[Cell, Cell]]) -> list[Moment]:
    plain = {label: _moments(label, value) for label, value in rows if not says(label, VARIANCE, DEVIATION)}
    others = [moment for found in plain.values() for moment in found]
    return [each for label, value in rows for each in plain.get(label) or [_spread(label, value, others)]]


def _moments(label: Cell, value: Cell) -> list[Moment]:
    """A quantile is a probability: a median of 30 says P(x ≤ 30) = 0.5. A range for it bounds two."""
    if not is_quantile(label):
        formula = formula_in(label)
        return [Moment(name_of(formula), formula, read_target(value), label, value)]
    level, at = level_of(label), read_target(value)
    bounds: list[tuple[float, Target]] = (
        [(at[0], (-math.inf, level)), (at[1], (level, math.inf))] if isinstance(at, tuple) else [(at, level)]
    )
    events = [(parse_formula(f"x <= {x!r}"), target) for x, target in bounds if math.isfinite(x)]
    return [Moment(name_of(event), event, target, label, value) for event, target in events]


def _spread(label: Cell, value: Cell, others: list[Moment]) -> Moment:
    """The variance is E[(x − mean)²], which keeps its digits however large the mean."""
    means = (moment.target for moment in others if moment.formula.python == "x")
    mean = next((target for target in means if not isinstance(target, tuple)), None)
    if mean is None:
        raise CellError([label], "A spread is measured from the mean. Add a row with an exact mean.")
    target = read_target(value)
    low, high = target if isinstance(target, tuple) else (target, target)
    if high <= 0:
        raise CellError([value], "A spread must be above 0.")
    if says(label, DEVIATION):
        low, high = low**2 if low > 0 else -math.inf, high**2
    formula = parse_formula(f"(x {'-' if mean > 0 else '+'} {abs(mean)!r})^2" if mean else "x^2")
    return Moment(f"E[{formula.pretty}]", formula, (low, high) if low < high else high, label, value)
