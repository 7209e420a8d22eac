import numpy as np
import pytest
from scipy import optimize, stats

from maxent_core.lessons.explorer.story import Candidates, Relaxing, TwoTerms

FACES = np.arange(1, 7)


def factors(scene):
    return [shape["text"] for shape in scene.view().drawing.shapes if shape["key"].startswith("ratio")]


def test_a_claim_is_priced_against_jaynes_die():
    assert f"gives up {2.3279 - 1:.2f} bits" in Candidates(shown=1).view().sentence


def test_a_trade_gains_entropy_wherever_two_factors_differ():
    for p in np.random.default_rng(0).dirichlet([5] * 6, 20):
        bulges = p[2] / p[1] > p[3] / p[2]
        traded = p + (1e-7 if bulges else -1e-7) * np.array([0, 1, -2, 1, 0, 0])
        assert traded @ FACES == pytest.approx(p @ FACES, abs=1e-12)
        assert stats.entropy(traded) > stats.entropy(p)


def test_the_factors_come_to_agree():
    guess = (0.1, 0.1, 0.1, 0.1, 0.1, 0.5)
    assert factors(Relaxing(guess=guess, evened=0)) == ["× 1.00"] * 4 + ["× 5.00"]
    assert factors(Relaxing(guess=guess)) == [f"× {np.exp(0.37105):.2f}"] * 5


@pytest.mark.parametrize("sixes", range(10, 61, 5))
def test_the_two_multipliers_meet_both_facts(sixes):
    def misses(multipliers):
        weights = np.exp(multipliers @ [FACES, FACES == 6])
        return [weights @ FACES / weights.sum() - 4.5, weights[5] / weights.sum() - sixes / 100]

    shown = [float(each.value.replace("−", "-")) for each in TwoTerms(sixes=sixes).view().readouts]
    assert shown == pytest.approx(optimize.fsolve(misses, [0.0, 0.0]), abs=0.005)
