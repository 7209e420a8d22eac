import math

import pytest

from maxent_core.errors import InputError
from maxent_core.questions import Mistake, Number, Verdict
from maxent_core.questions.kinds.number import NEAR_MISS
from tests.quiz.marks import mark

LABELS = 0.9709505944546686  # dog, dog, cat, cat, dog


def question(answer, unit="bits", places=3, mistakes=()):
    return Number("How much?", answer, unit, places, mistakes=mistakes)


@pytest.mark.parametrize(
    ("answer", "typed"),
    [
        *(
            (LABELS, typed)
            for typed in ["0.971", "0,971", ".971", " 0.971 bits ", "0.971bit", "0.97095 Bits"]
        ),
        (0.6, "3/5"),
        (0.6, "60%"),
        (math.log2(6), "log2(6)"),
        (math.log2(6), "log2(6) bits"),
        (math.log2(6), "2,585"),
        (-math.log2(6), "−2,585 bits"),
        (0.24675, ".246"),
        (0.24675, ".247"),
    ],
)
def test_each_way_of_writing_the_answer_passes(answer, typed):
    assert mark(question(answer), typed) == Verdict(True, "")


@pytest.mark.parametrize(
    ("answer", "typed"), [(0.24675, ".245"), (0.24675, ".248"), (1.75, "1.751"), (1.75, "1.749")]
)
def test_a_near_miss_fails_with_advice_on_rounding(answer, typed):
    assert mark(question(answer), typed) == Verdict(False, NEAR_MISS)


def test_an_unexplained_miss_gets_no_invented_diagnosis():
    assert mark(question(0.24675), ".26") == Verdict(False, "")


def test_a_comma_in_a_count_marks_thousands():
    ways = question(1260, "", 0)
    assert mark(ways, "1,260").right
    assert not mark(ways, "1261").right


@pytest.mark.parametrize("typed", ["0.673", "0.673 nats", "0.673 bits"])
def test_a_known_mistake_is_named(typed):
    asked = question(LABELS, mistakes=(Mistake(-LABELS, "Sign."), Mistake(LABELS * math.log(2), "Nats.")))
    assert mark(asked, typed) == Verdict(False, "Nats.")


def test_the_right_number_in_the_wrong_unit_fails():
    assert mark(question(LABELS), "0.971 nats") == Verdict(False, "The question asks for bits, not nats.")


def test_a_plain_number_takes_no_unit():
    with pytest.raises(InputError, match="Leave the unit out"):
        mark(question(0.5, ""), "0.5 bits")


@pytest.mark.parametrize(
    "typed", ["", " ", "bits", "about one", "1/0", "nan", "x", "0.9.7", "1 < 2", "9" * 5000]
)
def test_unreadable_input_is_refused_and_not_marked(typed):
    with pytest.raises(InputError):
        mark(question(LABELS), typed)


def test_a_mistake_that_could_pass_for_the_answer_or_another_mistake_is_dropped():
    mistakes = (Mistake(1.0015, "Too near."), Mistake(2, "First."), Mistake(2.0005, "Second."))
    assert [mistake.why for mistake in question(1, mistakes=mistakes).mistakes] == ["First."]


@pytest.mark.parametrize("typed", ["log_2(6)", "log₂6 bits", "log(6)/log(2)", "≈ 2,585"])
def test_a_logarithm_whose_base_is_clear_passes(typed):
    assert mark(question(math.log2(6)), typed).right


@pytest.mark.parametrize(("typed", "bases"), [("log(6)", "log2 or ln"), ("lg(6)", "log2 or log10")])
def test_a_base_in_doubt_is_asked_about(typed, bases):
    with pytest.raises(InputError, match=bases):
        mark(question(math.log2(6)), typed)


def test_log_is_natural_in_nats():
    assert mark(question(math.log(6), "nats"), "log(6)").right
