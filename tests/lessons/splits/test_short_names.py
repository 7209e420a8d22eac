import numpy as np
import pytest

from maxent_core.course.datasets import Column, Dataset
from maxent_core.kit.units import Unit
from maxent_core.kit.wording import distinct_stubs
from maxent_core.lessons.splits.cut import Cut
from maxent_core.lessons.splits.sweep import Sweep
from maxent_core.lessons.splits.tree_growth import ALL, ROOT
from maxent_core.lessons.splits.tree_views import Scene

NAMES = tuple(f"How satisfied were you with the {it} on your most recent visit?" for it in ("food", "staff"))


def test_names_that_would_look_alike_show_where_they_differ():
    assert distinct_stubs([*NAMES, "age"], 14) == ["…food on your…", "…staff on you…", "age"]


@pytest.mark.parametrize("longest", [12, 20, 30])
def test_stubs_are_distinct_and_fit(longest):
    names = [*NAMES, *(name.replace("How", "Who") for name in NAMES), "a b", "a  b"]
    names += [f"{'x' * 40}{k}{'x' * 40}" for k in range(12)]
    stubs = distinct_stubs(names, longest)
    assert len(set(stubs)) == len(names)
    assert max(map(len, stubs)) <= longest


def test_the_charts_and_menus_tell_long_names_apart():
    labels = np.arange(12) % 2
    columns = (Column(NAMES[0], labels, NAMES), Column(NAMES[1], np.arange(12.0)))
    table = Dataset("Survey", columns, "reply", labels, NAMES)
    scene = Scene(table, (ALL,), ROOT)
    for menu in scene.controls()[:2]:
        assert len(set(menu.options.values())) == len(menu.options) > 1
    ranking, _, tree = (chart.figure["layout"] for chart in scene.view(Unit.BITS).charts)
    lanes = Cut(table, Sweep(table, 1), 5.5, Unit.BITS).view().charts[0].figure["layout"]["yaxis2"]
    notes = [note["text"] for note in tree["annotations"]]
    for texts in (ranking["yaxis"]["ticktext"], lanes["ticktext"], notes[1:3], notes[3:]):
        assert ["food" in texts[0], "staff" in texts[1]] == [True, True]
