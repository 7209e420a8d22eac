"""Newton's method on the dual. `features` has a row for each constraint and a column for each outcome."""

from typing import Any

import numpy as np
from numpy.random import Generator
from scipy.special import logsumexp, softmax

from maxent_core import InfeasibleError, solve
from maxent_core.notebooks.exercise import (
    Exercise,
    Hazard,
    RealCase,
    Slip,
    bits_for_nats,
    flipped_exponent,
    flipped_sign,
    not_normalised,
    overflow,
    short_of,
    underflow,
)
from maxent_core.notebooks.exercises.draws import probabilities, reals
from maxent_core.notebooks.trials import Arguments, Array

FACES = np.arange(1.0, 7.0)
MOMENTS = np.array([FACES, FACES**2])
YEARS = np.arange(2020.0, 2025.0)
STEEP = (np.array([1.0]), np.array([[2020.0, 2021.0]]))
IMPOSSIBLE = [(FACES[None], np.array([7.0])), (MOMENTS, np.array([3.5, 12.0]))]


def problem(rng: Generator, size: int) -> Arguments:
    """Features that do not repeat each other, and targets well inside what they allow."""
    x = np.sort(rng.choice(np.arange(-3.0, 5.0), size, replace=False))
    features = np.array([x, x**2][: 1 if size < 4 else 2])
    return features, (features @ (probabilities(rng, size) + 1 / size) / 2).round(3)


def tilted_problem(rng: Generator, size: int) -> Arguments:
    features, targets = problem(rng, size)
    return reals(rng, len(features)) / 5, features, targets


def tilt(rng: Generator, size: int) -> Arguments:
    return tilted_problem(rng, size)[:2]


def any_problem(rng: Generator, size: int) -> Arguments:
    """Half the time, the last target is out of reach."""
    features, targets = problem(rng, size)
    if rng.random() < 0.5:
        targets[-1] = features[-1].max() + 1 if len(features) == 1 else round(targets[0] ** 2 - 0.5, 3)
    return features, targets


def scores(multipliers: Array, features: Array, *_: Array) -> Array:
    return multipliers @ features


def distribution(multipliers: Array, features: Array) -> Array:
    return softmax(multipliers @ features)


def gradient(multipliers: Array, features: Array, targets: Array) -> Array:
    return features @ distribution(multipliers, features) - targets


def hessian(multipliers: Array, features: Array) -> Array:
    return np.atleast_2d(np.cov(features, aweights=distribution(multipliers, features), ddof=0))


def maxent(features: Array, targets: Array) -> Any:
    try:
        return solve(range(features.shape[1]), features, targets).probabilities
    except InfeasibleError:
        return ValueError("no distribution meets these targets")


def is_possible(features: Array, targets: Array) -> bool:
    return not isinstance(maxent(features, targets), ValueError)


def wolf() -> Arguments:
    counts, flaws = np.array([3246, 3449, 2897, 2841, 3635, 3932]), np.array([FACES, [1, 1, -2, -2, 1, 1]])
    return flaws, flaws @ counts / counts.sum()


EXERCISES = (
    Exercise(
        "log_partition",
        lambda rng, size: (reals(rng, size),),
        logsumexp,
        [
            bits_for_nats(logsumexp),
            Slip(
                "shift not added back",
                "You subtracted the largest score. Add it back after the logarithm.",
                lambda scores: logsumexp(scores - scores.max()),
            ),
        ],
        [overflow(np.asarray), underflow(np.asarray)],
        [(np.array([1000.0, 1001.0]),), (np.array([-1000.0, -1001.0]),)],
    ),
    Exercise(
        "distribution",
        tilt,
        distribution,
        [
            flipped_exponent(lambda multipliers, features: distribution(-multipliers, features)),
            not_normalised(lambda *case: np.exp(scores(*case))),
        ],
        [overflow(scores)],
        [STEEP],
    ),
    Exercise(
        "dual",
        tilted_problem,
        lambda multipliers, features, targets: logsumexp(multipliers @ features) - multipliers @ targets,
        [
            Slip(
                "flipped sign",
                "The dual is log Z minus λ·targets.",
                lambda multipliers, features, targets: (
                    logsumexp(multipliers @ features) + multipliers @ targets
                ),
            ),
            Slip(
                "Z for log Z",
                "The first term is the logarithm of the sum.",
                lambda multipliers, features, targets: (
                    np.exp(multipliers @ features).sum() - multipliers @ targets
                ),
            ),
        ],
        [overflow(scores)],
        [(*STEEP, np.array([2020.5]))],
    ),
    Exercise(
        "gradient",
        tilted_problem,
        gradient,
        [
            flipped_sign(gradient, "It is what the model expects, minus the target."),
            Slip(
                "targets left out",
                "Those are the expectations. Subtract the targets.",
                lambda multipliers, features, targets: gradient(multipliers, features, 0 * targets),
            ),
        ],
    ),
    Exercise(
        "hessian",
        tilt,
        hessian,
        [
            Slip(
                "not centred",
                "A covariance is measured from the mean. Subtract each feature's expectation first.",
                lambda multipliers, features: features * distribution(multipliers, features) @ features.T,
            ),
            flipped_sign(hessian, "A variance is never negative."),
        ],
    ),
    Exercise(
        "newton",
        problem,
        maxent,
        [
            Slip(
                "multipliers for probabilities",
                "You have found the multipliers. Return the distribution that they give.",
                lambda features, targets: solve(range(features.shape[1]), features, targets).multipliers,
            )
        ],
        [
            Hazard(
                "overshooting",
                "A full Newton step leaps far past the answer here. Halve it until the dual stops rising.",
                lambda features, targets: features.shape[1] > 6,
                lambda got: True,
            )
        ],
        [(np.eye(1, 12), np.array([0.9]))],
        tolerance=1e-4,
    ),
    Exercise(
        "is_possible",
        any_problem,
        is_possible,
        [
            Slip(
                "one target at a time",
                "Each target is within its own feature's range, but one distribution must meet them all.",
                lambda features, targets: ((features.min(1) <= targets) & (targets <= features.max(1))).all(),
            )
        ],
        edges=[*IMPOSSIBLE, (FACES[None], np.array([4.5]))],
    ),
    Exercise(
        "maxent",
        any_problem,
        maxent,
        hazards=[
            Hazard(
                "impossible targets",
                "No distribution meets these targets. Ask is_possible first, and raise a ValueError.",
                lambda *case: not is_possible(*case),
                lambda got: True,
            ),
            Hazard(
                "large features",
                "Rounding swamps features this large. Shift and scale each one, and its target likewise.",
                lambda features, targets: features.max() > 1000,
                lambda got: True,
            ),
        ],
        edges=[
            *IMPOSSIBLE,
            (YEARS[None], np.array([2023.0])),
            (np.array([YEARS, YEARS**2]), np.array([2022.5, 2022.5**2 + 1])),
        ],
        tolerance=1e-4,
        real=[
            RealCase(
                "Wolf's die",
                wolf,
                short_of(maxent, 1e-5, "20,000 throws magnify a small miss. Stop Newton's steps later."),
            )
        ],
    ),
)
