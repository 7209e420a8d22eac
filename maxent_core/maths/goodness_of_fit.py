"""How well a MaxEnt distribution explains observed counts: Jaynes' entropy test.

The fit has the same feature averages as the N observations, so its entropy exceeds theirs by some ΔH ≥ 0.
If the features capture everything systematic, and N is large, 2NΔH (in nats) follows a χ² distribution.
See Jaynes (1979), "Concentration of distributions at entropy maxima". The statistic is that of the G-test.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import chdtrc, chdtri, xlog1py

from maxent_core.maths.arrays import Floats
from maxent_core.maths.information import entropy
from maxent_core.maths.solver import solve

LEVEL = 0.05  # the customary significance level
FEWEST_EXPECTED = 5  # the usual rule of thumb: χ² needs this many expected at every outcome
COUNT_ROUNDING = 1e-9  # an expected count of exactly 5 may be computed as 4.999…
RANK_TOLERANCE = 1e-12  # rows are scaled to size 1, so a singular value below this is rounding
CLEAR_GAP = 0.01  # nats; subtracting two entropies this far apart loses only 2 or 3 digits
TINY = 1e-300  # dividing by a smaller probability could overflow


@dataclass(frozen=True, eq=False)
class Fit:
    counts: Floats
    probabilities: Floats
    averages: Floats  # of each feature, in the data and in the fit alike
    statistic: float  # 2NΔH, with H in nats
    freedom: int  # degrees of freedom

    @property
    def expected(self) -> Floats:
        return self.counts.sum() * self.probabilities

    @property
    def residuals(self) -> Floats:
        """(observed − expected) / √expected. NaN where nothing is expected."""
        return (self.counts - self.expected) / np.sqrt(np.where(self.expected > 0, self.expected, np.nan))

    @property
    def enough_data(self) -> bool:
        return bool(self.expected.min() >= FEWEST_EXPECTED - COUNT_ROUNDING)

    @property
    def critical(self) -> float:
        """The value that χ² exceeds with probability LEVEL. NaN with no degrees of freedom."""
        return float(chdtri(self.freedom, LEVEL)) if self.freedom else np.nan

    @property
    def p_value(self) -> float:
        """The probability that χ² exceeds the statistic. NaN with no degrees of freedom."""
        return float(chdtrc(self.freedom, self.statistic)) if self.freedom else np.nan


def fit_counts(counts: Sequence[int], features: Sequence[Sequence[float]]) -> Fit:
    """The MaxEnt distribution that shares each feature's average with `counts`.

    >>> round(fit_counts([10, 0], []).statistic, 2)  # 2 · 10 · ln 2
    13.86
    >>> round(fit_counts([3246, 3449, 2897, 2841, 3635, 3932], []).statistic, 1)  # Wolf's die
    270.8
    """
    observed = np.array(counts, dtype=float)
    rows = np.array(features, dtype=float).reshape(len(features), len(observed))
    frequencies = observed / observed.sum()
    averages = rows @ frequencies
    solution = solve(range(len(observed)), rows, averages)
    p = solution.probabilities
    # An outcome that the constraints rule out is not free to vary. One that was merely never seen is.
    possible = (p > 0) | (observed > 0) | (not solution.on_boundary)
    freedom = int(possible.sum()) - _equations(rows[:, possible])
    statistic = 2 * observed.sum() * _entropy_gap(frequencies, p) if freedom else 0.0
    return Fit(observed, p, averages, float(statistic), freedom)


def _equations(rows: Floats) -> int:
    """How many independent equations the features make, with Σ p = 1 as one of them."""
    sizes = np.abs(rows).max(axis=1, keepdims=True)
    scaled = rows / np.where(sizes > 0, sizes, 1)
    return int(np.linalg.matrix_rank(np.vstack([np.ones(rows.shape[1]), scaled]), tol=RANK_TOLERANCE))


def _entropy_gap(f: Floats, p: Floats) -> float:
    """H(p) − H(f) in nats. It equals D(f‖p), which keeps its digits when the two are close."""
    gap = (entropy(p) - entropy(f)) * np.log(2)
    if gap > CLEAR_GAP or f[p < TINY].any():
        return max(float(gap), 0.0)
    f, p = f[p >= TINY], p[p >= TINY]
    excess = f / p - 1
    return max(float((xlog1py(f, excess) - p * excess).sum()), 0.0)
