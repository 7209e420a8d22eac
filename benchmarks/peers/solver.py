"""The solver. The error is Σ |p − planted p|."""

from functools import partial

import cvxpy as cp
import numpy as np
from scipy.special import softmax

from benchmarks.peers.race import Contender, peak_bytes, race, tuned
from benchmarks.peers.rivals import MAXENTROPY_METHODS, clarabel, lbfgsb, maxentropy, programme
from maxent_core import solve


class Task:
    def __init__(self, features, multipliers):
        self.features, self.multipliers = features, np.asarray(multipliers)
        self.outcomes = np.arange(features.shape[1])
        self.p = softmax(self.multipliers @ features)
        self.targets = features @ self.p

    def error(self, p):
        return np.inf if p is None else np.abs(p - self.p).sum()

    def ours(self):
        return solve(self.outcomes, self.features, self.targets).probabilities

    def ours_from(self, functions):
        """The outcomes are the values of the first feature."""
        return solve(self.features[0], functions, self.targets).probabilities

    def cvxpy(self):
        return Contender("cvxpy (Clarabel)", lambda: clarabel(programme(self.features, self.targets)))

    def cvxpy_again(self):
        """cvxpy can compile a problem once, and then solve it for many targets."""
        problem = programme(self.features, cp.Parameter(len(self.targets), value=self.targets))
        return Contender("cvxpy (Clarabel, compiled once)", partial(clarabel, problem))

    def maxentropy(self):
        run = partial(maxentropy, self.features, self.targets)
        return tuned("scipy-maxentropy", run, MAXENTROPY_METHODS, self.error)

    def lbfgsb(self):
        return Contender("L-BFGS-B on the dual", partial(lbfgsb, self.features, self.targets))


def _small(task):
    race(task.ours, [task.cvxpy(), task.cvxpy_again(), task.maxentropy()], task.error)


def _random(size):
    rng = np.random.default_rng(0)
    return Task(rng.normal(size=(10, size)), rng.normal(0, 0.3, 10))


def _die():
    return Task(np.arange(1.0, 7)[None], [0.37104893808103334])  # a mean of 4.5


def _gaussian():
    x = np.linspace(-5, 5, 101)
    return Task(np.array([x, x * x]), [0, -0.5])


def die():
    _small(_die())


def gaussian():
    _small(_gaussian())


def readme():
    """The README's example, as it is written there."""
    task = _die()
    race(lambda: solve(range(1, 7), [lambda x: x], [4.5]).probabilities, [task.cvxpy()], task.error)


def functions():
    """The die and the Gaussian with their features as functions."""
    for task, features in (_die(), [lambda x: x]), (_gaussian(), [lambda x: x, lambda x: x * x]):
        race(partial(task.ours_from, features), [task.cvxpy()], task.error)


def medium():
    task = _random(10_000)
    race(task.ours, [task.cvxpy(), task.lbfgsb(), task.maxentropy()], task.error)


def large():
    task = _random(1_000_000)
    race(task.ours, [task.lbfgsb(), task.maxentropy()], task.error)
    share = 1 + peak_bytes(task.ours) / task.features.nbytes
    print(f"  Our memory, with the feature matrix: {share:.2f} times that matrix")
