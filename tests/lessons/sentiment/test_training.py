"""Why logistic regression is MaxEnt: the three demos against scikit-learn, SciPy and closed forms."""

import numpy as np
import pytest
from scipy import stats
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss

from maxent_core import MaxEntClassifier
from maxent_core.course.sentiment import GROUPS, L2, Features, corpus, corpus_split
from maxent_core.kit.units import Unit
from maxent_core.lessons.sentiment.feature_design import DESIGNS, Design, result
from maxent_core.lessons.sentiment.one_feature import OneFeature
from maxent_core.lessons.sentiment.penalty import Penalty
from maxent_core.lessons.sentiment.training import STEPS, WORDS, Training, run
from maxent_core.maths.gradient_ascent import inseparable_columns
from maxent_core.maths.paired_comparison import margin, sign_test
from maxent_core.text.tokens import words_of
from tests.lessons import demos


def readouts(demo):
    return [readout.value for readout in demo.view().readouts]


def design(groups):
    return Design(**{f"use_{group}": group in groups for group in GROUPS})


@pytest.fixture(scope="module")
def data():
    texts, labels = corpus()
    features = Features.from_texts(texts, groups=["words"])
    X = features.matrix(texts).toarray()[:, [features.names.index(word) for word in run().words]]
    return X, np.array(labels) == "positive"


@pytest.mark.parametrize(
    ("share", "weight", "bits", "said"),
    [
        (0.7, "0.847", "0.8813", "70% of reviews with “good”"),
        (0.3, "−0.847", "0.8813", "30% of reviews with “good”"),
        (0.5, "0.000", "1.0000", "changes nothing"),
        (1.0, "∞", "0.0000", "is positive, and no finite weight"),
        (0.0, "−∞", "0.0000", "is negative, and no finite weight"),
    ],
)
def test_one_feature(share, weight, bits, said):
    demo = OneFeature(share=share)
    assert readouts(demo) == [weight, f"{bits} bits", "1.0000 bits"]
    assert said in demo.view().sentence
    printed = demos.run(demo.snippet())
    assert f"with the word: {share:.3f}" in printed
    assert "without it: 0.500" in printed


def test_words_that_separate_the_classes_are_passed_over():
    # Word 0 is only ever positive. Words 2 and 3 each occur in both classes, but 2 minus 3 separates.
    rows = ["0000-", "0000+", "1000+", "0100+", "0100-", "0010+", "0001-", "0011+", "0011-"]
    X = np.array([[float(digit) for digit in row[:-1]] for row in rows])
    y = np.array([float(row[-1] == "+") for row in rows])
    assert inseparable_columns(X, y, range(4), 4) == [1, 2]


def test_the_last_step_is_the_fitted_classifier(data):
    X, y = data
    assert X.shape[1] == WORDS
    last = 1 / (1 + np.exp(-X @ run().weights[-1, :-1] - run().weights[-1, -1]))
    for model in [MaxEntClassifier(l2=0), LogisticRegression(C=1e12, tol=1e-10)]:
        assert last == pytest.approx(model.fit(X, y).predict_proba(X)[:, 1], abs=2e-5)
    assert run().observed.tolist() == [*X[y].sum(axis=0), y.sum()]
    entropy, loss, gap = readouts(Training(step=STEPS))
    assert entropy == loss
    assert gap == "0.00"


@pytest.mark.parametrize("step", [0, 1, 7, STEPS])
def test_entropy_and_loss_at_a_step(data, step):
    X, y = data
    p = 1 / (1 + np.exp(-X @ run().weights[step, :-1] - run().weights[step, -1]))
    entropy, loss = stats.bernoulli(p).entropy().mean(), log_loss(y, p)
    assert readouts(Training(step=step, unit=Unit.NATS))[:2] == [f"{entropy:.4f} nats", f"{loss:.4f} nats"]


def test_entropy_and_loss_read_the_same_wherever_the_task_calls_them_equal():
    reached = [demo for demo in (Training(step=k) for k in range(STEPS + 1)) if demo.tasks()[0].reached]
    assert reached
    assert all(readouts(demo)[0] == readouts(demo)[1] for demo in reached)


