"""Lines of arithmetic that check on a calculator, and end in the number that the readouts show."""

from collections.abc import Callable, Sequence
from functools import partial

from maxent_core.kit.numerals import fixed

MOST_PLACES = 12


def operands(
    work: Callable[..., float],
    values: Sequence[float],
    places: int = 4,
    write: Callable[[float], str] | None = None,
) -> list[str]:
    """`values`, to `places` or as many more as `work` needs to give its true result from them as written.

    The result is written to `places` too, unless by `write`.

    >>> operands(lambda a, b: a + b, [0.5623, 0.1733], 2)  # 0.56 + 0.17 would miss 0.74
    ['0.562', '0.173']
    """
    write = write or partial(fixed, places=places)
    result = write(work(*values))
    for shown in range(places, MOST_PLACES):
        if write(work(*(round(value, shown) for value in values))) == result:
            break
    return [fixed(value, shown) for value in values]


def total(*terms: float) -> float:
    return sum(terms)


def weighted(weights: Sequence[float]) -> Callable[..., float]:
    """The work of a weighted sum, whose weights are written exactly."""
    return lambda *terms: sum(weight * term for weight, term in zip(weights, terms, strict=True))


def equals(result: float, places: int = 4) -> str:
    """The sign before a result: = if those places hold all of it, and otherwise ≈."""
    return "=" if abs(result - round(result, places)) < 1e-12 else "≈"
