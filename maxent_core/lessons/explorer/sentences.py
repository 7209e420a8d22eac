"""What the answer means, in sentences that hold in every state."""

import math

from maxent_core.kit.numerals import counted, listed, short
from maxent_core.kit.wording import amount, summed
from maxent_core.lessons.explorer.constraints import State


def sentence(state: State) -> str:
    answer, space, facts = state.solution, state.space, state.constraints
    p = answer.probabilities
    if not facts:
        if space.has_prior:
            return "With no constraints, minimum relative entropy leaves the prior as it is."
        return "With no constraints, nothing favours any outcome: equal chances have the most entropy."
    these = "this constraint" if len(facts) == 1 else "these constraints"
    if answer.on_boundary:
        return _on_the_edge(state, these)
    if (abs(p - space.q) <= 1e-12 * space.q).all():
        if space.has_prior:
            return f"The prior already meets {these}, so minimum relative entropy leaves it as it is."
        return f"Equal chances already meet {these}, so nothing changes and no entropy is lost."
    cost = amount(answer.relative_entropy(), state.unit)
    if space.has_prior:
        return (
            f"With a prior, MaxEnt becomes minimum relative entropy: of all distributions that meet {these}, "
            f"this one is nearest to the prior, at {cost}."
        )
    binding = [fact.field for fact, active in zip(facts, answer.active.tolist(), strict=True) if active]
    if binding == ["mean"]:
        return f"{_tilt(state)} That costs {cost} of entropy."
    return (
        f"Of all distributions that meet {these}, this one has the most entropy. "
        f"It falls short of equal chances by {cost}."
    )


def _on_the_edge(state: State, these: str) -> str:
    left = state.space.x[state.solution.probabilities > 0]
    if len(left) == 1:
        return (
            f"Only one way is left to meet {these}: x is always {short(left[0], 15)}. Nothing is uncertain."
        )
    allowed = int((state.space.q > 0).sum())
    gone = counted(allowed - len(left), "outcome")
    besides = ", besides what the prior rules out" if allowed < len(state.space.x) else ""
    return (
        f"This is the edge of what is possible: to meet {these}, the answer gives {gone} "
        f"probability 0{besides}."
    )


def _tilt(state: State) -> str:
    """With the mean alone binding, p(x) is proportional to exp(λx)."""
    space, p = state.space, state.solution.probabilities
    mean = state.constraints[0].expectation(p)
    rising = mean > space.x.sum() / len(p)
    lean = f"To average {short(mean, 12)}, the chances tilt towards {'high' if rising else 'low'} outcomes"
    second, first = sorted(p.tolist())[-2:]
    if not space.evenly_spaced or not 1.001 * second < first < 1e6 * second:
        return f"{lean}, and no further than they must."
    neighbour = "below" if rising else "above"
    return f"{lean}: each is {short(first / second, 4)} times as likely as the one {neighbour}."


def working(state: State) -> list[str]:
    """The answer as a formula, and whatever needs saying about its multipliers."""
    answer, facts = state.solution, state.constraints
    lines = [_formula(state)] if facts else []
    lines += [
        f"{fact.name} is {short(fact.values[0])} whatever the probabilities, so it says nothing. "
        "Type only a formula, such as x^2, and set its average with the slider."
        for fact in facts
        if not fact.spread and fact.field.startswith("e")
    ]
    slack = [fact.name for fact, active in zip(facts, answer.active.tolist(), strict=True) if not active]
    if slack and answer.multipliers is not None:
        lines.append(f"A range that holds by itself has λ = 0 and changes nothing. Here: {listed(slack)}.")
    if state.variance.on and state.mean.mode != "exact":
        p, x = answer.probabilities, state.space.x
        lines.append(
            f"With no exact mean, the spread is measured from {short(state.centre, 15)}, the middle of the "
            f"outcomes. The answer's own mean is {short(state.fact('mean').expectation(p), 8)}, "
            f"and its variance is {short(float(p @ (x - p @ x) ** 2))}."
        )
    return lines


def _formula(state: State) -> str:
    if state.solution.on_boundary:
        return "No finite multipliers give this answer: an exponential can approach 0, but never reach it."
    found = state.multipliers
    if found is None:
        return (
            "The answer is unique, but its multipliers cannot be pinned down: a constraint adds nothing "
            "to the rest, at least to within rounding."
        )
    pairs = list(zip(found, state.constraints, strict=True))
    # Large terms that nearly cancel, as x and x² do for years, need more digits to give the same bars.
    swing = sum(abs(m) * fact.spread for m, fact in pairs)
    digits = min(17, 4 + math.ceil(math.log10(max(swing, 10))))
    exponent = summed(f"{short(m, digits)}·{fact.symbol}" for m, fact in pairs)
    return f"p(x) = {'q(x) ' if state.space.has_prior else ''}exp({exponent}) / Z"
