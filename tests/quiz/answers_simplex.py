"""Independent answers to this lesson's templates, which test_template_answers.py gathers."""

from scipy import optimize, stats


def highest_on_line(p1):
    def depth(p2):
        return -stats.entropy([p1, p2, 1 - p1 - p2], base=2)

    return -optimize.minimize_scalar(depth, bounds=(0, 1 - p1)).fun


EXPECTED = {"height-of-the-touching-contour": highest_on_line}
