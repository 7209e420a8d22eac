import pytest

from maxent_core.lessons.workbench.readers.cells import Cell
from maxent_core.lessons.workbench.readers.targets import read_target


@pytest.mark.parametrize(
    ("text", "target"),
    [
        ("[4,5]", (4, 5)),
        ("[0.5,1]", (0.5, 1)),
        ("[1,5, 2,5]", (1.5, 2.5)),
        ("[1,5;2]", (1.5, 2)),
        ("4,5", 4.5),
    ],
)
def test_a_comma_in_square_brackets_parts_the_ends_of_a_range(text, target):
    assert read_target(Cell(text, 0, 0)) == target


@pytest.mark.parametrize(("text", "target"), [("4-5", (4, 5)), ("1-0.25", 0.75), ("4.5 ± 0.5", (4, 5))])
def test_a_dash_between_rising_numbers_is_a_range(text, target):
    assert read_target(Cell(text, 0, 0)) == target
