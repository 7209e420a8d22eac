import math
from decimal import Decimal
from itertools import product

import numpy as np
import pytest

from maxent_core.kit.units import Unit
from maxent_core.lessons.why import Derivation, Pebbles, Rolls
from maxent_core.lessons.why.pebbles import with_pile, written_ways
from maxent_core.maths.counting import log2_ways, roll, ways
from tests.lessons.demos import words

BRANDEIS = [0.05435, 0.07877, 0.11416, 0.16545, 0.23977, 0.34749]


@pytest.mark.parametrize(
    ("counts", "expected"),
    [
        ((0, 0, 10, 0, 0), 1),
        ((0, 1, 8, 1, 0), 90),
        ((0, 2, 6, 2, 0), 1260),
        ((1, 2, 4, 2, 1), 37800),
        ((2,) * 5, 113400),
    ],
)
def test_ten_pebbles_have_the_published_ways(counts, expected):
    assert ways(counts) == expected
    assert log2_ways(counts) == pytest.approx(math.log2(expected), abs=1e-12)
    assert Pebbles(pebbles=counts).view().readouts[1].value == f"{expected:,}"


def test_a_huge_count_is_written_as_a_power_of_ten():
    assert f"{math.comb(100, 50):.1e}" == "1.0e+29"
    assert written_ways([50, 50]) == "1.0 × 10²⁹"


def test_log_ways_rises_to_the_entropy():
    even = Pebbles(pebbles=(2,) * 5)
    assert even.per_pebble(1) < even.per_pebble(30) < even.per_pebble(1000) < math.log2(5)
    assert even.per_pebble(1000) == pytest.approx(math.log2(5), abs=0.003)


def test_moving_a_pile_keeps_ten_pebbles():
    for bucket, size in product(range(5), range(11)):
        piles = with_pile((0, 2, 6, 2, 0), bucket, size)["pebbles"]
        assert (sum(piles), piles[bucket], min(piles) >= 0) == (10, size, True)


def test_the_kept_runs_agree_with_a_list_of_every_run():
    fitting = np.array([run for run in product(range(1, 7), repeat=4) if sum(run) == 18])
    demo = Rolls(dice=4)
    assert demo.kept / 200_000 == pytest.approx(len(fitting) / 6**4, rel=0.03)
    assert demo.frequencies == pytest.approx(np.bincount(fitting.ravel())[1:] / fitting.size, abs=0.006)


def test_the_kept_frequencies_close_in_on_jaynes_die():
    gaps = [abs(Rolls(dice=dice).frequencies - BRANDEIS).max() for dice in (2, 4, 10)]
    assert gaps == sorted(gaps, reverse=True)
    assert gaps[-1] < 0.02


def test_a_seed_repeats_and_an_empty_result_is_explained():
    first, again, other = (roll([3], 1000, seed)[3].faces.tolist() for seed in (1, 1, 2))
    assert first == again != other
    assert "None of the 200,000 runs" in Rolls(dice=40, target=6).view().sentence


def test_the_derivation_holds_in_numbers():
    assert all(
        numbers.endswith(("= 0.0000", "≈ 0.0000")) for _, numbers in Derivation(step=3).view().tables[0].rows
    )
    assert "= 0.3475" in words(Derivation(step=4).view())
    slopes = [row[1].split("= ")[1] for row in Derivation(step=7).view().tables[0].rows]
    assert (slopes[0][0], slopes[1], float(slopes[2]) > 0) == ("−", "0.0000", True)
    ends = [row[1][-11:] for row in Derivation(step=8).view().tables[0].rows]
    assert ends == ["1.6136 nats", "2.3279 bits", "2.3279 bits"]  # the dual, then the entropy by two roads


@pytest.mark.parametrize(("dice", "target"), [(2, 4.5), (2, 3.5), (4, 2.0), (6, 5.8)])
def test_the_gap_after_endless_runs_is_that_of_every_possible_run(dice, target):
    demo = Rolls(dice=dice, target=target)
    runs = [run for run in product(range(1, 7), repeat=dice) if sum(run) == demo.total]
    exact = np.bincount(np.ravel(runs), minlength=7)[1:] / np.size(runs)
    assert f"would settle at {abs(exact - demo.maxent).max():.3f}." in demo.view().sentence


def test_a_gap_is_not_put_down_to_chance_when_every_kept_run_has_the_same_faces():
    demo = Rolls(dice=6, target=5.8)  # always five sixes and a five
    assert demo.view().sentence.count(f"{demo.gap:.3f}") == 2


def test_a_gap_from_a_handful_of_runs_is_put_down_to_luck():
    assert Rolls(dice=40).kept < 10
    assert "luck" in Rolls(dice=40).view().sentence
    assert "luck" not in Rolls(dice=2).view().sentence + Rolls(dice=6, target=5.8).view().sentence


@pytest.mark.parametrize(
    ("pebbles", "lead"),
    [
        ((1, 3, 2, 2, 2), "2.5"),  # 2! 6! / 4!²
        ((0, 4, 2, 2, 2), "70"),  # 8! / 4!²
        ((0, 2, 6, 2, 0), "3.5 × 10⁴"),  # 12! / 4!³ = 34,650
    ],
)
def test_the_lead_of_even_piles(pebbles, lead):
    assert f"about {lead} times as many" in Pebbles(pebbles=pebbles, times=2).view().sentence


def test_a_tiny_probability_is_not_written_as_zero():
    last = Derivation(step=4, mean=1.1).view().tables[0].rows[-1][1]
    assert last.endswith("= 5.6e−06")  # all but geometric: (10/11) × (1/11)⁵


def test_a_changed_number_of_dice_or_mean_is_announced():
    assert Rolls(dice=12).view().notices[0].endswith("The nearest to 12 is used: 10.")
    assert Rolls(dice=20, target=3.33).view().notices[0].endswith("67/20, or about 3.35.")
    assert Rolls(dice=10, target=3.3).view().notices == []


@pytest.mark.parametrize("step", range(2, 9))
def test_each_equals_sign_in_the_derivation_checks_on_a_calculator(step):
    rows = [
        row
        for mean in range(11, 60, 2)
        for row in Derivation(Unit.NATS, step=step, mean=mean / 10).view().tables[0].rows
    ]
    lines = [numbers.removesuffix(" nats").replace("−", "-").replace("×", "*") for _, numbers in rows]
    equations = [line.split(" = ") for line in lines if " = " in line]
    assert len(equations) > 20
    for sum_, result in equations:
        last_place = 10.0 ** Decimal(result).as_tuple().exponent
        assert abs(eval(sum_) - float(result)) <= 0.501 * last_place, sum_
