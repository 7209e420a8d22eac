import numpy as np
import pytest

from maxent_core.course.datasets import Column, Dataset
from maxent_core.course.own_dataset import as_dataset
from maxent_core.inputs import read_table
from maxent_core.kit.units import Unit
from maxent_core.lessons.splits import OwnThreshold, OwnTree

PETS = """\
Our class's pets

kg;it's "a" {pet};coat
3,5;cat;long
4,5;Cat;short
9,5;dog;long
30,5;dog;?
?;cat;long
NA;dog;short
7,5;;short
"""


@pytest.fixture
def table(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "table.csv").write_text(PETS)
    return as_dataset(read_table("table.csv"), 1)[0]


def printed(demo, capsys):
    exec(demo.snippet(), {})
    return capsys.readouterr().out.splitlines()


def test_the_code_ranks_the_columns_of_the_learners_file(table, capsys):
    # kg leaves only the two unweighed pets mixed: 1 − 2/6. Coat: 1 − H(1/3)/2 − 2/6.
    expected = ["entropy: 1.0000 bits", "kg gains 0.6667 bits", "coat gains 0.2075 bits"]
    assert printed(OwnTree(table=table), capsys) == expected


def test_the_code_follows_the_branch_for_missing_values(table, capsys):
    demo = OwnTree(table=table, splits=("root:0",), node="2", unit=Unit.NATS)
    assert printed(demo, capsys) == ["entropy: 0.6931 nats", "coat gains 0.6931 nats"]


def test_the_code_cuts_at_the_learners_threshold(table, capsys):
    assert printed(OwnThreshold(table=table, left=1), capsys) == ["gain: 0.2075 bits"]


@pytest.mark.parametrize(("left", "share"), [(1, "less than 0.1%"), (19_999, "over 99.9%"), (0, "100.0%")])
def test_rounding_never_makes_a_gain_all_or_nothing(left, share):
    values = np.arange(40_000.0)
    table = Dataset("", (Column("x", values),), "y", (values >= 20_000).astype(np.intp), ("a", "b"))
    assert f"removes {share} of" in OwnThreshold(table=table, left=left).view().sentence
