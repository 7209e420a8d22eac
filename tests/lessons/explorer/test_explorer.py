import csv
import io
import random
import re

import numpy as np
import pytest
from scipy import special, stats

from maxent_core import limits
from maxent_core.kit import Choice, Slider
from maxent_core.kit.demo.controls import flatten
from maxent_core.kit.demo.link import parameters, read_link, write_link
from maxent_core.lessons.explorer import Explorer

BRANDEIS = [0.05435, 0.07877, 0.11416, 0.16545, 0.23977, 0.34749]


def opened(**query):
    values, refused = read_link(Explorer, query)
    assert not refused
    return Explorer(**values)


def readouts(demo):
    return {readout.label: readout.value for readout in demo.view().readouts}


def rows(demo):
    return demo.view().tables[0].rows


def test_it_opens_on_the_brandeis_die():
    demo = Explorer()
    assert demo.view().charts[0].figure["data"][0]["y"] == pytest.approx(BRANDEIS, abs=6e-6)
    assert readouts(demo) == {
        "Entropy": "2.3279 bits",
        "Maximum possible": "2.5850 bits",
        "Efficiency": "90.1%",
    }
    assert rows(demo) == [["mean", "4.5", "4.5", "0.37105"]]
    assert f"{np.exp(0.37105):.3f} times as likely as the one below" in demo.view().sentence
    assert demo.control("mean").label == "Mean"


@pytest.mark.parametrize(
    "written", ["4", "4..5", "-2..-1e-09", "off", "off:4.5", "off:4..5", "7", "4..", "..-0.5", "off:4.."]
)
def test_a_target_survives_its_link(written):
    assert write_link(opened(mean=written)) == {"mean": written}


@pytest.mark.parametrize("written", ["abc", "", "5..4", "..", "0...5", "4..inf", "off:", "1e200", "nan"])
def test_a_bad_target_is_refused(written):
    values, refused = read_link(Explorer, {"mean": written})
    assert (values, list(refused)) == ({}, ["mean"])


def test_every_formula_slot_has_its_parameters():
    assert {f"{kind}{k + 1}" for kind in "fe" for k in range(limits.FORMULAS)} <= parameters(Explorer).keys()


def test_a_value_is_remembered_while_off():
    off = opened(mean="2.25").after("mean.mode", "off")
    assert readouts(off)["Efficiency"] == "100.0%"
    assert write_link(off.after("mean.mode", "exact")) == {"mean": "2.25"}


def test_one_end_of_a_range_pushes_the_other():
    assert write_link(opened(mean="4..5").after("mean.low", "5.5")) == {"mean": "5.5..5.5"}


@pytest.mark.parametrize(
    ("written", "target", "p"), [("4.5..", "4.5 or more", BRANDEIS), ("..2.5", "2.5 or less", BRANDEIS[::-1])]
)
def test_an_open_range_rests_on_its_one_end(written, target, p, capsys):
    demo = opened(mean=written)
    assert demo.solution.probabilities == pytest.approx(p, abs=6e-6)
    assert rows(demo)[0][1] == target
    assert sum(isinstance(control, Slider) for control in flatten(demo.controls())) == 1
    exec(demo.snippet(), {})
    assert "entropy: 2.3279 bits" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("before", "id", "sent", "after"),
    [
        ("4..5", "mean.sides", "low", "4.."),
        ("4..5", "mean.sides", "high", "..5"),
        ("4..", "mean.sides", "high", "..4"),
        ("4..", "mean.sides", "both", "4..6"),
        ("..0", "mean.sides", "both", "0..0"),
        ("4..", "mean.low", "5", "5.."),
        ("..4", "mean.mode", "exact", "4"),
    ],
)
def test_a_range_opens_and_closes(before, id, sent, after):
    assert write_link(opened(mean=before).after(id, sent)) == {"mean": after}


