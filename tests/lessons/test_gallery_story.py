import numpy as np
import pytest
from scipy.special import entr

from maxent_core.lessons.gallery.story import Queue, Wait, Widening
from maxent_core.lessons.gallery.story_density import CURVES, Area, Flat, Guess


@pytest.mark.parametrize(
    ("name", "bits"), [("bell", 2.0471), ("spike", 1.9427), ("block", 1.7925), ("humps", 1.8591)]
)
def test_the_curves_fit_the_same_facts(name, bits):
    x, dx = np.linspace(-15, 15, 300_001, retstep=True)
    p = CURVES[name].density(x)
    assert [p @ x**k * dx for k in range(3)] == pytest.approx([1, 0, 1], abs=1e-3)
    assert [CURVES[name].entropy, entr(p).sum() * dx / np.log(2)] == pytest.approx([bits, bits], abs=1e-3)


@pytest.mark.parametrize(
    ("scene", "values"),
    [
        (Area(guess="bell"), ["68%"]),
        (Area(guess="block", within=2), ["100%"]),
        (Area(guess="bell", within=3.5), [">99%"]),
        (Area(guess="humps", within=0), ["0%"]),
        (Flat(width=0.5), ["−1.00 bits"]),
        (Widening(variance=4), ["−0.125", "3.05 bits"]),
        (Wait(), ["3.03 bits", "2.67 bits"]),  # log₂ 3e; and ln 2 + 3 − 2ψ(3) nats
        (Queue(), ["3.25 bits", "2.79 bits"]),
    ],
)
def test_readouts(scene, values):
    assert [readout.value for readout in scene.view().readouts] == values


def test_the_verdict_names_what_the_guess_assumes():
    assert "the block, claims that no bus is ever" in Guess(guess="block", scored=True).view().sentence


@pytest.mark.parametrize(
    ("guess", "verdict"),
    [
        ("bell", "right: its 2.05 bits"),
        ("block", "1.79 bits, against the bell's 2.05 bits"),
        ("spike", "crowd round the exact time. It has 1.94 bits"),
        ("humps", "avoid the exact time. It has 1.86 bits"),  # 1 + γ/2 nats
    ],
)
def test_the_verdict_scores_each_guess(guess, verdict):
    assert verdict in Guess(guess=guess, scored=True).view().sentence
