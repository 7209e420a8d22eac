"""Softmax at a temperature: its entropy, its samples, and the temperature that gives a chosen entropy."""

import math

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import brentq
from scipy.special import entr, softmax

from maxent_core.errors import InputError

Array = NDArray[np.float64]
ROUNDING = 1e-12  # bits


def tempered(logits: Array, temperature: float) -> Array:
    """p ∝ exp(z / T). At T = 0 this is the limit, in which the top logits share everything."""
    if temperature == 0:
        top = logits == logits.max()
        return np.asarray(top / top.sum())
    return np.asarray(softmax(logits / temperature))


def entropy_at(logits: Array, temperature: float) -> float:
    """In bits."""
    return float(entr(tempered(logits, temperature)).sum() / math.log(2))


def entropy_limits(logits: Array) -> tuple[float, float]:
    """The entropy in bits as T → 0 and as T → ∞."""
    return math.log2((logits == logits.max()).sum()), math.log2(len(logits))


def temperature_for(logits: Array, bits: float) -> float:
    """The temperature with this entropy: 0 or ∞ at its limits. The logits must not all be equal."""
    floor, ceiling = entropy_limits(logits)
    if not floor - ROUNDING <= bits <= ceiling + ROUNDING:
        raise InputError(f"The entropy must lie between {floor:g} and {ceiling:g} bits.")
    if bits <= floor + ROUNDING:
        return 0.0
    if bits >= ceiling - ROUNDING:
        return math.inf
    # Entropy rises with T, so there is one root. The search is over ln T.
    return math.exp(brentq(lambda log_t: entropy_at(logits, math.exp(log_t)) - bits, -50, 50))


def greedy_or_random(logits: Array, p: Array) -> Array:
    """The mixture of "take the top logit" and "pick at random" that has the same expected logit as `p`."""
    shortfall = logits.max() - logits
    at_random = p @ shortfall / shortfall.mean()
    return np.asarray((1 - at_random) * tempered(logits, 0) + at_random / len(logits))


def sample(p: Array, count: int, seed: int) -> NDArray[np.intp]:
    """Indices drawn from `p`. One seed always uses the same random numbers, so only `p` moves the draws."""
    return np.searchsorted(p.cumsum()[:-1], np.random.default_rng(seed).random(count), side="right")
