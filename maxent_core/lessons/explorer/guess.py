"""Beat MaxEnt: the learner's own distribution, judged against the constraints and the answer."""

from maxent_core import InfeasibleError, entropy, kl_divergence
from maxent_core.kit.numerals import short
from maxent_core.kit.pictures.bars import normalised
from maxent_core.lessons.explorer.constraints import Fact, State
from maxent_core.maths.arrays import Floats


def guess_of(state: State) -> Floats:
    """Until the learner moves a bar, the guess is the prior."""
    return normalised(state.guess) if len(state.guess) == len(state.space.x) else state.space.q


def meets(fact: Fact, p: Floats) -> bool:
    """Does p meet the constraint, to within rounding?"""
    end = fact.target.nearest(float(p @ fact.values))
    errors = fact.values - end
    return bool(abs(p @ errors) <= 1e-9 * (p @ abs(errors)) + 1e-14 * abs(end))


def made_to_fit(state: State) -> Floats:
    """The distribution that meets the constraints and is nearest to the guess in relative entropy."""
    guess, allowed = guess_of(state), state.space.q > 0
    if (guess * allowed).any():
        try:
            return state.nearest_to(guess * allowed).probabilities
        except InfeasibleError:
            pass  # a tilt cannot lift a bar from zero, so give each a little first
    return state.nearest_to((guess + 0.001) * allowed).probabilities


def shortfall(state: State) -> float:
    """By how many bits the guess does worse than the answer, in entropy or in relative entropy."""
    guess = guess_of(state)
    if state.space.has_prior:
        return kl_divergence(guess, state.space.q) - state.solution.relative_entropy()
    return state.solution.entropy() - entropy(guess)


def is_visible(state: State, bits: float) -> bool:
    """Is this amount positive in the four decimal places that are shown?"""
    return round(state.unit.of(bits), 4) > 0


def verdict(state: State) -> str:
    guess, gap, prior = guess_of(state), shortfall(state), state.space.has_prior
    amount = state.unit.show(abs(gap))
    if guess[state.space.q == 0].any():
        return "Your guess allows an outcome that the prior rules out, so its relative entropy is infinite."
    missed = [fact for fact in state.constraints if not meets(fact, guess)]
    if missed:
        lead = f"is {amount} nearer to the prior" if prior else f"has {amount} more entropy"
        if is_visible(state, -gap):
            return f"Your guess {lead} than MaxEnt, but it does not count: {_miss(missed[0], guess)}."
        return f"Your guess does not count yet: {_miss(missed[0], guess)}. Drag on, or make it fit."
    if not is_visible(state, gap):
        return "Your guess meets every constraint, and ties with MaxEnt to four places. No guess can beat it."
    if prior:
        return f"Your guess meets every constraint, but is {amount} further from the prior than MaxEnt is."
    return (
        f"Your guess meets every constraint, but gives up {amount} of entropy. "
        "That is certainty which the constraints did not supply."
    )


def _miss(fact: Fact, guess: Floats) -> str:
    """The guess's expectation, with enough digits to show that it is off target."""
    value = float(guess @ fact.values)
    end = fact.target.nearest(value)
    digits = next(
        (d for d in range(4, 17) if abs(float(f"{value:.{d}g}") - value) < abs(value - end) / 9), 17
    )
    return f"its {fact.name} is {short(value, digits)}, and the target is {fact.target}"
