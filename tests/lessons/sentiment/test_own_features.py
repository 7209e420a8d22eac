"""Written features and model selection, against scikit-learn, SciPy and plain searches of the reviews."""

import re
from itertools import combinations

import numpy as np
import pytest
from scipy import stats
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss

from maxent_core.course.sentiment import Features, corpus_split, read_features
from maxent_core.errors import InputError
from maxent_core.lessons.sentiment import model_selection
from maxent_core.lessons.sentiment.feature_trial import trial
from maxent_core.lessons.sentiment.own_features import NEGATED, OwnFeatures
from maxent_core.lessons.sentiment.story_model_selection import HELD_OUT, TEST, TRAINING, Commit, best, loss
from maxent_core.lessons.sentiment.story_own_features import MISTAKES
from tests.lessons.demos import run


@pytest.mark.parametrize(
    ("line", "has", "lacks"),
    [
        ("Good", "So GOOD.", "Goodness me"),
        ("don’t", "I don't care", "I do"),
        ("waste  of money", "A waste of money!", "A waste, of money"),
        ("un-", "Unusable", "A fun un"),
        ("-less", "It is useless.", "Less lesson"),
        ("very un-", "very unkind", "unkind, very"),
        ("well-made", "A well-made pan", "well made"),
        ("ends with !", "Wow! ", "Wow! No."),
        ("Ends with “well”", "It ends well.", "Well, no"),
        ("ends with -ly", "It ends badly.", "Sadly not"),
        ("starts with not a", "“Not a hit”", "It is not a hit"),
        ("starts without", "It starts without fuss", "Out we go"),
        ("contains ?", "Why? No.", "Why"),
        ("after a negation", "It isn't fun", "Fun? No."),
        ("good after a negation", "Not very good", "Not cheap, but good"),
        ("un- after negation", "never unkind", "unkind, never"),
        ('"after a negation"', "Soon after a negation", "not good"),
        ("好", "很好看", "不行"),
    ],
)
def test_a_line_means_what_it_says(line, has, lacks):
    [feature] = read_features([line])
    assert (feature(has), feature(lacks), feature("")) == (True, False, False)


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("good\n\n^un.*", "Line 3: “^” cannot be read"),
        ("starts with", "Line 1: Say what the review starts with"),
        ("-ish-", "one end only"),
        ('""', "no word or mark"),
        ("! after a negation", "Only a word"),
        ("good\ncontains GOOD", "Line 2 is the same feature as line 1"),
        ("a" * 61, "61 characters, and the limit is 60"),
        ("\n".join("abcdefghijklm"), "13 features, and the limit is 12"),
    ],
)
def test_a_line_that_cannot_be_read_is_explained(written, message):
    demo = OwnFeatures(my_features=written)
    assert message in demo.safe_view().problem
    assert not any(task.reached for task in demo.tasks())


def test_a_string_is_not_read_letter_by_letter():
    with pytest.raises(InputError, match="a list"):
        read_features("un-")


def test_a_trial_agrees_with_scikit_learn_and_scipy():
    patterns = {"un-": r"\bun\w", "-less": r"\wless\b", "but": r"\bbut\b", "not bad": r"\bnot bad\b"}
    train, labels, held, held_labels = corpus_split()
    X, held_X = (
        np.hstack(
            [
                [[bool(re.search(pattern, text.lower())) for pattern in patterns.values()] for text in texts],
                Features.from_texts(train, ["lexicon"]).matrix(texts).toarray(),
            ]
        )
        for texts in (train, held)
    )
    # Two mirrored weights with l2 = 1 cost as much as their gap does with C = 2.
    model, base = (LogisticRegression(C=2, tol=1e-10).fit(X[:, k:], labels) for k in (0, 4))
    changes = 1.0 * (model.predict(held_X) == held_labels) - (base.predict(held_X[:, 4:]) == held_labels)
    own = trial(*patterns)
    assert 2 * own.weights == pytest.approx(model.coef_[0, :4], abs=1e-4)
    assert own.expected == pytest.approx(X[:, :4].T @ model.predict_proba(X)[:, 1], abs=1e-3)
    assert own.observed - own.expected == pytest.approx(own.weights, abs=1e-5)
    assert own.changes.tolist() == changes.tolist()
    assert own.margin == pytest.approx(
        stats.ttest_1samp(changes, 0).confidence_interval().high - changes.mean()
    )
    assert own.luck == pytest.approx(stats.binomtest(int(sum(changes > 0)), int(sum(changes != 0))).pvalue)


