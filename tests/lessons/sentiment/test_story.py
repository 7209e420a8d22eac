"""The story's numbers, against scikit-learn and SciPy."""

import pytest
from scipy.optimize import brentq
from scipy.special import expit, softmax
from scipy.stats import bernoulli
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from maxent_core.course.sentiment import corpus
from maxent_core.lessons.sentiment import story_one_word as one
from maxent_core.lessons.sentiment.story import WEIGHTS, WORDS, Judge, Reading
from maxent_core.lessons.sentiment.story_training import RARE, Counts, Meeting, rare_weights
from maxent_core.lessons.sentiment.training import run


def test_the_review_gets_logistic_regressions_chance():
    (texts, labels), words = corpus(), CountVectorizer(vocabulary=run().words, binary=True)
    peer = LogisticRegression(C=1e12, tol=1e-10).fit(words.transform(texts), labels)
    assert Reading().score == pytest.approx(
        peer.decision_function(words.transform([" ".join(WORDS)]))[0], abs=2e-3
    )


def test_what_the_words_say_about_the_counts():
    assert (one.tally("great"), one.tally(RARE), one.tally("of")) == ((44, 30), (6, 6), (32, 9))
    assert WEIGHTS["of"] < 0
    assert Counts().met
    assert len({readout.value for readout in Meeting().view().readouts}) == 1


def test_the_conditional_entropy_peaks_at_a_half():
    bits = {rest: one.OneCount(chance=68, rest=rest).conditional_entropy for rest in range(0, 101, 5)}
    assert max(bits, key=bits.get) == 50
    assert bits[50] == pytest.approx((44 * bernoulli.entropy(0.68) / bernoulli.entropy(0.5) + 576) / 620)


def test_adding_to_both_scores_leaves_the_chance():
    assert f"≈ {softmax([2.76, 2])[0]:.0%}." in one.Scores(shift=2).view().sentence
    assert "2.14 ÷ (2.14 + 1.00) ≈ 68%" in one.Scores().view().sentence


@pytest.mark.parametrize("strength", [0.1, 1, 2])
def test_a_penalised_weight_settles_where_the_miss_is_strength_times_weight(strength):
    assert rare_weights(strength)[-1] == pytest.approx(brentq(lambda w: 6 * expit(-w) - strength * w, 0, 9))


def test_a_verdict_replaces_the_last_and_the_marks_stay():
    guess = Judge().after("negative", "").after("waste", "").after("positive", "").guess
    assert Reading(guess=guess).view().sentence == (
        f"The model is {expit(-Reading().score):.0%} sure of negative, where you said positive. "
        "Its strongest word is “waste”, which you marked too."
    )
