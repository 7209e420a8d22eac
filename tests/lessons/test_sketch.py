"""What a story says of a sketched guess."""

import pytest

from maxent_core.kit.units import Unit
from maxent_core.lessons.explorer import story as die
from maxent_core.lessons.home import story as cafe


@pytest.mark.parametrize("unit", Unit)
@pytest.mark.parametrize(
    ("story", "heights", "average"),
    [
        (cafe, (0.3,) * 5, "3.00, not 3.8"),
        (die, (0.3,) * 6, "3.50, not 4.5"),
        (cafe, (0.8, 0.4, 0.2, 0.1, 0.05), "1.84, not 3.8"),  # 57/31: a steady tilt, the wrong way
    ],
)
def test_a_sketch_that_misses_the_average_gets_no_credit_for_our_tilt(story, heights, average, unit):
    said = story.Relaxing(guess=heights, unit=unit).view().sentence
    assert f"averaged {average}, so it missed" in said
    assert "same" not in said


@pytest.mark.parametrize("unit", Unit)
def test_the_verdict_is_the_same_in_every_unit(unit):
    assert (
        "all but the same" in cafe.Relaxing(guess=(0.15, 0.25, 0.35, 0.55, 0.85), unit=unit).view().sentence
    )
    assert "surer" in cafe.Relaxing(guess=(0.2, 0.2, 0.3, 0.7, 0.8), unit=unit).view().sentence


@pytest.mark.parametrize(
    ("heights", "said"),
    [  # MaxEnt's die is .054 .079 .114 .165 .240 .347, with 2.3279 bits
        (
            (0, 0, 0, 1, 1, 0),
            "too peaked: bar 4 has 50%, not 17%. It is surer than it need be, by 1.328 bits.",
        ),
        ((0.3, 0, 0, 0, 0, 0.7), "too heavy at one end: bar 6 has 70%, not 35%."),
        ((0, 0, 0, 1, 0.9, 0), "Your sketch, tilted to fit, is too peaked: bar 4 has 50%"),
        ((0, 0, 1, 1, 0.2, 0), "averaged 3.64, not 4.5, so it missed the one fact. Tilted, it is too peaked"),
        ((0.05, 0.08, 0.11, 0.18, 0.23, 0.35), "no bar is out by more than 2 percentage points."),
    ],
)
def test_the_verdict_names_the_fault_with_the_learners_numbers(heights, said):
    assert said in die.Relaxing(guess=heights).view().sentence


@pytest.mark.parametrize(("story", "bars"), [(cafe, 5), (die, 6)])
def test_the_last_bar_that_is_left_stays_certain(story, bars):
    scene = story.Guess()
    for k in range(bars):
        scene = scene.after(f"guess.{k}", "0")
    view = scene.view()
    assert view.drawing.description == f"Your bars give chances of {'0%, ' * (bars - 1)}100%."
    assert "One bar alone is certain" in view.sentence
