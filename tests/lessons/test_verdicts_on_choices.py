"""The step after a guess says what was right or wrong with that very guess."""

import pytest

from maxent_core.lessons.deep_learning.story import WORDS, Scores
from maxent_core.lessons.joint.story import Hearing
from maxent_core.lessons.splits.story_gain import Gains


@pytest.mark.parametrize(
    ("scene", "said"),
    [
        (Hearing(guess="easier"), "true only after “sun”"),
        (Hearing(guess="same"), "the odds have moved"),
        (Hearing(guess="harder"), "You were right"),
        (Gains(guess="collar"), "its pure child is too small"),
        (Gains(guess="ball"), "gains 0.00 bits, because both children are as mixed"),
        (Gains(guess="big"), "You chose the best"),
        (Scores(guess=WORDS[0]), "You and the model agree"),
        (Scores(guess=WORDS[2]), "ranks it number 3"),
    ],
)
def test_each_guess_has_its_own_reply(scene, said):
    assert said in scene.view().sentence