@pytest.mark.parametrize("written", ["", "un-\n'don't'\nends with !\nbad after a negation"])
def test_the_python_prints_what_the_page_shows(written):
    demo = OwnFeatures(my_features=written)
    view = demo.view()
    rows = view.tables[0].rows if written else []
    assert run(demo.snippet()).splitlines() == [
        f"lexicon alone: {view.readouts[0].value}",
        f"with your features: {view.readouts[1].value}",
        *(
            f"{line}: weight {weight.lstrip('+').replace('−', '-')}, observed {observed}, expected {expected}"
            for line, weight, _, observed, expected in rows
        ),
    ]


def test_what_the_tasks_and_the_story_say_of_the_reviews():
    base, but, bad, both = trial().training, trial("but"), trial(NEGATED[1]), trial(*NEGATED)
    assert set(MISTAKES) <= {base.reviews.texts[k] for k in base.mistakes}
    assert trial("splendid").weights.tolist() == [0]
    assert "No training review" in OwnFeatures(my_features="splendid").view().notices[0]
    assert but.weights[0] < -0.5
    assert but.mended < but.broken
    assert both.weights[1] > 0
    assert (bad.broken, both.broken) == (0, 0)  # the story's picture has no mark for a broken review
    assert both.luck < 0.05 < bad.luck


def test_the_three_samples_share_no_review():
    assert not any(set(a.texts) & set(b.texts) for a, b in combinations(model_selection.samples(), 2))


@pytest.mark.parametrize("size", [2, 16, 256])
def test_each_loss_agrees_with_scikit_learn(size):
    features, samples = Features(model_selection.ranked_features()[:size]), model_selection.samples()
    model = LogisticRegression(C=2 / model_selection.STRENGTH, solver="newton-cholesky", tol=1e-10)
    model.fit(features.matrix(samples[0].texts), samples[0].labels)
    nats = [log_loss(labels, model.predict_proba(features.matrix(texts))) for texts, labels in samples]
    assert [loss(size, k) * np.log(2) for k in range(3)] == pytest.approx(nats, abs=1e-4)


def test_what_the_story_says_of_the_curves():
    sizes, chosen = model_selection.SIZES, best(HELD_OUT)
    assert (np.diff([loss(size, TRAINING) for size in sizes]) < 0).all()
    assert loss(sizes[-1], HELD_OUT) > 1
    assert best(TEST) == chosen
    assert loss(sizes[-1], TEST) > loss(chosen, TEST) > loss(chosen, HELD_OUT)
    assert loss(sizes[-1], TEST) < loss(sizes[-1], HELD_OUT)
    gap = model_selection.losses()[2].held_out - model_selection.losses()[chosen].held_out
    assert stats.ttest_1samp(gap, 0).pvalue > 0.05


def test_the_test_set_stays_shut_until_a_model_is_picked():
    assert not Commit(opened=True).view().readouts
    picked = Commit().after("pick.4", "")
    assert not picked.view().readouts
    opened = picked.after("opened", "")
    assert opened.view().readouts[-1].label == "Test loss"
    assert opened.control("pick.8").disabled


@pytest.mark.parametrize(
    ("typed", "meant"), [("n't", "-n't"), ("n’t", "-n't"), ("ing", "-ing"), ("un", "un-"), ("ly-", "-ly")]
)
def test_a_part_of_a_word_is_pointed_to_the_way_to_write_it(typed, meant):
    (notice,) = OwnFeatures(my_features=typed).view().notices
    assert f"“{meant}” for a word that" in notice
    assert OwnFeatures(my_features=meant).result.training.values.any()