def test_only_the_opening_mean_follows_new_outcomes():
    assert write_link(Explorer().after("outcomes", "2000..2020"))["mean"] == "2014"
    assert "mean" not in write_link(Explorer().after("outcomes", "1..10"))
    assert write_link(opened(mean="4").after("outcomes", "2000..2020"))["mean"] == "4"


def test_the_printed_formula_gives_the_bars_even_for_years():
    demo = opened(outcomes="2000..2020", mean="2015", f1="x^2", e1="4060240")
    a, b = map(float, re.findall(r"([\d.]+)·", demo.view().working[0]))
    x = np.arange(2000.0, 2021)
    assert special.softmax(a * x - b * x**2) == pytest.approx(demo.solution.probabilities, rel=2e-3)


def test_an_impossible_request_keeps_its_input_and_the_axes():
    demo = opened(mean="7")
    assert "must lie between 1 and 6" in demo.view().problem
    assert demo.control("mean").value == 7
    empty, usual = (state.view().charts[0].figure["layout"] for state in (demo, Explorer()))
    assert (empty["xaxis"]["range"], empty["yaxis"]) == (usual["xaxis"]["range"], usual["yaxis"])


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ({"mean": "3.5"}, "Equal chances already meet"),
        ({"mean": "3..5"}, "λ = 0 and changes nothing. Here: mean"),
        ({"mean": "2.5"}, "low outcomes: each is 1.449 times as likely as the one above"),
        ({"mean": "6"}, "x is always 6"),
        ({"mean": "3.5", "variance": "6.25"}, "gives 4 outcomes probability 0"),
        ({"mean": "3.5", "variance": "7"}, "variance must lie between 0.25 and 6.25"),
        # (m − 4)(5 − m) and (m − 1)(6 − m) bound the variance; the bound on P(6) is from SciPy's linprog.
        ({"variance": "0"}, "With mean 4.5, the variance must lie between 0.25 and 5.25."),
        ({"variance": "30"}, "With mean 4.5, the variance must lie between 0.25 and 5.25."),
        ({"variance": "6", "probability": "0.9"}, "With mean 4.5, the variance must lie between 0.25 and"),
        ({"variance": "1", "probability": "0.5"}, "and variance 1, P(6) must lie between 0 and 0.291667."),
        ({"mean": "7", "variance": "0"}, "The mean must lie between 1 and 6."),
        ({"mean": "4", "variance": "4", "prior": "0 1 1 1 1 1"}, "gives 3 outcomes probability 0, besides"),
        ({"mean": "3.5", "variance": "2.9"}, "by less than 0.0001 bits"),
        ({"mean": "3.."}, "Equal chances already meet"),
        ({"mean": "7.."}, "must lie between 1 and 6"),
        ({"mean": "..3", "beat": "on"}, "its mean is 3.5, and the target is 3 or less"),
        ({"f1": "x^2 = 20", "e1": "0"}, "is 0 whatever the probabilities"),
        ({"f1": "2x", "e1": "9"}, "multipliers cannot be pinned down"),
        ({"prior": "x"}, "minimum relative entropy"),
        ({"prior": "1 2"}, "needs 6 weights"),
        ({"prior": "x - 2"}, "at x = 1"),
        ({"f1": "ln(x - 1)"}, "has no value at x = 1"),
        ({"probability": "0.2", "outcome": "9"}, "9 is not one of the outcomes"),
        ({"beat": "on"}, "0.2571 bits more entropy than MaxEnt, but it does not count: its mean is 3.5,"),
        ({"beat": "on", "guess": "0,0,0,0.5,0.5,0"}, "gives up 1.3279 bits"),
        ({"beat": "on", "guess": "0,0,0,0.500001,0.499999,0"}, "its mean is 4.499999,"),
        ({"beat": "on", "prior": "0 1 1 1 1 1", "guess": "1,1,1,1,1,1"}, "infinite"),
    ],
)
def test_each_state_is_explained(query, words):
    view = opened(**query).safe_view()
    assert words in " ".join([view.sentence, view.problem, *view.working])


