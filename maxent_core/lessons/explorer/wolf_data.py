"""Wolf's die, and what a fit to it, or to any counts, means.

The astronomer Rudolf Wolf threw a red and a white die together, 20,000 times. E. T. Jaynes analysed the white
one's counts in "Where do we stand on maximum entropy?" (1979), and proposed the two flaws below.
"""

import math
from typing import NamedTuple

from maxent_core.errors import InputError
from maxent_core.inputs import parse_formula
from maxent_core.kit.numerals import counted, fixed, short
from maxent_core.kit.tables.spreadsheet import csv_text
from maxent_core.kit.wording import chance
from maxent_core.maths.goodness_of_fit import FEWEST_EXPECTED, LEVEL, Fit

COUNTS = (3246, 3449, 2897, 2841, 3635, 3932)
AXIS = (1, 1, -2, -2, 1, 1)  # sets the opposite faces 3 and 4 against the other four

STORY = (
    f"The astronomer Rudolf Wolf threw a red and a white die together, {sum(COUNTS):,} times. These are the "
    "white one's counts. In 1979 Jaynes asked which flaws in its making would explain them. "
    "Each flaw is one constraint."
)
SPOTS = (
    "Hollowing out the spots lightens the high faces. The centre of mass shifts towards the low ones, "
    "so high faces land on top more often."
)
LENGTH = "If the die is a little longer from face 3 to face 4, it lands on those two ends less often."


class Constraint(NamedTuple):
    label: str
    feature: list[float]  # its value at each outcome
    python: str  # the same, as an expression in `outcomes`


def own_constraint(written: str, outcomes: range) -> Constraint:
    formula = parse_formula(written)
    feature = [formula(x) for x in outcomes]
    if 0 < max(map(abs, feature)) < 1e-12:  # sin(πx), say: fitting its rounding errors would mean nothing
        raise InputError(f"{formula.pretty} is too close to 0 at every outcome to tell from rounding.")
    return Constraint(f"E[{formula.pretty}]", feature, f"[float({formula.python}) for x in outcomes]")


def score(value: float) -> str:
    """2NΔH, or a point of χ²: 270.8, 9.38."""
    return fixed(value, 1 if value >= 100 else 2)


def verdict(fit: Fit) -> str:
    """What the χ² yardstick says of `fit`, or why it can say nothing."""
    if not fit.freedom:
        return (
            "The constraints fix every probability, so the fit copies the counts. "
            "No degrees of freedom are left, and a perfect match proves nothing."
        )
    found = f"2NΔH is {score(fit.statistic)} on {counted(fit.freedom, 'degree')} of freedom"
    if not fit.enough_data:
        few = int((fit.expected < FEWEST_EXPECTED - 1e-9).sum())
        return (
            f"{found}, but the counts are too small for the χ² yardstick. It needs an expected count of "
            f"about {FEWEST_EXPECTED} or more everywhere, and the fit falls short at "
            f"{counted(few, 'outcome')} of {len(fit.counts)}."
        )
    point = f"the {short(100 * LEVEL)}% point of χ², {score(fit.critical)}"
    if fit.p_value >= LEVEL:
        return (
            f"{found}, below {point}. Chance alone could well leave a gap of this size, "
            "so the counts give no clear sign of a missing constraint."
        )
    if fit.p_value >= 0.01:
        return (
            f"{found}, a little above {point}. Chance alone leaves a gap this large {chance(fit.p_value)} "
            "of the time: a hint that something is still missing, but not proof."
        )
    above = "far above" if fit.statistic > 3 * fit.critical else "above"
    return (
        f"{found}, {above} {point}. Chance alone leaves a gap "
        f"this large {chance(fit.p_value)} of the time, so the fit very probably misses something real."
    )


def as_csv(fit: Fit) -> str:
    """A row for each outcome."""
    residuals = [None if math.isnan(value) else value for value in fit.residuals.tolist()]
    columns = map(int, fit.counts), fit.expected.tolist(), fit.probabilities.tolist(), residuals
    rows = zip(range(1, len(residuals) + 1), *columns, strict=True)
    return csv_text([("outcome", "observed", "expected", "probability", "residual"), *rows])
