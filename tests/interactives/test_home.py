import pytest

from maxent_core.interactives.home import Ratings


@pytest.mark.parametrize(
    ("average", "rival", "words"),
    [
        (3.0, False, "no reason to favour any rating"),
        (3.0, True, "claims that 4 of the ratings never happen"),
        (3.8, True, "claims that 3 of the ratings never happen"),
        (5.0, True, "every rating must be 5"),
        (2.0, False, "towards the low ratings"),
    ],
)
def test_the_sentence_describes_what_is_drawn(average, rival, words):
    assert words in Ratings(average=average, rival=rival).view().sentence
