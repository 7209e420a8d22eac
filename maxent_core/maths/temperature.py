"""Softmax at a temperature: its entropy, its samples, and the temperature that gives a chosen entropy.

This is the Boltzmann distribution, with each logit as minus an energy: Jaynes (1957), "Information theory and
statistical mechanics".
"""

import math

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import brentq
from scipy.special import entr, softmax

from maxent_core.errors import InputError
from maxent_core.maths.arrays import Floats

ROUNDING = 1e-12  # bits; an entropy this near to a limit is that limit, computed another way
LOG_T = 50  # T is sought from e⁻⁵⁰ to e⁵⁰, where logits of ordinary size have reached both limits


def tempered(logits: Floats, temperature: float) -> Floats:
    """p ∝ exp(z / T). At T = 0 this is the limit, in which the top logits share everything.

    >>> tempered(np.log([9, 1]), 2)  # odds of √9 to 1
    array([0.75, 0.25])
    """
    if temperature == 0:
        top = logits == logits.max()
        return np.asarray(top / top.sum())
    return np.asarray(softmax(logits / temperature))


def entropy_at(logits: Floats, temperature: float) -> float:
    """The entropy of `tempered`, in bits.

    >>> entropy_at(np.array([1, 1, 0]), 0)  # the top two share everything
    1.0
    """
    return float(entr(tempered(logits, temperature)).sum() / math.log(2))


def entropy_limits(logits: Floats) -> tuple[float, float]:
    """The entropy in bits as T → 0 and as T → ∞.

    >>> entropy_limits(np.array([1, 1, 0, 0]))
    (1.0, 2.0)
    """
    return math.log2((logits == logits.max()).sum()), math.log2(len(logits))


def temperature_for(logits: Floats, bits: float) -> float:
    """The temperature with this entropy: 0 or ∞ at its limits. The logits must not all be equal.

    It is found by the method of Brent (1973), "Algorithms for Minimization without Derivatives".

    >>> round(temperature_for(np.log([4, 1, 1]), 1.5), 6)  # p = ½, ¼, ¼
    2.0
    """
    floor, ceiling = entropy_limits(logits)
    if not floor - ROUNDING <= bits <= ceiling + ROUNDING:
        raise InputError(f"The entropy must lie between {floor:g} and {ceiling:g} bits.")
    if bits <= floor + ROUNDING:
        return 0.0
    if bits >= ceiling - ROUNDING:
        return math.inf
    # Entropy rises with T, so there is one root. The search is over ln T.
    return math.exp(brentq(lambda log_t: entropy_at(logits, math.exp(log_t)) - bits, -LOG_T, LOG_T))


def greedy_or_random(logits: Floats, p: Floats) -> Floats:
    """The mixture of "take the top logit" and "pick at random" that has the same expected logit as `p`.

    >>> greedy_or_random(np.array([2, 1, 0]), np.array([0.4, 0.5, 0.1])).round(4)  # 70% at random
    array([0.5333, 0.2333, 0.2333])
    """
    shortfall = logits.max() - logits
    at_random = p @ shortfall / shortfall.mean()
    return np.asarray((1 - at_random) * tempered(logits, 0) + at_random / len(logits))


def sample(p: Floats, count: int, seed: int) -> NDArray[np.intp]:
    """Indices drawn from `p`. One seed always uses the same random numbers, so only `p` moves the draws.

    This is inverse transform sampling.

    >>> sample(np.array([0, 1, 0]), 3, seed=0).tolist()
    [1, 1, 1]
    """
    return np.searchsorted(p.cumsum()[:-1], np.random.default_rng(seed).random(count), side="right")
