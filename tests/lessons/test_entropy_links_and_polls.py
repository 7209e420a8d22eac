"""The first four lessons' states give the same numbers in the workbench, and their polls are right."""

from urllib.parse import parse_qsl, urlsplit

import pytest

from maxent_core.kit.demo.link import read_link
from maxent_core.lessons.cross_entropy import Forecast, LogLoss
from maxent_core.lessons.cross_entropy import story as cross_entropy
from maxent_core.lessons.entropy import Bars, Gaussian, Labels
from maxent_core.lessons.entropy import story as entropy
from maxent_core.lessons.home import Ratings
from maxent_core.lessons.home import story as home
from maxent_core.lessons.splits import Mix, Threshold
from maxent_core.lessons.splits import story as splits
from maxent_core.lessons.workbench.workbench import Workbench


def readout(demo, start):
    return next(each.value for each in demo.view().readouts if each.label.startswith(start))


@pytest.mark.parametrize(
    ("demo", "here", "there"),
    [
        (Ratings(), "Entropy of the MaxEnt", "Entropy"),
        (Ratings(average=5), "Entropy of the MaxEnt", "Entropy"),
        (Bars(), "Entropy", "H(p)"),
        (Bars(p=(0.2, 0, 0.1)), "Entropy", "H(p)"),
        (Labels(labels="1, 1, guinea pig, 7"), "Entropy", "H(p)"),
        (Gaussian(), "Differential", "Differential"),
        (Gaussian(sigma=0.13, ruler="cm"), "Differential", "Differential"),
        (Mix(), "Entropy", "H(p)"),
        (Threshold(), "Information gain", "I("),
        (Threshold(measure="mass", threshold=9000), "Information gain", "I("),
        (Forecast(), "KL", "KL D(p‖q)"),
        (Forecast(q=(0.5, 0.3, 0.1, 0)), "Swapped", "KL D(q‖p)"),
        (LogLoss(animal="dog"), "Log loss", "Cross-entropy H(p, q)"),
    ],
)
def test_the_workbench_gives_the_same_number(demo, here, there):
    values, refused = read_link(Workbench, dict(parse_qsl(urlsplit(demo.problem_link()).query)))
    assert not refused
    assert readout(Workbench(**values), there) == readout(demo, here)


def test_the_polls_mark_the_right_answers():
    right = [story.POLL.options[story.POLL.place].text for story in (entropy, splits, cross_entropy)]
    assert right == ["A cat?", "Is it big? (Yes: 1 cat, 5 dogs. No: 5 cats, 1 dog.)", "70%"]
    assert (len(home.POLL.names), home.POLL.mean) == (5, 3.8)
