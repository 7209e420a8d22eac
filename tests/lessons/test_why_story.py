import re

import numpy as np
import pytest
from scipy.stats import multinomial

from maxent_core.lessons.why.story import RIVALS, TILT, Agreement, Sieve, fitting, runs
from maxent_core.lessons.why.story_pebbles import BETS, THROWS, Approach, ByHand, Throwing, wins
from tests.lessons.test_why import BRANDEIS


@pytest.mark.parametrize("bet", BETS)
def test_each_bet_wins_about_as_often_as_it_should(bet):
    expected = THROWS * multinomial.pmf(BETS[bet], 10, [0.2] * 5)
    assert abs(wins(bet)[-1] - expected) < 3 * np.sqrt(expected)


def test_the_ways_listed_by_hand_are_a_row_of_pascals_triangle():
    assert "[1, 4, 6, 4, 1]" in ByHand().view().drawing.description


def test_even_piles_lead_by_the_published_ratio():
    assert "about 3 times" in Approach(pebbles=10).view().sentence  # 113,400 / 37,800


def test_every_rival_fits_and_the_tilt_is_jaynes_die_in_whole_dice():
    for counts in (TILT, *RIVALS.values()):
        assert (sum(counts), np.dot(counts, range(1, 7))) == (100, 450)
    assert np.array(TILT) / 100 == pytest.approx(BRANDEIS, abs=0.01)


def test_the_kept_dice_pile_up_near_jaynes_die():
    kept = runs()[fitting()]
    assert np.bincount(kept.ravel())[1:] / kept.size == pytest.approx(BRANDEIS, abs=0.025)
    assert Sieve().view().readouts[0].value.startswith(f"{len(kept)} of")
    assert "equal chances" in Agreement(mean=3.5).view().sentence


@pytest.mark.parametrize(
    ("bet", "verdict"),
    [("Heap", "far too peaked"), ("Mound", "is too peaked"), ("Even", "best bet"), ("Ragged", "less even")],
)
def test_the_verdict_gives_the_bets_own_score_and_says_why(bet, verdict):
    said = Throwing(guess=bet).view().sentence
    assert re.search(rf"your bet, {bet}, (has won )?{wins(bet)[-1]} time", said)
    assert verdict in said
    assert verdict not in Throwing(guess=bet, thrown=100).view().sentence
