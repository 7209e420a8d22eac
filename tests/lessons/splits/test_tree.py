import random
from dataclasses import replace

import numpy as np
import pytest

from maxent_core import limits
from maxent_core.course.datasets import Column, Dataset, penguins, weather
from maxent_core.errors import InputError
from maxent_core.kit.demo.link import read_link, write_link
from maxent_core.kit.units import Unit
from maxent_core.lessons.splits.tree import TABLES, OwnTree, Tree
from maxent_core.lessons.splits.tree_layout import LEVELS, SLOTS
from maxent_core.lessons.splits.tree_sentences import MISSING_RULE, written_out
from tests.lessons.demos import wander, words


def ranking(demo):
    return [(row[0], float(row[1]), float(row[2])) for row in demo.view().tables[0].rows]


def readouts(demo):
    return {readout.label: readout.value for readout in demo.view().readouts}


def curve(demo, name):
    return next(trace["y"] for trace in demo.view().charts[1].figure["data"] if trace["name"] == name)


def noisy(rows=600):
    """A table whose every name and value says that it is secret."""
    draw = np.random.default_rng(0)
    amounts = np.where(draw.random(rows) < 0.1, np.nan, draw.normal(size=rows))
    columns = (
        Column("secret <b>$a$", amounts),
        Column("secret kind", draw.integers(0, 9, rows), tuple(f"secret {k}" for k in range(9))),
        Column("secret flag", draw.integers(0, 2, rows), ("secret on", "secret off")),
    )
    return Dataset("secret", columns, "secret", draw.integers(0, 6, rows), tuple("abcdef"))


def test_it_opens_on_quinlans_gains():
    assert [name for name, *_ in ranking(Tree())] == ["outlook", "humidity", "windy", "temperature"]
    gains = [gain for _, gain, _ in ranking(Tree())]
    assert gains == pytest.approx([0.24675, 0.15184, 0.04813, 0.02922], abs=6e-5)
    assert readouts(Tree())["Entropy of this node"] == "0.9403 bits"
    assert readouts(Tree())["Rows that it gets wrong"] == "5"
    assert ranking(Tree(unit=Unit.NATS))[0][1] == pytest.approx(0.24675 * np.log(2), abs=6e-5)


def test_greedy_steps_build_quinlans_tree_and_undo_takes_them_back():
    demo = Tree().after("step", "").after("step", "").after("step", "")
    assert write_link(demo) == {"splits": "root:0,0:2,2:3"}
    assert demo.control("step").disabled
    assert readouts(demo) == readouts(Tree().after("grow", ""))
    assert readouts(demo)["Your tree"] == "5 leaves"
    assert readouts(demo)["Entropy left in the leaves"] == "0.0000 bits"
    assert demo.after("undo", "").after("undo", "").after("undo", "") == Tree()


def test_a_poor_choice_is_compared_with_the_best_and_can_be_replaced():
    demo = Tree().after("split", "3").after("node", "root")
    assert "windy gains 0.0481 bits; outlook would gain 0.2467 bits" in demo.view().sentence
    assert readouts(demo.after("by-0", ""))["Your tree"] == "3 leaves"


def test_the_penguins_split_first_on_flipper_length():
    assert len(penguins().labels) == 342
    best = Tree(data="penguins").view().tables[0].rows[0]
    assert (best[0], best[1], best[4]) == ("flipper length (mm)", "0.8113", "≤ 206.5")


def test_row_numbers_win_on_gain_and_predict_nothing():
    first, second, *_ = ranking(Tree(data="weather-numbered"))
    assert first == ("row number", 0.9403, pytest.approx(0.247, abs=5e-4))
    assert second[2] == pytest.approx(0.156, abs=5e-4)
    demo = Tree(data="penguins-numbered")
    before, after = curve(demo, "Held out")
    assert before == after < 0.5
    assert curve(demo, "Training")[-1] == 1
    assert curve(demo.after("step", ""), "Yours (unfair)") == [before]
    ratios = {name: ratio for name, _, ratio in ranking(demo)}
    assert ratios["row number"] < ratios["flipper length (mm)"]


def test_in_xor_no_split_gains_but_two_do():
    demo = Tree(data="xor")
    assert [gain for _, gain, _ in ranking(demo)] == [0, 0]
    assert demo.control("grow").disabled
    assert ranking(demo.after("split", "0")) == [("switch B", 1, 1)]


def test_the_greedy_trees_curve_on_xor_stays_at_a_guess():
    training, held_out, _ = Tree(data="xor").view().charts[1].figure["data"]
    assert training["y"] == held_out["y"] == [0.5]


def test_another_table_starts_a_new_tree():
    assert Tree(splits=("root:0",), node="1").after("data", "xor") == Tree(data="xor")


def test_steps_that_do_not_fit_are_reported():
    demo = Tree(splits=("root:9", "4.4:0", "root:0", "1:2"), node="7")
    assert "The link has 3 steps that this table cannot take." in demo.view().working
    assert "splits" in read_link(Tree, {"splits": "root:outlook"})[1]
    with pytest.raises(InputError, match="at most"):
        Tree(splits=("root:0",) * limits.TREE_STEPS).after("step", "")


@pytest.mark.parametrize("start", [*(Tree(data=data) for data in TABLES), OwnTree(table=noisy())])
def test_the_drawing_stays_small_and_holds_the_selected_node(start):
    for demo in wander(replace(start, splits=("all",)), random.Random(2), 25):
        scene = demo.scene
        assert scene.top.width <= SLOTS
        assert all(box.level < LEVELS for box, _ in scene.drawn)
        assert scene.node in [node for _, node in scene.drawn]
        assert demo.control("node").value in demo.control("node").options


def test_a_wide_split_is_folded_and_says_so():
    view = Tree(data="penguins-numbered", splits=("root:6",)).view()
    assert "339 more<br>branches" in [note["text"] for note in view.charts[2].figure["layout"]["annotations"]]
    assert "many branches" in words(view)


def test_nothing_from_an_upload_reaches_the_link_or_becomes_markup():
    for demo in wander(OwnTree(table=noisy()), random.Random(0), 25):
        assert set(write_link(demo)) <= {"own_splits", "own_node", "unit"}
        assert "secret" not in str(write_link(demo))
        assert "<b>$" not in str([chart.figure for chart in demo.view().charts])


def test_two_rows_are_enough():
    table = Dataset("t", (Column("x", np.array([1.0, 2.0])),), "y", np.array([0, 1]), ("a", "b"))
    assert ranking(OwnTree(table=table)) == [("x", 1, 1)]


def test_the_weather_table_is_written_out_in_full():
    header, _, *days = written_out(weather()).splitlines()
    assert header == "| outlook | temperature | humidity | windy | play |"
    assert days[0] == "| sunny | hot | high | false | no |"
    assert (len(days), sum(day.endswith("yes |") for day in days)) == (14, 9)


def test_missing_values_are_mentioned_only_where_there_are_some():
    assert MISSING_RULE not in Tree().view().working
    assert MISSING_RULE in Tree(data="penguins").view().working
