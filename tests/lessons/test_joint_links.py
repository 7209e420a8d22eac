"""The joint lesson carries its state to the workbench, which must then give the same numbers."""

from urllib.parse import parse_qs, urlsplit

import pytest

from maxent_core.kit.units import Unit
from maxent_core.lessons.joint import Channel, JointTable
from maxent_core.lessons.joint.table import EXAMPLES
from maxent_core.lessons.joint.wire import capacity_of
from tests.lessons.workbench.answers import worked


def readouts(demo, name):
    query = parse_qs(urlsplit(demo.problem_link()).query)
    assert query["kind"] == [name]
    return {each.label.replace(" ", ""): each.value for each in worked(name, query[name][0]).readouts}


@pytest.mark.parametrize("counts", [*EXAMPLES.values(), ((1, 0), (0, 0)), ((0, 1), (1, 2), (0, 0))])
def test_a_table_has_the_same_six_entropies(counts):
    table = JointTable(counts=counts)
    assert readouts(table, "joint") == {each.label: each.value for each in table.view().readouts}


@pytest.mark.parametrize("flips", [(0.15, 0.15), (0, 0.5), (0.5, 0.5), (1, 1), (0, 1)])
def test_a_channel_has_the_same_capacity(flips):
    channel = Channel(*flips)
    assert readouts(channel, "channel")["Capacity"] == Unit.BITS.show(capacity_of(channel.line).capacity)
