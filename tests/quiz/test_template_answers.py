"""Every template's answer, worked out again from its numbers by another route and without maxent_core."""

import math
import runpy
from collections import Counter
from itertools import combinations
from pathlib import Path

import mpmath
import numpy as np
import pytest
from scipy import integrate, optimize, stats

from maxent_core.quiz.bank import templates_of
from maxent_core.syllabus.outline import LESSONS

TEMPLATES = [template for lesson in LESSONS for template in templates_of(lesson)]


def bits(weights):
    return -math.fsum(w / sum(weights) * math.log2(w / sum(weights)) for w in weights if w)


def gain(left, right):
    """As mutual information: H(branch) + H(class) − H(branch, class)."""
    cells = [*Counter(left).values(), *Counter(right).values()]
    return bits([len(left), len(right)]) + bits(Counter(left + right).values()) - bits(cells)


def best_gain(weights, labels):
    ordered = [label for _, label in sorted(zip(weights, labels, strict=True))]
    return max(gain(ordered[:k], ordered[k:]) for k in range(1, len(ordered)))


def least(loss, low, high):
    return optimize.minimize_scalar(loss, bounds=(low, high), options={"xatol": 1e-9}).x


def most(values, outcomes, mean):
    """The largest E[values] for a given mean. A linear programme's optimum mixes at most two outcomes."""
    return max(
        np.interp(mean, (a, b), (u, v))
        for (a, u), (b, v) in combinations(zip(outcomes, values, strict=True), 2)
        if a <= mean <= b
    )


def tilted(outcomes, slope):
    weights = np.exp(slope * np.array(outcomes))
    return weights / weights.sum()


def with_mean(outcomes, mean):
    return tilted(outcomes, optimize.brentq(lambda slope: tilted(outcomes, slope) @ outcomes - mean, -3, 2))


def dual(outcomes, mean):
    return lambda slope: mpmath.log(sum(mpmath.exp(slope * x) for x in outcomes)) - slope * mean


def newton_step(faces, mean):
    curve = dual(range(1, faces + 1), mean)
    return -mpmath.diff(curve, 0) / mpmath.diff(curve, 0, 2)


def ways(counts):
    return stats.multinomial.pmf(counts, sum(counts), [1 / 3] * 3) * 3 ** sum(counts)


def loss_slope(total, observed, chances):
    def loss(change):
        odds = [p / (1 - p) * mpmath.exp(change) for p in chances]
        return -sum(mpmath.log((o if k < observed else 1) / (1 + o)) for k, o in enumerate(odds)) / total

    return mpmath.diff(loss, 0)


def conditional(having, share):
    joint = [having * share, having * (1 - share), (1 - having) / 2, (1 - having) / 2]
    return bits(joint) - bits([having, 1 - having])


def in_new_units(before, factor):
    return stats.uniform.entropy(scale=2**before * factor) / math.log(2)


def in_band(low, high):
    return (1 - least(lambda p: -bits([p, (1 - p) / 2, (1 - p) / 2]), low, high)) / 2


def second_moment(mean, variance):
    return stats.norm.moment(2, mean, math.sqrt(variance))


