"""The sums over the outcomes that a step in `shortcut.py` needs, for a small table and for a large one.

With g the features minus their targets, each outcome has the weight w = q exp(λ · g). The sums are

    ⎡ Σ w     Σ w gᵀ   ⎤
    ⎣ Σ w g   Σ w g gᵀ ⎦
"""

from collections.abc import Callable

import numpy as np

from maxent_core.maths.arrays import Floats

STRIDE = 8192  # outcomes at a time: few enough to stay in the cache, and enough to hide the cost of a call

# From λ, and whether the last covariance would still serve, to the weights and the sums.
Sums = Callable[[Floats, bool], tuple[Floats, Floats]]


def at_once(values: Floats, targets: Floats, log_prior: Floats) -> Sums:
    g = values - targets[:, None]
    rows = np.empty((len(g) + 1, log_prior.size))
    rows[0], rows[1:] = 1.0, g  # with a constant feature, one product gives every sum

    def sums(multipliers: Floats, _: bool) -> tuple[Floats, Floats]:
        weights = np.exp(multipliers.dot(g) + log_prior)
        return weights, (rows * weights).dot(rows.T)

    return sums


class Blocks:
    """Fetches each feature only once a step, and reuses a covariance while it serves (the chord method)."""

    covariance: Floats

    def __init__(self, values: Floats, targets: Floats, log_prior: Floats) -> None:
        self.values, self.targets, self.log_prior = values, targets, log_prior
        self.weights = np.empty(log_prior.size)

    def __call__(self, multipliers: Floats, reuse: bool) -> tuple[Floats, Floats]:
        count, shift = len(self.values), multipliers @ self.targets
        total, first, second = 0.0, np.zeros(count), np.zeros((count, count))
        for start in range(0, self.weights.size, STRIDE):
            part = slice(start, start + STRIDE)
            block = self.values[:, part]
            logits = multipliers @ block
            logits += self.log_prior[part] - shift
            w = np.exp(logits, out=self.weights[part])
            total += w.sum()
            first += block @ w
            if not reuse:
                root = block * np.sqrt(w)
                second += root @ root.T
        mean = first / total
        if not reuse:
            self.covariance = second / total - mean[:, None] * mean
        gap = np.empty(count + 1)
        gap[0], gap[1:] = 1.0, mean - self.targets
        moments = gap[:, None] * gap
        moments[1:, 1:] += self.covariance
        return self.weights, total * moments
