"""What a page must tell its reader about where its numbers come from."""

import pytest

from maxent_core.kit.units import Unit
from maxent_core.lessons.explorer.wolf import Wolf
from maxent_core.syllabus.outline import entry
from tests.lessons.reading import prose


def test_wolfs_counts_are_said_to_be_those_of_the_white_die_of_two():
    for told in (" ".join(prose(entry("explorer"), Unit.BITS)), Wolf().control("story").label):
        assert "white die together" in told
        assert "the white one's counts" in told


@pytest.mark.parametrize("slug", ["entropy", "splits", "cross-entropy"])
def test_check_questions_that_keep_to_bits_say_so_in_another_unit(slug):
    said = [any("set in bits" in text for text in prose(entry(slug), unit)) for unit in Unit]
    assert said == [False, True, True]
