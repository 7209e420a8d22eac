"""The counts come from the loss itself: they are whatever leaves it with no slope in the word's weight."""

import mpmath
from scipy import optimize, special


def slope(chances, positives, strength=0, weight=0):
    def loss(change):
        odds = [p / (1 - p) * mpmath.exp(change) for p in chances]
        surprises = (mpmath.log((1 + o) / (o if k < positives else 1)) for k, o in enumerate(odds))
        return sum(surprises) + strength * (weight + change) ** 2 / 2

    return float(mpmath.diff(loss, 0))


def level(slope_at):
    return optimize.brentq(slope_at, 1e-6, 1 - 1e-6)


EXPECTED = {
    "chance-of-a-review": lambda *weights: special.softmax([sum(weights), 0])[0],
    "chance-that-meets-the-count": lambda observed, chances: level(lambda p: slope([*chances, p], observed)),
    "count-under-a-penalty": lambda observed, weight, strength: (
        15 * level(lambda p: slope([p] * 15, observed, strength, weight))
    ),
}
