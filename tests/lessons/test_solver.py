from dataclasses import replace
from itertools import product

import pytest

from maxent_core.kit.units import Unit
from maxent_core.lessons.solver import Descent, FromScratch, Landscape, Race, Worked
from maxent_core.lessons.solver.race import MEANS
from maxent_core.lessons.solver.scratch import BLOCKS, SOURCE
from maxent_core.lessons.solver.worked import example
from tests.lessons.demos import named_trace, run


def readouts(demo):
    return {readout.label: readout.value for readout in demo.view().readouts}


def test_at_the_bottom_the_dual_is_the_entropy():
    shown = readouts(Descent(Unit.NATS, lam=0.37105))
    assert shown["Dual g"] == shown["Entropy of your p"] == "1.6136 nats"
    assert shown["Slope, E[x] − μ"] == "0.0000"


@pytest.mark.parametrize(
    ("lam", "mean", "words"),
    [
        (0, 4.5, "1.0000 below its target"),
        (0, 3, "so lower λ"),
        (0, 3.5, "flat"),
        (0, 3.5, "the dual equals the entropy, once you switch that to nats"),  # ln 6
        (2.5, 5.99, "beyond this chart"),  # λ is about ln 101
        (2.5, 6, "no finite λ"),
        (0, 7, "below −1: the dual falls without bound"),
    ],
)
def test_the_curve_is_described(lam, mean, words):
    assert words in Descent(lam=lam, mean=mean).view().sentence


def test_a_fair_die_misses_both_targets():
    assert list(readouts(Landscape()).values()) == ["1.7918 nats", "−1.0000", "−0.0333"]  # ln 6; 1/6 − 1/5


def test_the_bottom_of_the_map_can_be_reached_by_dragging():
    assert Landscape().after("place", "0.68,-1.35").tasks()[0].reached


@pytest.mark.parametrize(("scale", "target", "step"), [*product(["die", "years"], MEANS, [0.001, 0.5, 3])])
def test_the_race_is_reported_as_it_ran(scale, target, step):
    demo = Race(scale=scale, target=target, step=step)
    view = demo.view()
    winners = view.sentence.split(" arrived.")[0].lower()
    for name, ending, *_ in view.tables[0].rows:
        dual = demo.course.dual
        miss = dual.features @ dual.probabilities(demo.runs[name].path[-1]) - dual.targets
        met = abs(miss[0]) < {"die": 5e-6, "years": 5e-5}[scale] and abs(miss[1]) < 1e-6
        assert (ending == "arrived") == (name.lower() in winners) == met
    assert ("without bound" in view.sentence) == (target == "7")
    assert ("only just possible" in view.sentence) == (target == "5.2")


def test_the_download_runs_by_itself():
    source = FromScratch().control("file").content
    assert "maxent_core" not in source
    assert run(source + "print(maxent([[0, 1]], [0.7])[1].round(4))") == "[0.8473]\n"


def test_the_check_is_shown_failing():
    assert "target was missed" in FromScratch(ask=7).safe_view().problem


@pytest.mark.parametrize(
    ("key", "multipliers", "bits"),
    [
        ("die", [0.37105], "2.3279"),
        ("classes", [0.8473], "0.8813"),
        ("gaussian", [0, -0.49999], "5.3690"),
        ("moments", [0.70057, -0.07267], "3.1500"),
    ],
)
def test_the_worked_examples(key, multipliers, bits):
    demo = Worked().after("example", key)
    shown = [float(row[3].replace("−", "-")) for row in demo.view().tables[0].rows]
    assert shown == pytest.approx(multipliers, abs=1e-5)
    assert f"entropy: {bits} bits" in run(demo.snippet())
    assert readouts(demo)["Entropy H"] == f"{bits} bits"


def test_the_grid_correction_gives_the_gaussian():
    demo = Worked(Unit.NATS, **example("gaussian"))
    assert list(readouts(demo).values()) == ["3.7215 nats", "1.4189 nats", "1.4189 nats"]
    finer = replace(demo, outcomes="-5..5 step 0.05")
    assert list(readouts(finer).values())[:2] == ["4.4147 nats", "1.4189 nats"]  # ln 2 more


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"targets": "7"}, "between 1 and 6"),
        ({"targets": "4; 5"}, "1 feature and 2 targets"),
        ({"targets": "many"}, "not a number"),
        ({"features": "__import__('os')"}, "cannot be used"),
        ({"outcomes": "1"}, "at least two outcomes"),
        ({"targets": "6", "density": True}, "ruling outcomes out"),
        ({"targets": "5.9", "density": True}, "the cells add Δx²/12"),
        ({"features": "x; 2x", "targets": "4; 8"}, "single λ"),
        ({"features": "", "targets": ""}, "equally likely"),
        ({"outcomes": "1, 2, 7", "density": True}, "space the outcomes evenly"),
    ],
)
def test_edits_are_explained(changes, words):
    demo = Worked(**changes)
    view = demo.safe_view()
    assert words in view.problem + view.sentence
    assert not demo.tasks()[0].reached


@pytest.mark.parametrize("target", ["3.5", "4.5"])
def test_no_step_size_suits_years(target):
    race = Race(scale="years", target=target)
    for step in race.control("step").stops:
        assert "No step size suits years" in replace(race, step=step).view().sentence


def test_many_multipliers_are_told_apart_from_none():
    many, boundary = Worked(features="x; 2x", targets="4; 8"), Worked(targets="6")
    assert [demo.view().tables[0].rows[0][3] for demo in (many, boundary)] == ["not unique", "none"]


def test_from_a_fair_die_the_map_leads_to_a_higher_mean_and_more_sixes():
    """The gradient at λ = 0 is (3.5 − 4.5, 1/6 − 0.2), and the step is half of it."""
    step = named_trace(Landscape(), "A step against the gradient")
    assert [*step["x"], *step["y"]] == pytest.approx([0, 0.5, 0, 1 / 60], abs=1e-6)
    assert "mean is too low, and the chance of a six is too low" in Landscape().view().sentence
    assert "mean is too high, and the chance of a six is too high" in Landscape(lam1=1).view().sentence


@pytest.mark.parametrize("target", MEANS)
def test_the_race_fills_its_plot_of_the_dual(target):
    race = Race(target=target, plot="dual")
    low, high = race.view().charts[1].figure["layout"]["yaxis"]["range"]
    heights = race.runs["Newton"].heights.clip(low, high)
    assert heights[0] - heights[-1] > 0.7 * (high - low)


def test_the_map_keeps_its_answer_until_the_first_move():
    for demo, shown in ((Landscape(), False), (Landscape(lam1=0.1), True)):
        figure = demo.view().charts[0].figure
        assert ("shapes" in figure["layout"]) == ("Lowest point" in str(figure["data"])) == shown


def test_a_step_that_cannot_be_taken_says_why():
    button = Descent(lam=2.5, mean=7).control("downhill")
    assert button.disabled
    assert "leave the chart" in button.hint


def test_the_blocks_join_up_as_the_file():
    assert "".join(BLOCKS).strip() == SOURCE.strip()
    assert all(block.endswith("\n\n") for block in BLOCKS)


def test_outcomes_are_named_in_full_and_only_where_there_is_room():
    def ticks(outcomes):
        figure = Worked(outcomes=outcomes, features="", targets="").view().charts[0].figure
        return figure["layout"]["xaxis"].get("ticktext")

    assert ticks("1000003.25, 1000004") == ["1000003.25", "1000004"]
    assert ticks("1, 2, 3, 100") is None
