import re

import numpy as np
import pytest
from scipy import stats

from maxent_core.lessons.simplex import sheet
from maxent_core.lessons.simplex.story import ANSWER, Band, Second, Shrinking, crossings
from maxent_core.lessons.simplex.story_triangle import Guess, Roaming


def shares(scene):
    return [shape["text"] for shape in scene.view().drawing.shapes if shape["key"].startswith("share")]


def test_the_pets_are_bergers_burgers():
    assert pytest.approx([0.46624, 0.31752, 0.21624], abs=1e-5) == ANSWER
    assert shares(Shrinking()) == ["46.6%", "31.8%", "21.6%"]


def test_every_guess_has_arithmetic_that_checks():
    for fish in Guess().control("guess").stops:
        terms = re.findall(r"([\d.]+) × (\d)", Guess(guess=(fish,)).view().sentence)
        assert sum(float(p) for p, _ in terms) == pytest.approx(1)
        assert sum(float(p) * int(legs) for p, legs in terms) == pytest.approx(2.5)


def test_the_bars_keep_their_lengths_and_meet_at_the_point():
    p = np.array([0.5, 0.3, 0.2])
    for share, strut in zip(p, sheet.struts(p), strict=True):
        foot, tip = np.array(re.findall(r"([\d.]+),([\d.]+)", strut["d"]), dtype=float)
        assert tip == pytest.approx(sheet.place(p), abs=0.1)
        assert np.hypot(*(tip - foot)) == pytest.approx(share * sheet.SIDE * np.sqrt(3) / 2, abs=0.2)


def test_a_contour_crosses_on_both_sides_of_the_answer():
    left, right = crossings(1.25)
    assert stats.entropy([left, right], base=2, axis=1) == pytest.approx([1.25, 1.25])
    assert left[2] < ANSWER[2] < right[2]


def test_every_spot_has_a_contour():
    for spot in range(len(Roaming().control("spot").stops)):
        assert "nan" not in str(Roaming(hill=True, spot=spot).view().drawing.shapes)


@pytest.mark.parametrize(
    ("scene", "expected", "said"),
    [
        (Band(least=50), ["50%", "25%", "25%"], "is active"),
        (Band(least=32), ["33.3%"] * 3, "not active"),
        (Second(target=10), ["35%", "55%", "10%"], "Only one mix"),
        (Second(target=37.5), ["62.5%", "0%", "37.5%"], "Only one mix"),
        (Second(target=40), [], "empty"),
        (Second(kind="least", target=20), ["46.6%", "31.8%", "21.6%"], "not active"),
        (Second(kind="least", target=30), ["55%", "15%", "30%"], "is active"),
    ],
)
def test_ranges_and_second_facts(scene, expected, said):
    assert shares(scene) == expected
    assert said in scene.view().sentence


@pytest.mark.parametrize(
    ("fish", "verdict"), [(5, "too few fish"), (22, "very nearly as high"), (35, "too many fish")]
)
def test_the_verdict_says_which_way_the_guess_missed(fish, verdict):
    said = Shrinking(guess=(fish,)).view().sentence
    assert f"Your mix, with {fish}%," in said
    assert verdict in said