def test_variance_is_taken_about_an_exact_mean():
    demo = opened(outcomes="1..10", mean="5", variance="5")  # the same as E[x²] = 30
    assert readouts(demo)["Entropy"] == "3.1500 bits"
    assert float(rows(demo)[1][3].replace("−", "-")) == pytest.approx(-0.07267, abs=1e-5)


def test_without_an_exact_mean_the_spread_is_not_called_a_variance():
    demo = opened(mean="4..5", variance="2")
    assert rows(demo)[1][:3] == ["E[(x − 3.5)²]", "2", "2"]
    assert demo.control("variance").label == "E[(x − 3.5)²]"
    assert "mean is 4, and its variance is 1.75" in demo.view().working[-1]


def test_a_binomial_prior_tilts_into_another_binomial():
    demo = opened(outcomes="0..4", prior="1 4 6 4 1", mean="1")
    assert demo.solution.probabilities == pytest.approx(stats.binom.pmf(range(5), 4, 0.25))


def test_sliders_follow_the_outcomes():
    slider = opened(outcomes="2000..2020").control("mean")
    assert (slider.stops[0], slider.stops[-1], slider.value) == (2000, 2020, 4.5)


def test_a_new_formula_starts_near_its_present_average_and_clearing_removes_it():
    demo = Explorer().after("f1", "x > 4")
    assert write_link(demo) == {"f1": "x > 4", "e1": f"{sum(BRANDEIS[4:]):.2f}"}
    assert write_link(demo.after("f1", " ")) == {}


@pytest.mark.parametrize("guess", ["0.3,0.1,0.1,0.3,0.1,0.1", "1,0,0,0,0,0"])
def test_a_fitted_guess_gives_up_its_relative_entropy_to_the_answer(guess):
    demo = opened(beat="on", guess=guess).after("fit", "")
    assert np.dot(demo.guess, range(1, 7)) == pytest.approx(4.5, abs=1e-9)
    lost = stats.entropy(demo.guess, demo.solution.probabilities, base=2)
    assert f"gives up {lost:.4f} bits" in demo.view().sentence


def test_the_download_holds_the_answer():
    table = list(csv.DictReader(io.StringIO(Explorer().control("csv").content)))
    assert [float(row["probability"]) for row in table] == pytest.approx(BRANDEIS, abs=6e-6)


def test_the_snippet_reproduces_every_kind_of_constraint(capsys):
    demo = opened(mean="3..4", variance="2", probability="0.1", f1="ln(x)", e1="1..1.2", prior="1/x")
    exec(demo.snippet(), {})
    printed = capsys.readouterr().out
    assert f"entropy: {readouts(demo)['Entropy']}" in printed
    assert f"multipliers: {' '.join(row[3] for row in rows(demo))}".replace("−", "-") in printed


@pytest.mark.parametrize("seed", range(12))
def test_any_walk_through_the_controls_ends_in_a_sentence_and_a_faithful_link(seed):
    pick = random.Random(seed).choice
    typed = {
        "outcomes": ["1..6", "0 1", "-5..5 step 0.5", "1e-9 2e-9 5e-9", "1000 1 10", "2000..2020", "?"],
        "prior": ["", "", "1 + x^2", "x > 1", "-1"],
        "f1": ["", "x^2", "1", "x > 2", "exp(x)", "("],
        "beat": ["on", "off"],
        "zoom": ["on", "off"],
        "fit": [""],
    }
    demo = Explorer()
    for _ in range(40):
        moves = dict(typed)
        for control in flatten(demo.controls()):
            if isinstance(control, Slider | Choice):
                moves[control.id] = list(map(str, getattr(control, "stops", None) or control.options))
        id = pick(list(moves))
        demo = demo.after(id, pick(moves[id]))
        view = demo.safe_view()
        assert bool(view.sentence) != bool(view.problem)
        assert opened(**write_link(demo)) == demo
