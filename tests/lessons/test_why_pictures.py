"""The derivation's pictures, read back from their shapes."""

import re

import pytest

from maxent_core.lessons.why import Derivation
from tests.lessons.test_every_story import check_drawing

every_mean = pytest.mark.parametrize("mean", [1.1, 2.0, 3.5, 4.5, 5.5, 5.9])


def shapes(**state):
    return {shape["key"]: shape for shape in Derivation(**state).view().drawing.shapes}


def points(shape):
    return [(float(x), float(y)) for x, y in re.findall(r"([\d.]+),([\d.]+)", shape["d"])]


@every_mean
def test_every_step_has_a_whole_picture(mean):
    for step in range(1, 9):
        check_drawing(Derivation(step=step, mean=mean).view().drawing)


@every_mean
def test_the_lagrangian_peaks_over_the_target(mean):
    drawn = shapes(step=2, mean=mean)
    x, y = drawn["peak"]["at"]
    assert x == points(drawn["target"])[0][0]
    assert min(height for _, height in points(drawn["curve"])) == pytest.approx(y, abs=0.5)


@every_mean
def test_the_two_pulls_cancel_at_every_face(mean):
    heights = [shape["height"] for shape in shapes(step=3, mean=mean).values() if shape["tag"] == "rect"]
    assert len(heights) == 12
    assert heights[::2] == pytest.approx(heights[1::2], abs=0.02)


def test_the_dual_rests_on_the_entropy_of_jaynes_die():
    drawn = shapes(step=8)
    assert (drawn["tick 1"]["text"], drawn["g 20"]["text"]) == ("0.37", "1.6136")
    assert max(y for _, y in points(drawn["curve"])) == points(drawn["level"])[0][1]
