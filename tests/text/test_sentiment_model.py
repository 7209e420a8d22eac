import subprocess
import sys
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.special import softmax
from sklearn.linear_model import LogisticRegression

from maxent_core.course.sentiment import (
    GROUPS,
    NEGATIVE_TOTAL,
    POSITIVE_TOTAL,
    Features,
    builtin_sentiment,
    corpus,
    corpus_split,
    train_sentiment,
)
from maxent_core.errors import InputError
from maxent_core.text.tokens import words_of


def values(text, groups=GROUPS):
    features = Features.from_texts([text], groups)
    row = features.matrix([text]).toarray()[0]
    return {name: value for name, value in zip(features.names, row, strict=True) if value}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Don’t STOP, 'twas_fine", ["don't", "stop", "twas", "fine"]),
        ("Cafe\u0301 café", ["café", "café"]),
        ("यह बहुत अच्छी है।", ["यह", "बहुत", "अच्छी", "है"]),
        ("மிகவும் நல்லது", ["மிகவும்", "நல்லது"]),
        ("جَيِّد جدا", ["جَيِّد", "جدا"]),
        ("iPhone很好。", ["iphone", "很", "好"]),
        ("ดีมาก", ["ดี", "ม", "า", "ก"]),
        ("fine =) 👍 f(x)=(y)", ["fine", "=)", "👍", "f", "x", "y"]),
    ],
)
def test_words_in_any_script(text, words):
    assert [word for _, _, word, _ in words_of(text)] == words


@pytest.mark.parametrize(
    ("text", "negated"),
    [
        ("not one two three four", ["one", "two", "three"]),
        ("It isn’t good, just cheap", ["good"]),
        ("never fast but cheap", ["fast"]),
        ("no, good", []),
    ],
)
def test_the_reach_of_a_negation(text, negated):
    assert [word for _, _, word, governed in words_of(text) if governed] == negated


def test_each_group_of_features():
    text = "Great, great, not good"  # VADER rates "great" 3.1 and "good" 1.9
    assert values(text) == {"great": 1, "not good": 1, POSITIVE_TOTAL: 6.2, NEGATIVE_TOTAL: 1.9}
    assert values(text, ["words"]) == {"great": 1, "not": 1, "good": 1}
    assert values(text, ["negations"]) == {"not good": 1}
    assert values(text, ["lexicon"]) == {POSITIVE_TOTAL: pytest.approx(8.1)}
    assert values("很好 吃", ["words"]) == {"很": 1, "好": 1, "很好": 1, "吃": 1}


def test_beside_the_lexicon_a_negator_counts_only_if_it_turns_no_rating_round():
    assert "not" not in values("not very bad")
    assert values("never buy, good") == {"not": 1, "not buy": 1, "good": 1, POSITIVE_TOTAL: 1.9}
    assert values("never bad", ["words", "negations"]) == {"never": 1, "not bad": 1}


def test_a_plain_refusal_is_negative_and_a_negated_complaint_is_positive():
    refusals = ["Do not buy this", "I would not go back", "Would not order again", "It did not arrive"]
    assert set(builtin_sentiment().predict([*refusals, "Not for me", "Never again"])) == {"negative"}
    assert set(builtin_sentiment().predict(["Not bad", "No problems", "Never boring"])) == {"positive"}


def test_rare_features_can_be_left_out():
    features = Features.from_texts(["not good, odd odd", "not good"], min_count=2)
    assert features.names == ("not good", POSITIVE_TOTAL, NEGATIVE_TOTAL)
    assert features.groups == ("negations", "lexicon", "lexicon")


def test_the_built_in_model_agrees_with_scikit_learn():
    model, (texts, labels) = builtin_sentiment(), corpus()
    X = model.features.matrix(texts)
    peer = LogisticRegression(C=2, solver="newton-cg", tol=1e-12).fit(X, labels)
    assert model.classes == ("negative", "positive")
    assert model.predict_proba(texts) == pytest.approx(peer.predict_proba(X), abs=1e-6)


def test_the_lexicon_gives_weight_to_words_outside_the_training_set():
    model = train_sentiment(["good one", "bad one"], ["up", "down"])
    assert model.predict(["magnificent", "horrendous", "not magnificent"]) == ["up", "down", "down"]
    assert [piece.known for piece in model.explain("magnificent frabjous")] == [True, False, False]


PARTS = ["not", "good", "great", "but", "bad", "很好", "é", "=)", "<b>", "$", ",", " ", " ", "\n"]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PARTS) | st.text(max_size=3), max_size=25).map("".join))
def test_an_explanation_gives_back_the_text_and_its_scores(text):
    model = train_sentiment(["great, 很好 =)", "not good", "bad but good"], "abc")
    pieces = model.explain(text)
    assert "".join(piece.text for piece in pieces) == text
    scores = model.classifier.intercepts_ + sum(piece.scores for piece in pieces)
    assert scores == pytest.approx(model.scores([text])[0], abs=1e-12)
    assert softmax(scores) == pytest.approx(model.predict_proba([text])[0])


def test_with_no_features_the_model_gives_the_class_shares():
    model = train_sentiment(["a", "b", "c", "d"], "xxxy", groups=())
    assert model.predict_proba(["a"])[0] == pytest.approx([0.75, 0.25])


def test_the_split_holds_out_a_quarter_of_each_class():
    train_texts, train_labels, test_texts, test_labels = corpus_split()
    rows = zip(train_texts + test_texts, train_labels + test_labels, strict=True)
    assert sorted(rows) == sorted(zip(*corpus(), strict=True))
    assert Counter(test_labels) == {label: n // 4 for label, n in Counter(corpus()[1]).items()}


def test_progress_rises_from_0_to_1():
    told = []
    train_sentiment(*corpus(), progress=told.append)
    assert (told[0], told[-1]) == (0, 1)
    assert len(told) > 3
    assert told == sorted(told)


@pytest.mark.parametrize(
    ("texts", "labels", "groups", "message"),
    [
        ("good", "abcd", GROUPS, "list of texts"),
        (["good", None], "ab", GROUPS, "text 2"),
        (["good"], "ab", GROUPS, "one label"),
        (["good", "bad"], "aa", GROUPS, "two classes"),
        (["", "..."], "ab", GROUPS, "no words"),
        (["good", "bad"], "ab", ["verbs"], "groups"),
    ],
)
def test_unusable_input_is_explained(texts, labels, groups, message):
    with pytest.raises(InputError, match=message):
        train_sentiment(texts, labels, groups=groups)


def test_it_imports_without_pandas():
    code = "import sys, maxent_core.course.sentiment; sys.exit('pandas' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize("mark", "’‘´`ʼ′＇")
def test_any_apostrophe_negates(mark):
    assert values(f"wasn{mark}t good") == values("wasn't good")
    assert list(builtin_sentiment().predict([f"wasn{mark}t good"])) == ["negative"]


@pytest.mark.parametrize(
    ("label", "texts"),
    [("positive", ["🤩😀", "👍🏽", "❤️", "not bad 😀"]), ("negative", ["😡", "👎", "🤮", "not good 😞"])],
)
def test_emoji_carry_their_feeling(label, texts):
    assert set(builtin_sentiment().predict(texts)) == {label}
