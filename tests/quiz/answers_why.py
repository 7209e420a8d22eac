"""Independent answers to this lesson's templates, which test_template_answers.py gathers."""

import mpmath
from scipy import stats


def chance(counts):
    return stats.multinomial.pmf(counts, sum(counts), [1 / 3] * 3)


EXPECTED = {
    "chance-of-the-counts": lambda left, right: stats.binom.pmf(left, left + right, 0.5),
    "lead-in-ways": lambda n, a, b: mpmath.log(mpmath.power(2, n * a) / mpmath.power(2, n * b), 2),
    "odds-between-kept-runs": lambda first, second: chance(first) / chance(second),
}
