"""The joint lesson's own numbers, against SciPy, scikit-learn and closed forms."""

from dataclasses import replace
from urllib.parse import parse_qsl

import numpy as np
import pytest
from scipy import stats
from sklearn.metrics import mutual_info_score

from maxent_core.kit.demo.link import read_link
from maxent_core.kit.units import Unit
from maxent_core.lessons.joint import Channel, JointTable, story, wire
from maxent_core.lessons.joint.channel_scenes import FOG, Peak
from maxent_core.lessons.joint.table import EXAMPLES
from maxent_core.lessons.joint.table_figures import corner
from maxent_core.lessons.joint.templates import TEMPLATES
from tests.lessons.demos import run, words


def test_the_diary_has_the_storys_numbers():
    came, said = zip(*story.DAYS, strict=True)
    assert story.H.mutual == pytest.approx(mutual_info_score(came, said) / np.log(2))
    assert story.H.y == pytest.approx(stats.entropy([14, 2], base=2))
    assert [*story.LEFT_AFTER, story.H.y_given_x] == pytest.approx([0, 1, 0.25])
    x, y, left, joint, mutual = (
        round(getattr(story.H, k), 2) for k in ("x", "y", "y_given_x", "joint", "mutual")
    )
    assert (x + left, y - left) == pytest.approx((joint, mutual)), "The rounded sums check on a calculator."


def test_only_the_product_of_the_margins_is_called_independent_and_it_has_most_entropy():
    scenes = [story.Overlap(marks="margins", caught=k) for k in range(0, 101, 5)]
    tables = {scene.caught: story.forecaster(scene.caught / 100) for scene in scenes}
    for p in tables.values():
        assert [*p.sum(axis=0), *p.sum(axis=1)] == pytest.approx([3 / 4, 1 / 4, 7 / 8, 1 / 8])
    assert max(tables, key=lambda k: stats.entropy(tables[k].ravel())) == 25
    assert [scene.caught for scene in scenes if "independent" in scene.view().sentence] == [25]


def test_the_fog_peaks_at_two_fifths():
    assert [k for k in range(0, 101, 5) if "found" in Peak(ones=k).view().sentence] == [40]
    assert FOG.information(0.4) == pytest.approx(np.log2(5 / 4))


def test_a_message_is_typical_of_its_channel():
    pairs = [(symbol.sent, symbol.received) for symbol in FOG.message(0.5, wire.END) if symbol.crossed == 1]
    assert [pairs.count(pair) for pair in np.ndindex(2, 2)] == [20, 0, 10, 10]


def test_the_textbook_table_shows_its_published_entropies():
    shown = {each.label: each.value for each in JointTable(counts=EXAMPLES["Four by four"]).view().readouts}
    bits = {"H(X)": 1.75, "H(Y)": 2, "H(X,Y)": 3.375, "H(X|Y)": 1.375, "H(Y|X)": 1.625, "I(X;Y)": 0.375}
    assert shown == {name: f"{value:.4f} bits" for name, value in bits.items()}


def test_a_drag_sets_one_count_with_area_for_probability_and_cannot_empty_the_table():
    def drag(table, count):
        return table.after("cell.0.1", "{},{}".format(*corner(0, 1, count))).counts

    assert drag(JointTable(), 17) == ((12, 17), (4, 12))
    assert drag(JointTable(counts=((0, 5), (0, 0))), 0) == ((0, 1), (0, 0))
    small, large = (np.prod(np.subtract(corner(1, 1, count), corner(1, 1, 0))) for count in (3, 12))
    assert large / small == pytest.approx(4, rel=1e-3)


@pytest.mark.parametrize("written", ["1,2", "1,2/3", "0,0/0,0", "1,2/3,21", "1,2/3,0.5", "1,x/3,4", ""])
def test_a_link_that_is_no_table_is_refused(written):
    assert list(read_link(JointTable, {"counts": written})[1]) == ["counts"]


@pytest.mark.parametrize(
    ("flip0", "shown"), [(0.15, ["0.3902 bits", "50.00%"]), (0, ["0.6854 bits", "44.49%"])]
)
def test_the_channel_shows_the_known_capacities(flip0, shown):
    assert [each.value for each in Channel(flip0=flip0, capacity=True).view().readouts[1:]] == shown


def test_every_useless_channel_is_called_useless():
    for k in range(21):
        assert "capacity is 0" in Channel(flip0=k / 20, flip1=(20 - k) / 20, capacity=True).view().sentence


@pytest.mark.parametrize("demo", [JointTable(counts=EXAMPLES["A U shape"]), Channel(flip0=0, capacity=True)])
def test_the_python_prints_the_readouts(demo):
    demo = replace(demo, unit=Unit.NATS)
    printed = [line.partition(": ")[2] for line in run(demo.snippet()).splitlines()]
    assert printed == [each.value for each in demo.view().readouts]


@pytest.mark.parametrize("template", [t for t in TEMPLATES if t.draw(0).link], ids=lambda t: t.id)
def test_a_questions_link_shows_its_answer(template):
    for question in map(template.draw, range(5)):
        query = dict(parse_qsl(question.link.partition("?")[2]))
        kind = JointTable if "counts" in query else Channel
        assert f"{question.answer:.4f} bits" in words(kind(**read_link(kind, query)[0]).view())
