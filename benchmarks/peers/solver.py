"""The solver. The error is Σ |p − planted p|."""

from functools import partial

import cvxpy as cp
import numpy as np
from scipy.special import softmax

from benchmarks.peers.race import in_turns, peak_bytes, race, tuned, verdict
from benchmarks.peers.rivals import MAXENTROPY_METHODS, clarabel, maxentropy, programme
from maxent_core import solve

TIGHT = 1e-12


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

    def cvxpy(self, target):
        def run(_, tolerance):
            return clarabel(programme(self.features, self.targets), tolerance)

        return tuned("cvxpy", run, ["Clarabel"], self.error, target)

    def cvxpy_again(self):
        """cvxpy can compile a problem once, and then solve it for many targets."""
        problem = programme(self.features, cp.Parameter(len(self.targets), value=self.targets))
        return tuned("cvxpy, compiled", lambda _, tol: clarabel(problem, tol), ["Clarabel"], self.error, None)

    def maxentropy(self, target):
        """At a tight tolerance, to come near our accuracy; then at the loosest that is accurate enough."""
        run = partial(maxentropy, self.features, self.targets)
        peer = partial(tuned, "scipy-maxentropy", run, MAXENTROPY_METHODS, self.error)
        return peer(target, [TIGHT]), peer(None)

    def one_pass(self):
        return self.features @ np.exp(self.multipliers @ self.features)


def _small(task):
    race(task.ours, [task.cvxpy(10), task.cvxpy_again(), *task.maxentropy(8)], task.error)


def _random(size):
    rng = np.random.default_rng(0)
    return Task(rng.normal(size=(10, size)), rng.normal(0, 0.3, 10))


def die():
    _small(Task(np.arange(1.0, 7)[None], [0.37104893808103334]))  # a mean of 4.5


def gaussian():
    x = np.linspace(-5, 5, 101)
    _small(Task(np.array([x, x * x]), [0, -0.5]))


def medium():
    task = _random(10_000)
    race(task.ours, [task.cvxpy(100), *task.maxentropy(3)], task.error)


def large():
    task = _random(1_000_000)
    race(task.ours, [*task.maxentropy(1.3)], task.error)
    share = 1 + peak_bytes(task.ours) / task.features.nbytes
    print(
        f"  Memory, with the feature matrix: {share:.1f} times that matrix; target 4: {verdict(share <= 4)}"
    )
    whole, single = in_turns([task.ours, task.one_pass])
    steps = solve(task.outcomes, task.features, task.targets).iterations
    print(f"  {steps} Newton steps take as long as {whole / single:.0f} passes of {single * 1e3:.1f} ms")
