"""The numbers that the choice questions give as right, worked out again without the course's mathematics."""

import math
from fractions import Fraction

import numpy as np
import pytest
from scipy import optimize, special, stats

from maxent_core.quiz.bank import bank
from tests.quiz.marks import right_option


def bits(p, q=None):
    return stats.entropy(p, q, base=2)


def most_entropy(size, *at_least_zero):
    """The distribution with the most entropy for which each function is at least 0."""
    rules = [
        {"type": "eq", "fun": lambda p: p.sum() - 1},
        *({"type": "ineq", "fun": f} for f in at_least_zero),
    ]
    start = np.arange(1, size + 1) / sum(range(size + 1))
    return optimize.minimize(
        lambda p: -special.entr(p).sum(), start, bounds=[(1e-9, 1)] * size, constraints=rules, tol=1e-13
    ).x


FACES = np.arange(1, 7)
HALVES = [1 / 2, 1 / 4, 1 / 8, 1 / 8]
SLACK = most_entropy(6, lambda p: p @ FACES - 3, lambda p: 5 - p @ FACES)
BANDED = most_entropy(3, lambda p: p[0] - 0.2, lambda p: 0.6 - p[0])
ACTIVE = most_entropy(3, lambda p: p[1] - 0.3, lambda p: p[0] - 0.6, lambda p: 0.6 - p[0])
SAID = {  # what the right option and its reason must hold
    "two-lists-of-outcomes": [f"you get {Fraction(1, 3)}, and your friend {Fraction(1, 2**2)}"],
    "entropy-range": [f"to {bits([1] * 8):g} bits"],
    "entropy-is-not-spread": [f"worth {bits([1, 1]):g} bit"],
    "questions-on-average": [f"{np.dot(HALVES, [1, 2, 3, 3])}", f"that is {bits(HALVES):g}"],
    "differential-entropy-units": [
        f"About {stats.uniform(0, 50).entropy() / math.log(2):.2f} bits",
        f"{math.log2(100):.2f}",
    ],
    "dependent-but-uncorrelated": [f"about {bits([1, 2]):.2f} bits"],
    "child-above-parent": [f"{bits([1, 9]) - 0.2 * bits([1, 1]):.3f} bits", f"{bits([1, 9]):.3f}"],
    "same-mix-children": [f"{bits([6, 6]) - (bits([2, 2]) + 2 * bits([4, 4])) / 3:g} bits"],
    "perfect-belief-score": [f"{bits([1, 1]) + bits([1, 1], [1, 1]):g} bit"],
    "confidently-wrong": [f"{bits([1, 99]):.3f} bits", f"{-math.log2(0.01):.2f} bits"],
    "kl-has-a-direction": [f"{bits([1, 0], [1, 1]):g} bit and {bits([1, 1], [1, 0]):g}inity"],
    "perplexity-has-no-unit": [f"is {math.exp(3 * math.log(2)):g} again"],
    "slack-range": [f"{SLACK @ FACES:.1f}"],
    "most-ways": [f"{math.factorial(10) // 2**5:,}"],
    "range-holds-uniform": [f"${Fraction(BANDED[0]).limit_denominator(100)}$"],
    "lines-cross-outside": [f"p_3 = {1 - 0.5 - 0.6:.1f}"],
    "range-becomes-active": ["$({:.1f}, {:.1f}, {:.1f})$".format(*ACTIVE)],
    "unit-uniform-entropy": [f"{stats.uniform.entropy():g} bits"],
    "rescaled-outcomes": [f"curvature {np.var(100 * FACES) / np.var(FACES):,.0f} times"],
    "shift-both-scores": [f"Still {special.softmax([3.6, 1.4])[0]:.0%}"],
    "what-top-p-keeps": [f"hold {0.5 + 0.3}", f"total to {0.5 + 0.3 + 0.15:g}"],
}


@pytest.mark.parametrize("id", SAID)
def test_the_right_option_has_the_right_numbers(id):
    right = right_option(bank()[id][1].written)
    assert [said for said in SAID[id] if said not in f"{right.text} {right.why}"] == []
