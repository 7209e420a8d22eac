"""Problems with planted answers: choose λ, work out p, and derive the targets from it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from scipy.special import gammaln, softmax

from maxent_core import ConvergenceError, InfeasibleError, solve
from maxent_core.maths.solver import Target

Floats = NDArray[np.float64]
TOLERANCE = 1e-6  # in any one probability: what the solver promises


@dataclass(frozen=True)
class Planted:
    features: Floats
    targets: list[Target]
    prior: Floats | None
    p: Floats | None  # None if the problem is infeasible
    ruled_out: NDArray[np.bool_] | None = None  # outcomes that must get exactly zero


def _features(rng: Generator) -> Floats:
    """Random values, small integers, indicators or powers of x, on 3 to 200 outcomes."""
    size = int(np.exp(rng.uniform(np.log(3), np.log(201))))
    count = rng.integers(1, min(size - 1, 6) + 1)
    match rng.integers(4):
        case 0:
            return rng.normal(size=(count, size))
        case 1:
            return rng.integers(-3, 4, size=(count, size)).astype(float)
        case 2:
            return 1.0 * (rng.random((count, size)) < 0.4)
        case _:
            return np.linspace(rng.choice([-1, 0]), 1, size) ** np.arange(1, count + 1)[:, None]


def _prior(rng: Generator, size: int) -> Floats | None:
    if rng.random() < 0.6:
        return None
    weights = np.exp(rng.normal(0, 2, size)) * (rng.random(size) > rng.choice([0, 0.2]))
    weights[rng.integers(size)] = 1.0
    return weights


def _plant(features: Floats, multipliers: Floats, prior: Floats | None, face: object = True) -> Planted:
    """The member of the exponential family with these multipliers, on the outcomes in `face`."""
    with np.errstate(divide="ignore"):
        log_weights = np.log(np.where(np.asarray(face), 1.0 if prior is None else prior, 0.0))
    p = softmax(multipliers @ features + log_weights)
    return Planted(features, (features @ p).tolist(), prior, p)


def plain(rng: Generator, steepness: float = 1.0) -> Planted:
    features = _features(rng)
    return _plant(features, steepness * rng.normal(size=len(features)), _prior(rng, features.shape[1]))


def steep(rng: Generator) -> Planted:
    return plain(rng, 10 ** rng.uniform(0.5, 2))


def rescaled(rng: Generator) -> Planted:
    """Each feature moved by up to 10,000 and multiplied by anything from 1e-12 to 1e12."""
    base = plain(rng)
    shape = len(base.features), 1
    shift = rng.choice([-1, 0, 1], shape) * 10 ** rng.uniform(0, 4, shape)
    features = (base.features + shift) * 10 ** rng.uniform(-12, 12, shape)
    return replace(base, features=features, targets=(features @ base.p).tolist())


def redundant(rng: Generator) -> Planted:
    base = plain(rng, rng.choice([1, 5]))
    extra = rng.integers(1, 4)
    copies = rng.integers(-2, 3, (extra, len(base.features))) @ base.features + rng.integers(
        3, size=(extra, 1)
    )
    features = rng.permutation(np.vstack([base.features, copies]))
    return replace(base, features=features, targets=(features @ base.p).tolist())


def _on_a_face(rng: Generator) -> tuple[Planted, Floats]:
    """A problem on the boundary, and a direction in which its targets cannot move."""
    features = _features(rng)
    count, size = features.shape
    face = rng.permutation(size) < rng.integers(1, size)
    depth = np.where(face, 0.0, rng.uniform(0.05, 2, size))
    if rng.random() < 0.3:  # the least variance that a grid allows
        x, i = np.arange(size, dtype=float), rng.integers(size - 1)
        features, face, normal = (
            np.array([x, x * x]) / size,
            (x == i) | (x == i + 1),
            np.array([2 * i + 1, -1]),
        )
    else:  # hide the face in a combination of all the features
        weights = rng.integers(-2, 3, count)
        features, normal = np.vstack([features, -depth - weights @ features]), np.append(weights, 1)
    prior = None if rng.random() < 0.6 else np.exp(rng.normal(0, 2, size))
    multipliers = rng.normal(size=len(features)) / np.abs(features).max(axis=1).clip(min=1)
    return replace(_plant(features, multipliers, prior, face), ruled_out=~face), normal.astype(float)


def boundary(rng: Generator) -> Planted:
    return _on_a_face(rng)[0]


def boundary_interval(rng: Generator) -> Planted:
    """Ranges that reach the feasible set only at its edge."""
    base, normal = _on_a_face(rng)
    ends = zip(np.array(base.targets).tolist(), normal, strict=True)
    return replace(base, targets=[t if n == 0 else (t, None) if n > 0 else (None, t) for t, n in ends])


def interval(rng: Generator) -> Planted:
    """A positive multiplier holds its range at the low end, and a negative one at the high end."""
    features = _features(rng)
    if rng.random() < 0.3:
        features = np.vstack([features, rng.integers(-2, 3, (2, len(features))) @ features])
    multipliers = rng.choice([1, 5]) * rng.normal(size=len(features)) * (rng.random(len(features)) < 0.6)
    base = _plant(features, multipliers, _prior(rng, features.shape[1]))
    targets: list[Target] = []
    for mean, multiplier in zip(features @ base.p, multipliers, strict=True):
        below, above = (None if rng.random() < 0.3 else mean + s * 10 ** rng.uniform(-4, 0) for s in (-1, 1))
        ends = (mean if multiplier > 0 else below, mean if multiplier < 0 else above)
        targets.append(mean if rng.random() < 0.2 else ends)
    return replace(base, targets=targets)


def barely_infeasible(rng: Generator) -> Planted:
    """Targets pushed off the boundary, by 1e-11 to 1 times the features' size."""
    base, normal = _on_a_face(rng)
    push = 10 ** rng.uniform(-11, 0) * np.abs(base.features).max()
    moved = (np.array(base.targets) + push * np.sign(normal)).tolist()
    ranges = [t if n == 0 else (t, None) if n > 0 else (None, t) for t, n in zip(moved, normal, strict=True)]
    return Planted(base.features, ranges if rng.random() < 0.3 else moved, base.prior, None)


