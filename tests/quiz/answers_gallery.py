"""Independent answers to this lesson's templates, which test_template_answers.py gathers."""

import numpy as np
from scipy import stats

EXPECTED = {
    "area-under-a-flat-density": lambda a, b, *ends: np.ptp(stats.uniform.cdf(ends, a, b - a)),
    "multiplier-of-a-bell": lambda variance: np.diff(stats.norm.logpdf([0, 1], scale=variance**0.5))[0],
    "later-bar-of-a-queue": lambda first, count: stats.geom.pmf(count + 1, first),
}
