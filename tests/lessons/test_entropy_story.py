import pytest

from maxent_core.lessons.entropy.game_scenes import Plan


@pytest.mark.parametrize(
    ("asked", "said"),
    [  # the first card is a dog, from four cats, two dogs, a bird and a fish
        ("cd", "Every question in that round was a toss-up."),
        ("cu", "Every question in that round was a toss-up."),
        ("cbd", "But then “A bird?” splits the cards 1 to 3"),
        ("uc", "splits the cards 6 to 2, so at best it averages 2 questions, against 1.75."),
        ("d", "splits the cards 2 to 6, so at best it averages 2 questions"),
    ],
)
def test_the_verdict_finds_the_first_question_that_was_no_toss_up(asked, said):
    assert said in Plan(guess=asked).view().sentence
