"""What an exercise is: cases to try, the right answer, and the mistakes that people usually make."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from maxent_core.notebooks.trials import TOLERANCE, Arguments, Function, broke_down, same, show


@dataclass(frozen=True)
class Slip:
    """A wrong formula, known by what it returns."""

    name: str
    advice: str
    mistaken: Function


@dataclass(frozen=True)
class Hazard:
    """A kind of input on which a sound formula can still fail."""

    name: str
    advice: str
    applies: Callable[..., Any]  # to these arguments
    symptom: Callable[[Any], bool] = broke_down  # in what came back


@dataclass(frozen=True)
class RealCase:
    """What the notebook goes on to use a function for. A loop that settles on small cases may not on this."""

    name: str
    arguments: Callable[[], Arguments]
    fault: Callable[..., str]  # (got, *arguments): what is wrong, with advice, or ""


@dataclass(frozen=True)
class Exercise:
    name: str
    draw: Callable[[np.random.Generator, int], Arguments]  # a random case of a given size, from 2 up
    answer: Function  # where the right thing is to raise an exception, it returns that exception
    slips: Sequence[Slip] = ()
    hazards: Sequence[Hazard] = ()
    edges: Sequence[Arguments] = ()  # cases that are always tried
    tolerance: float = TOLERANCE
    accepts: Callable[..., bool] | None = None  # (got, *arguments), where several answers are right
    real: Sequence[RealCase] = ()  # tried once the small cases pass

    def is_right(self, got: Any, arguments: Arguments) -> bool:
        if self.accepts:
            return self.accepts(got, *arguments)
        return same(got, self.answer(*arguments), self.tolerance)


def short_of(answer: Function, tolerance: float, advice: str) -> Callable[..., str]:
    """The fault of a real case whose answer is known."""

    def fault(got: Any, *arguments: Any) -> str:
        wanted = answer(*arguments)
        return "" if same(got, wanted, tolerance) else f"You gave {show(got)}, for {show(wanted)}. {advice}"

    return fault


def nats_for_bits(answer: Function) -> Slip:
    advice = "Your answer is in nats. np.log is the natural logarithm, and bits need np.log2."
    return Slip("nats for bits", advice, lambda *arguments: answer(*arguments) * np.log(2))


def bits_for_nats(answer: Function) -> Slip:
    advice = "Your answer is in bits. This one is in nats, so use np.log, which undoes np.exp."
    return Slip("bits for nats", advice, lambda *arguments: answer(*arguments) / np.log(2))


def flipped_sign(answer: Function, hint: str) -> Slip:
    advice = f"Your answer is the negative of the right one. {hint}"
    return Slip("flipped sign", advice, lambda *arguments: -answer(*arguments))


def flipped_exponent(mistaken: Function) -> Slip:
    return Slip(
        "flipped sign", "The exponent should have a plus sign, so that more means likelier.", mistaken
    )


def not_normalised(mistaken: Function) -> Slip:
    return Slip("not normalised", "Probabilities add up to 1. Divide by the total.", mistaken)


def zero_log_zero(applies: Callable[..., Any]) -> Hazard:
    advice = "An outcome that never happens adds nothing, but 0 × log 0 has no value. Leave the zeros out."
    return Hazard("0 log 0", advice, applies)


def overflow(scores: Function) -> Hazard:
    """`scores` gives the numbers that would be passed to exp."""
    advice = (
        "exp is infinite beyond about 709. Subtract the largest score first, so that no exponent is above 0."
    )
    return Hazard("overflow", advice, lambda *arguments: np.max(scores(*arguments)) > 709)


def underflow(scores: Function) -> Hazard:
    advice = (
        "exp rounds to 0 below about −745, and then you cannot divide by it or take its logarithm. Subtract "
        "the largest score first (in a table, each row's own). If you want a logarithm, get it without "
        "forming the probability."
    )

    def applies(*arguments: Any) -> bool:
        values = scores(*arguments)
        return bool(values.min() < -745 or np.ptp(values) > 745)

    return Hazard("underflow", advice, applies)
