"""Two-class MaxEnt by plain gradient steps, slow enough to watch. X holds 0s and 1s, and so does y."""

from collections.abc import Iterable

import numpy as np
from scipy.special import expit

from maxent_core.maths.arrays import Floats


def gradient_steps(X: Floats, y: Floats, steps: int) -> Floats:
    """The weights at the start and after each step, one row a step. There is no penalty.

    >>> gradient_steps(np.ones((4, 1)), np.array([1, 1, 1, 0]), 1).tolist()  # 3 observed, 2 expected
    [[0.0], [1.0]]
    """
    rate = 4 / (X.T @ X.sum(axis=1))  # p(1 − p) ≤ ¼ bounds the curvature, so the loss never rises
    weights = np.zeros((steps + 1, X.shape[1]))
    for step in range(steps):
        observed, expected = y @ X, expit(X @ weights[step]) @ X
        weights[step + 1] = weights[step] + rate * (observed - expected)
    return weights


def inseparable_columns(X: Floats, y: Floats, candidates: Iterable[int], most: int) -> list[int]:
    """The first candidates whose best weights, with an intercept, are sure to be finite.

    They are finite if both labels occur among the rows that have none of the chosen features, and among
    the rows that have each one alone: sending any weight to infinity would then make the loss infinite.

    >>> X = np.array([[0, 0], [0, 0], [1, 0], [0, 1], [0, 1]])
    >>> inseparable_columns(X, np.array([0, 1, 1, 0, 1]), [0, 1], most=2)  # column 0 has only label 1
    [1]
    """

    def finite(columns: list[int]) -> bool:
        present = X[:, columns].sum(axis=1)
        groups = [present == 0, *((present == 1) & (X[:, k] == 1) for k in columns)]
        return all(0 < y[rows].sum() < rows.sum() for rows in groups)

    chosen: list[int] = []
    for column in candidates:
        if len(chosen) < most and finite([*chosen, column]):
            chosen.append(column)
    return chosen
