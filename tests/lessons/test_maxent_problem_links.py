"""The maximum entropy lessons hand their problems to the workbench, which must give the same number."""

from urllib.parse import parse_qsl, urlsplit

import pytest

from maxent_core.kit.demo.link import read_link
from maxent_core.lessons.explorer import Explorer
from maxent_core.lessons.explorer.classic_problems import CLASSICS
from maxent_core.lessons.explorer.classics import FACTS, Classics
from maxent_core.lessons.gallery import BaseMeasure, Gallery
from maxent_core.lessons.gallery.families import FAMILIES
from maxent_core.lessons.simplex import Triangle
from maxent_core.lessons.why import Pebbles, Rolls
from maxent_core.lessons.workbench.workbench import Workbench


def opened(kind, query):
    values, refused = read_link(kind, dict(parse_qsl(query)))
    assert not refused
    return kind(**values)


def readouts(demo):
    view = opened(Workbench, urlsplit(demo.problem_link()).query).view()
    assert not view.problem
    return [readout.value for readout in view.readouts]


@pytest.mark.parametrize(
    ("kind", "query"),
    [
        (Explorer, ""),
        (Explorer, "mean=off"),
        (Explorer, "mean=6"),
        (Explorer, "mean=4..&variance=..3"),
        (Explorer, "mean=4..5&probability=0.25&prior=5,1,1,1,1,0.5"),
        (Explorer, "f1=x&e1=4..5&f2=x&e2=..6&f3=ln(x)&e3=1.4"),
        (Explorer, "mean=off&f1=|x-3|&e1=1"),
        (Explorer, "outcomes=-5..5 step 0.05&mean=-1&variance=1&prior=exp(-x/3)"),
        (Explorer, "outcomes=0..1 step 0.1&mean=0.4&outcome=0.3&probability=0.2"),
        *((Classics, f"classic={name}") for name in CLASSICS),
        (Classics, f"classic_off={','.join(FACTS)}"),
        (Triangle, ""),
        (Triangle, "kind1=off"),
        (Triangle, "kind1=range&kind2=exact"),
        *((Gallery, f"family={name}") for name in FAMILIES),
        (Gallery, "family=poisson&mean=5"),
        (Gallery, "centre=-2&variance=0.5"),
        (Gallery, "family=beta&a=0.5&b=0.5"),
        (Gallery, "family=pareto&tail=1"),
    ],
)
def test_the_workbench_gives_the_same_entropy(kind, query):
    demo = opened(kind, query)
    assert readouts(demo)[0] == demo.view().readouts[0].value


@pytest.mark.parametrize(
    ("demo", "entropy"),
    [
        (Pebbles(pebbles=(2, 2, 2, 2, 2), times=7), "2.3219 bits"),
        (Pebbles(pebbles=(0, 5, 0, 5, 0)), "1.0000 bits"),
        (Rolls(), "2.3279 bits"),
        (BaseMeasure(), "3.2451 bits"),
        (BaseMeasure(factorial=True), "2.7865 bits"),
    ],
)
def test_the_workbench_gives_the_known_entropy(demo, entropy):
    assert entropy in readouts(demo)
