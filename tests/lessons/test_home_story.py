import numpy as np
import pytest
from scipy import optimize, stats

from maxent_core.lessons.home.story import ANSWER, CAFES, Relaxing, SecondFact, Undecided

STARS = np.arange(1, 6)


def tilted(stars, mean):
    ratio = optimize.brentq(lambda r: (stars - mean) @ r**stars, 0.01, 100)
    return ratio**stars / sum(ratio**stars)


def test_every_cafe_has_the_same_average_and_less_entropy_than_maxent():
    for chances, _ in CAFES:
        assert (sum(chances), STARS @ chances) == pytest.approx((1, 3.8))
        assert stats.entropy(chances) < stats.entropy(ANSWER)


@pytest.mark.parametrize("guess", [(), (1, 0, 0, 0, 0), (0, 0, 0.2, 0.8, 0)])
def test_any_sketch_relaxes_to_the_same_answer(guess):
    assert Relaxing(guess=guess).sketch.relaxed(1) == pytest.approx(tilted(STARS, 3.8))


def test_the_score_runs_from_zero_to_log_five():
    assert [Undecided(spread=k).view().readouts[0].value for k in (0, 100)] == ["0.000 bits", "2.322 bits"]


def test_with_a_fifth_at_one_star_the_rest_tilt_to_average_four_and_a_half():
    assert SecondFact().p == pytest.approx([0.2, *(0.8 * tilted(STARS[1:], 4.5))])
