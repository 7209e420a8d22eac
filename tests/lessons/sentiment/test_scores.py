"""The opening demos of the sentiment lesson, against the library's own predictions."""

import math
import re
from itertools import combinations

import pytest

from maxent_core.course.sentiment import builtin_sentiment, corpus, train_sentiment
from maxent_core.kit.demo.link import read_link
from maxent_core.lessons.sentiment.phrase_model import PHRASES, WEIGHTS
from maxent_core.lessons.sentiment.sentence import Sentence
from maxent_core.lessons.sentiment.toggles import Toggles
from tests.lessons.demos import named_trace


def drawn(view, name, coordinate="y"):
    return next(trace for trace in view.charts[0].figure["data"] if trace["name"] == name)[coordinate]


def positive(text):
    return builtin_sentiment().predict_proba([text])[0, 1]


@pytest.fixture(scope="module")
def word_model():
    return train_sentiment(*corpus(), groups=("words", "negations"))


def test_each_phrase_favours_the_class_that_it_means():
    rows = {row[0]: row[2:] for row in Toggles().view().tables[0].rows}
    assert [rows[phrase][1][0] for phrase in PHRASES] == ["+", "+", "−", "−", "−"]
    assert all(against[1:] == towards[1:] and against != towards for against, towards in rows.values())


def test_equal_weights_are_as_good_as_switching_the_word_off():
    equal = Toggles(phrases=("great", "boring"), weights=(("great.negative", 1.5), ("great.positive", 1.5)))
    assert equal.view().readouts == Toggles(phrases=("boring",)).view().readouts


def test_every_set_of_switches_matches_the_library(word_model):
    for size in range(len(PHRASES) + 1):
        for phrases in combinations(PHRASES, size):
            view, text = Toggles(phrases=phrases).view(), "; ".join(phrases)
            assert drawn(view, "Positive", "x") == pytest.approx(
                word_model.predict_proba([text])[:, 1], abs=1e-6
            )
            assert view.readouts[2].value.lower() == word_model.predict([text])[0]


def test_scores_set_by_hand_give_the_textbook_answer():
    demo = Toggles(phrases=()).after("intercept.positive", "1.6").after("intercept.negative", "-0.6")
    assert [readout.value for readout in demo.view().readouts] == ["10.0%", "90.0%", "Positive"]
    assert "≈ 9.03 times" in demo.view().sentence  # exp(2.2)
    assert demo.after("trained", "") == Toggles(phrases=())


def test_the_working_holds_as_written_at_the_largest_weights():
    lowest = tuple(sorted((key, -2.0) for key in WEIGHTS))
    assert "Z ≈ 0.000001663:" in Toggles(phrases=PHRASES, weights=lowest).view().working[-1]  # 2 exp(−14)
    view = Toggles(phrases=PHRASES, weights=(("good.positive", 2.0), ("great.negative", -2.0))).view()
    claims = re.findall(r"exp\(([−\d.]+)\) ≈ (\d[\d.]*)", " ".join([view.sentence, *view.working]))
    assert len(claims) == 3
    for exponent, power in claims:
        digits = max(len(power.replace(".", "").lstrip("0")), 3)
        assert float(power) == float(f"{math.exp(float(exponent.replace('−', '-'))):.{digits}g}")


@pytest.mark.parametrize("phrases", [(), ("great", "good", "boring"), ("not good",), PHRASES])
def test_the_division_gives_the_result_that_is_shown(phrases, word_model):
    divisions = re.findall(r"([\d.]+) ÷ ([\d.]+) ≈ ([\d.]+)", Toggles(phrases=phrases).view().working[-1])
    for (power, z, share), p in zip(
        divisions, word_model.predict_proba(["; ".join(phrases)])[0], strict=True
    ):
        assert f"{100 * float(power) / float(z):.1f}" == share == f"{100 * p:.1f}"


def test_a_negated_word_is_not_credited_as_the_plain_word():
    assert "from “bad” after a negation." in Sentence(review="Not bad").view().sentence
    assert "from “bad”." in Sentence(review="So bad").view().sentence


def test_equal_scores_are_a_tie():
    view = Toggles(phrases=()).after("intercept.positive", "1").after("intercept.negative", "1").view()
    assert [readout.value for readout in view.readouts] == ["50.0%", "50.0%", "A tie"]


def test_a_link_with_an_unknown_feature_or_a_wild_weight_is_refused():
    for name, written in [
        ("phrases", "grand"),
        ("weights", "grand.positive:1"),
        ("weights", "not.positive:9"),
    ]:
        assert name in read_link(Toggles, {name: written})[1]


@pytest.mark.parametrize(
    "review",
    ["", "?!", "Not good, good, good.", "<b>great</b> **bad** $5 $x$", "很好 👍", "awful " * 300, "x" * 2000],
    ids=range(7),
)
def test_the_words_rejoin_and_the_waterfall_ends_at_the_librarys_log_odds(review):
    view = Sentence(review=review).view()
    negative, score = builtin_sentiment().scores([review])[0]
    steps = [*drawn(view, "Towards negative", "x"), *drawn(view, "Towards positive", "x")]
    assert "".join(word.text for word in view.words) == review
    assert math.fsum(steps) == pytest.approx(score - negative, abs=0.01)
    assert drawn(view, "Sum", "x") == pytest.approx([score - negative], abs=1e-5)
    assert view.working[0].endswith(f"{positive(review):.4f}")


def test_words_carry_a_sign_or_a_question_mark():
    marks = [word.mark[:1] for word in Sentence(review="great frabjous terrible").view().words]
    assert marks == ["+", "", "?", "", "−"]


def test_a_negator_with_no_weight_is_not_said_to_add_nothing():
    demo = Sentence(review="barely good")
    assert demo.p[1] < 0.5 < Sentence(review="good").p[1]
    assert demo.view().words[0].mark == "not"
    assert "marked “?”" not in demo.view().sentence


def test_the_model_is_fooled_only_when_it_contradicts_the_writer():
    reached = [
        Sentence(review="Great, wonderful!", meant=meant).tasks()[0].reached
        for meant in ("unsaid", "positive", "negative")
    ]
    assert reached == [False, False, True]


def test_each_step_of_the_waterfall_starts_where_the_last_one_ended():
    sides = (named_trace(Sentence(), f"Towards {name}") for name in ("negative", "positive"))
    rows = sorted(row for side in sides for row in zip(side["y"], side["base"], side["x"], strict=True))
    ends = [start + step for _, start, step in rows]
    assert [*(start for _, start, _ in rows), *named_trace(Sentence(), "Sum")["x"]] == pytest.approx(
        [0, *ends], abs=1e-4
    )