EXPECTED = {
    "joint-entropy-of-a-table": lambda counts: bits(np.ravel(counts)),
    "chain-rule-for-entropy": lambda x, y, both: y - (x + y - both),
    "entropy-left-by-a-forecast": lambda counts: bits(np.ravel(counts)) - bits(np.sum(counts, axis=0)),
    "information-in-a-forecast": lambda counts: gain(*([0] * a + [1] * b for a, b in counts)),
    "capacity-of-a-symmetric-channel": lambda flip: 1 - bits([flip, 1 - flip]),
    "share-the-rest": lambda count, known: (1 - known) / (count - 1),
    "surprise-of-a-draw": lambda red, others: mpmath.log(1 + others / red, 2),
    "entropy-of-labels": lambda *counts: stats.entropy(counts, base=2),
    "entropy-of-a-distribution": bits,
    "entropy-in-new-units": in_new_units,
    "gini-of-a-group": lambda cats, dogs: stats.binom.pmf(1, 2, cats / (cats + dogs)),
    "gain-of-a-split": gain,
    "gain-ratio-of-a-split": lambda left, right: gain(left, right) / bits([len(left), len(right)]),
    "gain-of-best-threshold": best_gain,
    "log-loss-of-a-photo": lambda cat, animal: -stats.bernoulli.logpmf(animal == "cat", cat) / math.log(2),
    "cross-entropy-of-a-forecast": lambda p, q: bits(p) + stats.entropy(p, q, base=2),
    "divergence-of-a-forecast": lambda p, q: stats.entropy(p, q, base=2),
    "perplexity-of-a-sentence": lambda chances: math.prod(chances) ** (-1 / 3),
    "second-moment-target": second_moment,
    "entropy-given-one-face": lambda faces, p: bits([p, 1 - p]) + (1 - p) * math.log2(faces - 1),
    "ratio-under-a-tilt": lambda slope, low, high: np.divide(*tilted(range(7), slope)[[high, low]]),
    "largest-second-moment": lambda k, mean: most(np.arange(1, k + 1) ** 2, range(1, k + 1), mean),
    "ways-to-fill-buckets": ways,
    "log-ways-per-pebble": lambda counts: math.log2(ways(counts)) / sum(counts),
    "entropy-from-log-partition": lambda k, mean: stats.entropy(with_mean(range(1, k + 1), mean)),
    "where-two-lines-cross": lambda p, mean: np.linalg.solve([[1, 1, 1], [1, 0, 0], [1, 2, 3]], [1, p, mean])[
        2
    ],
    "maxent-in-a-band": in_band,
    "end-of-the-feasible-line": lambda mean: most([0, 0, 1], [1, 2, 3], mean),
    "entropy-of-a-range": lambda low, high: stats.uniform.entropy(low, high - low) / math.log(2),
    "tail-of-a-wait": lambda mean, t: integrate.quad(lambda x: math.exp(-x / mean) / mean, t, math.inf)[0],
    "entropy-from-two-moments": lambda m, square: stats.norm.entropy(m, (square - m**2) ** 0.5) / math.log(2),
    "chance-of-a-count": lambda mean, count: with_mean(np.arange(200), mean)[count],
    "multiplier-for-two-outcomes": stats.logistic.ppf,
    "stable-log-sum-exp": lambda exponents: mpmath.log(sum(map(mpmath.exp, exponents))),
    "slope-of-the-dual": lambda base, mean: mpmath.diff(dual(range(3), mean), mpmath.log(base)),
    "first-newton-step": newton_step,
    "softmax-of-two-scores": lambda *scores: tilted(scores, 1)[0],
    "slope-from-feature-counts": loss_slope,
    "conditional-entropy-of-a-model": conditional,
    "boltzmann-two-levels": lambda low, high, t: stats.boltzmann.pmf(1, (high - low) / t, 2),
    "softmax-at-a-temperature": lambda logits, t: tilted(logits, 1 / t)[0],
    "weight-under-a-gaussian-prior": lambda fit, v: least(lambda w: (w - fit) ** 2 + w**2 / v, -9, 9),
    "weight-under-a-laplace-prior": lambda fit, b: least(lambda w: (w - fit) ** 2 / 2 + abs(w) / b, -9, 9),
}


for path in sorted(Path(__file__).parent.glob("answers_*.py")):
    EXPECTED |= runpy.run_path(str(path))["EXPECTED"]


@pytest.mark.parametrize("template", TEMPLATES, ids=lambda template: template.id)
def test_the_answer_agrees_with_an_independent_calculation(template):
    # One prompt states its λ and ln Z to five places, and its answer follows from those.
    error = 5e-5 if template.id == "entropy-from-log-partition" else 1e-6
    for question in {q.prompt: q for q in map(template.draw, range(200))}.values():
        expected = float(EXPECTED[template.id](*question.given))
        assert question.answer == pytest.approx(expected, rel=0, abs=error), question.prompt
