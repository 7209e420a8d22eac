"""What the picture means, in words."""

from functools import lru_cache

from maxent_core.kit import Table
from maxent_core.kit.numerals import fixed, listed, short, subscript
from maxent_core.maths.arrays import Floats
from maxent_core.maths.feasible import OUTCOMES, Constraint, FeasibleSet
from maxent_core.maths.simplex import ROUNDING, UNIFORM


def written(p: Floats) -> str:
    return f"({', '.join(fixed(share, 3) for share in p)})"


def mean_of(constraint: Constraint) -> str:
    return f"E[f{subscript(constraint.number)}]"


def stated(constraint: Constraint) -> str:
    mean, low, high = mean_of(constraint), short(constraint.low, 15), short(constraint.high, 15)
    return f"{mean} = {low}" if constraint.exact else f"{low} ≤ {mean} ≤ {high}"


def active(feasible: FeasibleSet, best: Floats) -> str:
    """The learner's constraints that hold with equality at the answer."""
    bounds = []
    for constraint in feasible.constraints:
        if (end := constraint.end_at(best)) is not None:
            sign = "=" if constraint.exact else "≥" if end == constraint.low else "≤"
            bounds.append(f"{mean_of(constraint)} {sign} {short(end)}")
    return ", ".join(bounds) or "None"


def constraint_table(feasible: FeasibleSet, best: Floats) -> Table:
    """Every constraint, with the two that any distribution obeys."""
    rows = []
    for constraint in feasible.constraints:
        if constraint.exact:
            status = "Yes: it is exact"
        elif constraint.end_at(best) is None:
            status = "No: there is room on both sides"
        else:
            status = "Yes: the answer is at one end"
        rows.append([stated(constraint), fixed(float(best @ constraint.feature), 3), status])
    zeros = [f"p{subscript(outcome)}" for outcome, share in zip(OUTCOMES, best, strict=True) if share == 0]
    rows.append(["p₁ + p₂ + p₃ = 1", fixed(best.sum(), 3), "Yes: it is exact"])
    floor = f"Yes: for {listed(zeros)}" if zeros else "No: every outcome is possible"
    rows.append(["Smallest probability ≥ 0", fixed(best.min(), 3), floor])
    return Table("Which constraints are active?", ["Constraint", "At the MaxEnt point", "Active"], rows)


@lru_cache(1024)
def meaning(feasible: FeasibleSet) -> str:
    """Where the answer lies and why, or why there is none."""
    if feasible.solution is None:
        return _why_empty(feasible)
    spare = feasible.redundant
    aside = f"Constraint {spare.number} is redundant: it rules out nothing more. " if spare else ""
    return aside + _where(feasible, feasible.solution.probabilities)


def _where(feasible: FeasibleSet, best: Floats) -> str:
    corners = feasible.corners
    if len(corners) == 1:
        return f"Only one point is feasible, {written(best)}, so entropy has nothing to choose."
    if feasible.allows(UNIFORM):
        return "The uniform point is feasible, so it is the answer: nothing has more entropy."
    shape, tip = ("line", "an end") if len(corners) == 2 else ("region", "a corner")
    if abs(corners - best).max(axis=1).min() < 1e3 * ROUNDING:
        return f"The highest contour that meets the feasible {shape} does so at {tip}, {written(best)}."
    return f"The highest contour that meets the feasible {shape} just touches it, at {written(best)}."


def _why_empty(feasible: FeasibleSet) -> str:
    for constraint in feasible.constraints:
        least, most = min(constraint.feature), max(constraint.feature)
        if constraint.high < least or constraint.low > most:
            return (
                f"Nothing is feasible: {stated(constraint)} misses the triangle. "
                f"For this feature, {mean_of(constraint)} must lie between {least} and {most}."
            )
    first, second = feasible.constraints
    means = first.strip @ second.feature
    low, high = short(round(means.min(), 12), 12), short(round(means.max(), 12), 12)
    allowed = f"be {low}" if low == high else f"lie between {low} and {high}"
    return (
        "Nothing is feasible: the two constraints share no point of the triangle. "
        f"With {stated(first)}, {mean_of(second)} must {allowed}."
    )
