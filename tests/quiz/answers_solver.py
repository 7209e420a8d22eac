"""Independent answers to this lesson's templates, which test_template_answers.py gathers."""

import mpmath


def step_downhill(lam, target, size):
    """The mean is the slope of ln Z, and the question states it to two places."""
    mean = mpmath.diff(lambda at: mpmath.log(sum(mpmath.exp(at * x) for x in range(1, 7))), lam)
    return lam + size * (target - round(float(mean), 2))


EXPECTED = {"one-step-downhill": step_downhill}