def thin_tails(rng: Generator) -> Planted:
    """Tails that underflow, though no outcome is ruled out."""
    x = np.arange(rng.integers(20, 171), dtype=float)
    centre = rng.uniform(0.02, 0.98) * x[-1]
    if rng.random() < 0.5:
        base = _plant(x[None], np.log([centre]), np.exp(-gammaln(x + 1)))
    else:
        variance = 10 ** rng.uniform(-0.7, 1)
        prior = None if rng.random() < 0.5 else np.exp(-600 * (x / x[-1] - rng.random()) ** 2)
        multipliers = np.array([centre, -0.5]) / variance
        base = _plant(np.array([x, x * x]), multipliers, prior)
    return replace(base, ruled_out=np.zeros(x.size, dtype=bool))


KINDS: dict[str, Callable[[Generator], Planted]] = {
    make.__name__: make
    for make in (
        plain,
        steep,
        rescaled,
        redundant,
        boundary,
        boundary_interval,
        interval,
        barely_infeasible,
        thin_tails,
    )
}


def planted(kind: str, seed: int) -> Planted:
    return KINDS[kind](np.random.default_rng([seed, *kind.encode()]))


def judge(problem: Planted) -> tuple[str, float]:
    """The verdict (right, refused or wrong), and the largest error in a probability."""
    outcomes = range(problem.features.shape[1])
    try:
        solution = solve(outcomes, problem.features, problem.targets, prior=problem.prior)
    except InfeasibleError:
        return "right" if problem.p is None else "wrong", 0.0
    except ConvergenceError:
        return "refused", 0.0
    if problem.p is None:
        return "wrong", 0.0
    error = float(np.abs(solution.probabilities - problem.p).max())
    zeros_right = problem.ruled_out is None or (
        solution.on_boundary == problem.ruled_out.any()
        and not solution.probabilities[problem.ruled_out].any()
    )
    return "right" if error <= TOLERANCE and zeros_right else "wrong", error
