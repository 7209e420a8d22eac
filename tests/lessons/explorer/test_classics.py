import itertools
import math

import numpy as np
import pytest
from scipy.optimize import linprog

from maxent_core.kit.demo.link import read_link, write_link
from maxent_core.lessons.explorer.classic_problems import CLASSICS
from maxent_core.lessons.explorer.classics import FACTS, Classics


def knowing(problem, **facts):
    values = {f"classic_{id}": value for id, value in facts.items()}
    return Classics(classic=problem, classic_off=tuple(id for id in FACTS if id not in facts), **values)


def bars(demo):
    return demo.view().charts[0].figure["data"][0]["y"]


@pytest.mark.parametrize(
    ("problem", "published"),
    [
        ("die", [0.05435, 0.07877, 0.11416, 0.16545, 0.23977, 0.34749]),
        ("burgers", [0.46624, 0.31752, 0.21624]),
        ("kangaroos", [9 / 16, 3 / 16, 3 / 16, 1 / 16]),
        ("translation", [0.18586, 0.11414, 0.31414, 0.19293, 0.19293]),
    ],
)
def test_each_problem_opens_on_its_published_answer(problem, published):
    assert bars(Classics(classic=problem)) == pytest.approx(published, abs=1e-5)


def test_the_die_shows_its_entropy_and_its_constant_factor():
    view = Classics(classic="die").view()
    assert [readout.value for readout in view.readouts] == ["2.3279 bits", "2.5850 bits", "0.2571 bits"]
    assert f"{math.exp(0.37105):.3f} times" in view.sentence


def test_one_fact_about_the_translator_is_shared_evenly():
    demo = knowing("translation", en=0.3)
    assert bars(demo) == pytest.approx([0.15, 0.15, *[7 / 30] * 3], abs=1e-6)
    assert "“dans” and “en” get 0.15 each" in demo.view().sentence


def test_independence_falls_out():
    demo = knowing("kangaroos", left=0.2, beer=0.9)
    assert bars(demo) == pytest.approx(np.outer([0.2, 0.8], [0.9, 0.1]).ravel())
    assert "0.2 × 0.9 = 0.18" in demo.view().sentence


@pytest.mark.parametrize(
    ("demo", "words"),
    [
        (knowing("die"), "With no facts"),
        (knowing("die", mean=3.5), "changes nothing"),
        (knowing("burgers", price=3.0), "probability 0 to “burger” and “chicken”"),
        (knowing("burgers", price=1.75, fish=0.3), "Only one distribution fits"),
        (knowing("kangaroos", left=0.5, beer=0.4, both=0.2), "third fact changes nothing"),
        (knowing("kangaroos", left=0.5, beer=0.4, both=0.3), "more likely"),
        (knowing("kangaroos", left=0.5, beer=0.4, both=0.1), "less likely"),
    ],
)
def test_the_sentence_follows_the_state(demo, words):
    assert words in demo.view().sentence


def test_an_impossible_overlap_names_the_range_that_would_work():
    view = knowing("kangaroos", left=0.75, beer=0.75, both=0.4).view()
    assert "P(both) must lie between 0.5 and 0.75" in view.problem
    assert view.charts[0].figure["data"][0]["y"] == []


@pytest.mark.parametrize("key", CLASSICS)
def test_every_mix_of_facts_is_met_or_is_impossible_by_linear_programming(key):
    facts = CLASSICS[key].facts
    n = len(CLASSICS[key].outcomes)
    choices = [[None, *np.linspace(min(f.feature), max(f.feature), 5).tolist()] for f in facts]
    for values in itertools.product(*choices):
        known = {fact: value for fact, value in zip(facts, values, strict=True) if value is not None}
        view = knowing(key, **{fact.id: value for fact, value in known.items()}).view()
        rows = [[1] * n, *(fact.feature for fact in known)]
        possible = linprog(np.zeros(n), A_eq=rows, b_eq=[1, *known.values()]).success
        assert bool(view.sentence) == possible != bool(view.problem)
        assert not view.sentence.endswith(": .")
        if possible:
            assert all(target in (achieved, "not known") for _, target, achieved in view.tables[0].rows)


def test_a_switched_off_fact_keeps_its_value_and_survives_a_link():
    demo = Classics().after("classic_left", "0.2").after("know_left", "off")
    copied = Classics(**read_link(Classics, write_link(demo))[0])
    assert bars(copied) == pytest.approx([0.375, 0.125, 0.375, 0.125])
    assert bars(copied.after("know_left", "on"))[0] == pytest.approx(0.15)


def test_a_link_with_an_unknown_fact_is_refused():
    assert "The choices are mean" in read_link(Classics, {"classic_off": "left,tail"})[1]["classic_off"]


def test_a_slight_tilt_is_not_called_a_factor_of_one():
    # Near 3.5, λ is the shift in the mean over a fair die's variance: 0.0001 / (35/12).
    assert "1.00003 times as likely" in Classics(classic="die", classic_mean=3.5001).view().sentence
