import io
from pathlib import Path

import numpy as np
import pytest

from maxent_core import limits
from maxent_core.course.own_dataset import as_dataset, evident_target
from maxent_core.errors import InputError
from maxent_core.inputs import read_table
from maxent_core.lessons.splits.tree import OwnTree

MUSHROOMS = Path(__file__).parents[3] / "shared" / "data" / "agaricus-lepiota.data"


def frame(text):
    return read_table(io.BytesIO(text.encode()), header=True)


def test_spellings_merge_and_rows_with_no_target_are_counted():
    pets = frame("kg,coat\n1,long\n?,?\n3,short\n4,long\n").assign(pet=["cat", "Cat ", None, "dog"])
    pets.attrs = {}  # as for a table that read_table has not seen
    table, notices = as_dataset(pets, 2)
    assert (table.target, table.classes, table.labels.tolist()) == ("pet", ("cat", "dog"), [0, 0, 1])
    kg, coat = table.columns
    np.testing.assert_equal(kg.values, [1, np.nan, 4])
    assert [coat.levels[code] for code in coat.values] == ["long", "(missing)", "long"]
    assert "differ only in case" in notices[0]
    assert notices[1].startswith("Left out 1 row ")


def test_numbers_can_be_classes():
    table, _ = as_dataset(frame("x,grade\na,10\nb,2.5\nc,?\nd,10\n"), 1)
    assert (table.classes, table.labels.tolist()) == (("2.5", "10"), [1, 0, 1])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("y\na\nb\n", "only one column"),
        ("y,x\na,1\na,2\n", "only one value"),
        ("y,x\n?,1\n?,2\n", "no values"),
        ("y,x\n" + "".join(f"{k},1\n" for k in range(limits.TREE_CLASSES + 1)), "51 different values"),
    ],
)
def test_a_target_that_cannot_be_used_is_explained(text, cause):
    with pytest.raises(InputError, match=cause):
        as_dataset(frame(text), 0)


@pytest.mark.parametrize(
    ("text", "target"),
    [
        ("sky,wind,play\nsun,on,no\nrain,off,yes\n", "play"),
        ("kind,kg,year\ncat,1,2007\ndog,2,2008\ncat,3,2009\n", "kind"),
        ("sky,Label,wind\nsun,on,no\nrain,off,yes\n", "Label"),
        ("survived,class,port\n0,3rd,S\n1,1st,C\n1,3rd,S\n", "survived"),
        ("@relation r\n@attribute label {a,b}\n@attribute z {c,d}\n@data\na,c\nb,d\n", "z"),
        ("lived,sex,port\n0,m,S\n1,f,C\n1,f,S\n", None),
        ("x,y,label\n1,4,a\n2,5,\n3,6,\n4,7,\n5,8,b\n", None),
        ("x,same\n1,a\n2,a\n3,a\n", None),
    ],
)
def test_the_target_is_guessed_only_where_it_is_evident(text, target):
    assert evident_target(frame(text)) == target


@pytest.mark.skipif(not MUSHROOMS.exists(), reason="The UCI mushroom file is not beside the checkout.")
def test_odour_ranks_first_among_the_mushrooms():
    mushrooms = read_table(MUSHROOMS)
    assert evident_target(mushrooms) is None
    demo = OwnTree(table=as_dataset(mushrooms, 0)[0])
    assert demo.view().tables[0].rows[0][:2] == [mushrooms.columns[5], "0.9061"]
    assert demo.after("grow", "").view().readouts[-1].value == "0"