@pytest.mark.parametrize(
    ("kind", "strength", "said"),
    [
        ("l2", 0.1, "worse than always saying 50:50"),
        ("l2", 0.68, "a stronger penalty does better"),
        ("l2", 3.2, "close to its lowest"),
        ("l2", 100, "a weaker penalty does better"),
        ("l1", 100, "every sentence gets the same prediction"),
    ],
)
def test_a_penalty_is_judged_by_its_held_out_loss(kind, strength, said):
    view = Penalty(penalty=kind, penalty_strength=strength).view()
    assert said in view.sentence
    for chart in view.charts:  # the data table and its download read these
        assert chart.figure["data"][0]["x"][::21] == [0.032, 100]


def test_what_the_training_tasks_claim():
    r = run()
    assert (np.diff(r.loss) < 0).all()
    assert (r.entropy[1:] < r.entropy[0]).all()
    assert Training(step=0).gaps.max() > 1
    weighted_gaps = (r.weights * (r.observed - r.expected)).sum(axis=1) / r.sentences / np.log(2)
    assert r.entropy - r.loss == pytest.approx(weighted_gaps, abs=1e-12)


@pytest.mark.parametrize("groups", DESIGNS[1:])
def test_held_out_figures_match_scikit_learn(groups):
    train_texts, train_labels, texts, labels = corpus_split()
    features = Features.from_texts(train_texts, groups=groups)
    model = LogisticRegression(C=2 / L2, tol=1e-10, solver="newton-cg")
    model.fit(features.matrix(train_texts), train_labels)
    X = features.matrix(texts)
    loss = log_loss(labels, model.predict_proba(X)) / np.log(2)
    fitted = model.score(features.matrix(train_texts), train_labels)
    assert readouts(design(groups))[1:] == [
        f"{fitted:.1%}",
        f"{model.score(X, labels):.1%}",
        f"{loss:.3f} bits",
    ]


def test_what_the_lesson_says_about_words_alone():
    train_texts, _, texts, _ = corpus_split()
    words = result(("words",))
    assert words.training_accuracy > 0.98
    assert 0.5 < words.right.mean() < 0.57
    counts = Features.from_texts(train_texts, groups=["words"]).matrix(train_texts).sum(axis=0)
    assert len(counts) > len(train_texts)
    assert (counts == 1).mean() > 0.5
    negated = [any(word[3] for word in words_of(text)) for text in texts]
    assert words.right[negated].mean() < 0.5
    assert max(DESIGNS, key=lambda groups: result(groups).right.mean()) == ("negations", "lexicon")
    assert min(DESIGNS, key=lambda groups: result(groups).losses.mean()) == ("negations", "lexicon")


def test_no_features_predicts_the_training_shares():
    _, train_labels, _, labels = corpus_split()
    shares = [train_labels.count(label) / len(train_labels) for label in labels]
    assert result(()).losses == pytest.approx(-np.log2(shares))


@pytest.mark.parametrize("groups", DESIGNS)
def test_the_sentence_calls_luck_luck(groups):
    demo = design(groups)
    own, rival = result(groups), result(demo.rival)
    wins, disagreements = (own.right > rival.right).sum(), (own.right != rival.right).sum()
    accuracy, loss = demo.view().sentence.split("Its log loss")
    assert ("beyond" in accuracy) == (stats.binomtest(wins, disagreements).pvalue < 0.05)
    assert ("more" in accuracy) == (own.right.sum() > rival.right.sum())
    assert ("beyond" in loss) == (stats.ttest_rel(own.losses, rival.losses).pvalue < 0.05)
    assert ("lower" in loss) == (own.losses.sum() < rival.losses.sum())


def test_paired_tests():
    assert [sign_test(0, 0), sign_test(3, 3), sign_test(5, 0)] == pytest.approx([1, 1, 2 / 32])
    assert margin(np.array([1.0, 2.0, 3.0])) == pytest.approx(4.302653 / np.sqrt(3))
