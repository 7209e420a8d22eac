"""Seeded problems whose answers were chosen first."""

import pytest

from tests.support.planted import KINDS, judge, planted

HARD = {
    "a target at its extreme, while another needs the last 1e-17 of mass": ("steep", [1, 4, 72, 109]),
    "small real probabilities beside a face": ("steep", [113]),
    "rounding in a redundant feature, at unlikely outcomes": ("redundant", [54, 104, 146, 170]),
    "a face far from the outcomes that it rules out": ("boundary", [1, 65, 151, 281]),
    "the same, through ranges": ("boundary_interval", [68, 266, 305]),
    "more ranges than degrees of freedom": ("interval", [19, 106]),
}


def failures(kind, seeds):
    return {seed: verdict for seed in seeds if (verdict := judge(planted(kind, seed))[0]) != "right"}


@pytest.mark.parametrize("kind", KINDS)
def test_planted_answers_are_found(kind):
    assert failures(kind, range(1000, 1100)) == {}


@pytest.mark.parametrize("kind", KINDS)
def test_the_method_for_many_outcomes_finds_them_too(kind, monkeypatch):
    monkeypatch.setattr("maxent_core.maths.solver.components.BLOCK", 8)
    monkeypatch.setattr("maxent_core.maths.solver.search.shortcut", lambda *_: None)
    assert failures(kind, range(1000, 1030)) == {}


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("large", [0, 1000], ids=["warm start", "cold start"])
def test_the_chord_method_finds_them_too(kind, large, monkeypatch):
    for name, value in {"LARGE": large, "SAMPLE": 500, "STRIDE": 16}.items():
        monkeypatch.setattr(f"maxent_core.maths.solver.shortcut.{name}", value)
    monkeypatch.setattr("maxent_core.maths.solver.sums.STRIDE", 16)
    assert failures(kind, range(1000, 1030)) == {}


@pytest.mark.parametrize("kind", KINDS)
def test_the_careful_method_finds_them_alone(kind, monkeypatch):
    monkeypatch.setattr("maxent_core.maths.solver.search.shortcut", lambda *_: None)
    assert failures(kind, range(1000, 1030)) == {}


@pytest.mark.parametrize("difficulty", HARD)
def test_hard_cases(difficulty):
    assert failures(*HARD[difficulty]) == {}


@pytest.mark.parametrize(
    ("kind", "seeds"),
    [("steep", [5679, 5712, 5750, 7183]), ("redundant", [5269]), ("interval", [6287, 7054])],
)
def test_problems_at_the_limit_of_float64_are_right_or_refused(kind, seeds):
    assert "wrong" not in failures(kind, seeds).values()
