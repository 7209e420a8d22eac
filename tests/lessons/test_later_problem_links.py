"""The last three lessons carry their state to the workbench, which must then give the same numbers."""

from urllib.parse import parse_qs, urlsplit

import numpy as np
import pytest
from scipy.special import softmax

from maxent_core import MaxEntError
from maxent_core.lessons.deep_learning import Levels, NextWord
from maxent_core.lessons.sentiment import OneFeature, Toggles
from maxent_core.lessons.solver import Descent, Landscape, Race
from tests.lessons.workbench.answers import worked


def solved(demo):
    """The workbench's probabilities and multipliers."""
    query = parse_qs(urlsplit(demo.problem_link()).query)
    assert query["kind"] == ["maxent"]
    distribution, constraints = worked("maxent", query["maxent"][0]).tables
    return [row[1] for row in distribution.rows], [row[-1] for row in constraints.rows]


@pytest.mark.parametrize("mean", [3, 3.5, 4.5, 5.9])
def test_the_multiplier_is_at_the_bottom_of_the_curve(mean):
    _, (lam,) = solved(Descent(mean=mean))
    assert Descent(lam=lam, mean=mean).slope == pytest.approx(0, abs=1e-8)


def test_an_impossible_mean_is_impossible_there_too():
    with pytest.raises(MaxEntError, match="between 1 and 6"):
        solved(Descent(mean=7))


def test_the_multipliers_are_at_the_bottom_of_the_map():
    _, (lam1, lam2) = solved(Landscape())
    assert Landscape(lam1=lam1, lam2=lam2).above == pytest.approx(0, abs=1e-10)


@pytest.mark.parametrize("scale", ["die", "years"])
def test_the_multipliers_are_where_newton_arrives(scale):
    race = Race(scale=scale)
    assert solved(race)[1] == pytest.approx(race.runs["Newton"].path[-1], abs=1e-4)


@pytest.mark.parametrize("phrases", [(), ("great", "good", "boring"), ("terrible", "not good")])
def test_the_multiplier_is_the_gap_between_a_reviews_scores(phrases):
    review = Toggles(phrases=phrases)
    scores = review.f @ review.lambdas
    p, multipliers = solved(review)
    assert p == pytest.approx(softmax(scores))
    assert multipliers == pytest.approx(np.diff(scores))


def test_the_multiplier_is_one_words_weight():
    assert solved(OneFeature(share=0.7))[1] == pytest.approx([np.log(7 / 3)])


@pytest.mark.parametrize("prompt", ["cat", "france", "coin"])
@pytest.mark.parametrize("temperature", [0.05, 0.2, 0.5, 1, 20])
def test_the_expected_logit_gives_softmax(prompt, temperature):
    word = NextWord(prompt=prompt, temperature=temperature)
    p, multipliers = solved(word)
    assert p == pytest.approx(softmax(word.logits / temperature), abs=1e-7)
    if temperature >= 0.5:  # when it is colder, the expected logit can round to the top one
        assert multipliers == pytest.approx([1 / temperature])


@pytest.mark.parametrize("energy", [1, 2.5, 6])
def test_the_mean_energy_gives_the_same_chances(energy):
    levels = Levels(energy=energy)
    assert solved(levels)[0] == pytest.approx(levels.solution.probabilities)
