"""A numeric question, and the template that draws a fresh one from any seed."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeVar

from maxent_core.inputs.answers import AnswerBox

T = TypeVar("T")


class Draws:
    """Random choices made by hashing, so that a seed means the same in every Python and every release."""

    def __init__(self, key: str) -> None:
        self._key, self._made = key, 0

    def integer(self, low: int, high: int) -> int:
        """From low to high, both included."""
        self._made += 1
        digest = hashlib.sha256(f"{self._key}/{self._made}".encode()).digest()
        return low + int.from_bytes(digest) % (high - low + 1)

    def pick(self, options: Sequence[T]) -> T:
        return options[self.integer(0, len(options) - 1)]

    def distinct(self, options: Sequence[T], count: int) -> list[T]:
        """`count` different options, in random order."""
        left = list(options)
        return [left.pop(self.integer(0, len(left) - 1)) for _ in range(count)]

    def parts(self, total: int, count: int) -> list[int]:
        """`count` whole numbers, each at least 1, that sum to `total`."""
        cuts = [0, *sorted(self.distinct(range(1, total), count - 1)), total]
        return [high - low for low, high in pairwise(cuts)]

    def chances(self, count: int, steps: int = 10) -> list[float]:
        """`count` probabilities, each a positive multiple of 1 / `steps`."""
        return [part / steps for part in self.parts(steps, count)]


@dataclass(frozen=True)
class Mistake:
    value: float  # what the mistake gives
    why: str  # what went wrong, said to the learner


@dataclass(frozen=True)
class Numeric:
    """Its texts are Markdown: bold, blank lines between paragraphs, and LaTeX between single dollar signs."""

    prompt: str  # without the unit and precision, which `instruction` states
    answer: float
    unit: str  # "bits", "nats", or "" for a plain number
    places: int  # decimal places asked for
    hint: str
    solution: str  # worked, with this question's numbers
    mistakes: tuple[Mistake, ...]
    link: str = ""  # a lesson in this question's state: "explorer?mean=4.5"
    given: tuple[object, ...] = ()  # the numbers drawn, for an independent check
    takes_h: bool = True  # False where H(…) would only repeat the question

    def __post_init__(self) -> None:
        """Drops any mistake that, with these numbers, could pass for the answer or for an earlier mistake."""
        kept: list[Mistake] = []
        for mistake in self.mistakes:
            taken = [self.answer, *(earlier.value for earlier in kept)]
            if all(abs(mistake.value - value) > 2 * self.tolerance for value in taken):
                kept.append(mistake)
        object.__setattr__(self, "mistakes", tuple(kept))

    @property
    def box(self) -> AnswerBox:
        return AnswerBox(self.unit, self.places, self.takes_h)

    @property
    def tolerance(self) -> float:
        """One in the last place, so that a value cut short passes as well as a rounded one."""
        return 10.0**-self.places if self.places else 0.25

    @property
    def instruction(self) -> str:
        precision = (
            f"to {self.places} decimal place{'s' * (self.places > 1)}" if self.places else "as a whole number"
        )
        return f"Answer in {self.unit}, {precision}." if self.unit else f"Answer {precision}."


@dataclass(frozen=True)
class Template:
    id: str  # saved progress and seeded links refer to it, so it never changes; nor do its draws
    level: int  # 1 recalls, 2 applies, 3 reasons
    make: Callable[[Draws], Numeric]
    since: int = 1  # the edition of the bank that added it

    def draw(self, seed: int) -> Numeric:
        return self.make(Draws(f"{self.id}/{seed}"))
