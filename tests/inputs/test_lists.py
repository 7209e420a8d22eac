import pytest

from maxent_core import limits
from maxent_core.errors import InputError
from maxent_core.inputs import parse_counts, parse_numbers, parse_outcomes
from maxent_core.inputs.cells import split_link
from maxent_core.lessons.cross_entropy.forecast import read_chances


@pytest.mark.parametrize(
    "text",
    [
        "3246 3449  2897", "3246,3449,2897", "3246, 3449, 2897,", "3246;3449;2897", "3246\t3449\t2897\r\n",
        "3246\r\n3449\r\n2897\r\n\r\n", "[3246, 3449, 2897]", "[3246. 3449.\n 2897.]", "c(3246, 3449, 2897)",
        "np.array([3246, 3449, 2897])", "3246, 3449,\n2897", "3,246 3,449 2,897", "3,246\n3,449\n2,897",
        "3 246; 3 449; 2 897", "3\u202f246\n3\u202f449\n2\u202f897", "3246,\n3449,\n2897,",
    ],
)  # fmt: skip
def test_counts_are_read_however_they_were_pasted(text):
    assert parse_counts(text) == (3246, 3449, 2897)


@pytest.mark.parametrize(
    "text", ["0,5; 0,25", "0,5 0,25", "0,5\n0,25", "0.5,0.25", "1/2, 1 / 4", "50 % 25 %", "(.5 2.5e-1)"]
)
def test_weights_are_read(text):
    assert parse_numbers(text, "weights") == (0.5, 0.25)


def test_other_cells_settle_what_a_comma_means():
    assert parse_numbers("1,250 0,5") == (1.25, 0.5)
    assert parse_numbers("1,250 2,000.5") == (1250, 2000.5)
    with pytest.raises(InputError, match=r"Entry 1 of the weights: .*1250 or 1\.25"):
        parse_numbers("1,250 2,500", "weights")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *[(text, "more than one column") for text in ["1 30\n2 40", "1\t30\n2\t40", "1;30\n2;40"]],
        *[(text, "more than one column") for text in ["1,246\n2,449", "1, 30\n2, 40", "1 2 3\n30 40 50"]],
        *[(text, "more than one column") for text in ["1;30;\n2;40;", "1, 30,\n2, 40,", "1,30,\n2,40,"]],
        ("3,246, 3,449", "which commas"),
        ("1,000,2,000", "part of a longer number"),
        ("1.000 2.000", "unclear as a count"),
        ("3\t\t4", "Entry 2 of the counts is empty"),
        ("count\n3\n4", "Entry 1 of the counts: “count” is not a number"),
        ("1: 30, 2: 40", "not a single number"),
        ("3 -4", "“-4” is not"),
        ("3 4.5", "“4.5” is not"),
        ("0 0", "all zero"),
        ("7", "at least two"),
        ("[]", "No counts"),
        ("1 1e300", "at most"),
        ("1 " * (limits.OUTCOMES + 1), f"at most {limits.OUTCOMES} counts"),
        ("1 " * limits.LIST_CHARACTERS, "characters"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_counts_are_refused_with_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_counts(text)


@pytest.mark.parametrize(
    ("text", "outcomes"),
    [
        *[(text, range(1, 7)) for text in ["1..6", "1-6", "1 – 6", "1 to 6", "1…6", "1, 2, ..., 6"]],
        ("0..1 step 0.1", [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1]),
        ("0..1 step 1/3", [0, 1 / 3, 2 / 3, 1]),
        ("1e-9..3e-9 by 1e-9", [1e-9, 2e-9, 3e-9]),
        ("1..6 step 2", [1, 3, 5]),
        ("1990..2020", range(1990, 2021)),
        ("−2..2", range(-2, 3)),
        ("-3--1", [-3, -2, -1]),
        ("-3 -1", [-3, -1]),
        ("0,1", [0, 1]),
        ("{5, 1, 2.5}", [5, 1, 2.5]),
        (f"1..{limits.OUTCOMES}", range(1, limits.OUTCOMES + 1)),
    ],
)
def test_outcomes_are_read(text, outcomes):
    assert parse_outcomes(text) == tuple(outcomes)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1 2 2", "2 appears 2 times"),
        ("3..3", "at least two"),
        ("6..1", "smaller number"),
        ("0..1 step 0", "greater than zero"),
        (f"0..{limits.OUTCOMES}", "more than"),
        ("0..1e300 step 1e-300", "more than"),
        ("1-3, 2", "2 appears 2 times"),
        ("heads tails", "not a number"),
    ],
)
def test_bad_outcomes_are_refused_with_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_outcomes(text)


@pytest.mark.parametrize(
    ("text", "place"),
    [("3\n\n4\n5", 2), ("3\r\n4\r\n \r\n5\r\n", 3), ("\n3\n4", 1), ("\t3\t4", 1), ("3;;4", 2), ("3,4,,5", 3)],
)
def test_a_blank_cell_is_named_and_not_dropped(text, place):
    with pytest.raises(InputError, match=f"Entry {place} of the counts is empty"):
        parse_counts(text)


@pytest.mark.parametrize(
    "text",
    [
        "1½ 6", "1 1/2; 3!", "1 1/2\n6", "[1,5; 6]", "3 ÷ 2, C(4, 2)", "1.5 4 choose 2", "(3/2, C(4,2))",
        "(1 + 1/2), (2 × 3)", "log₄ 8  log_2 64", "= [150% √ 36]", "≈ 1.5, ≈ 6",
    ],
)  # fmt: skip
def test_an_entry_can_be_any_number(text):
    assert parse_numbers(text) == pytest.approx((1.5, 6))


def test_a_space_between_plain_numbers_separates():
    assert parse_numbers("1 1/2") == (1, 0.5)


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("2,2,2", ["2", "2", "2"]),
        ("0,5", ["0", "5"]),
        ("[0,5; 1]", ["0,5", "1"]),
        ("C(4,2),1", ["C(4,2)", "1"]),
    ],
)
def test_commas_separate_in_a_link(text, cells):
    assert split_link(text) == cells


@pytest.mark.parametrize("text", ["[0.4; 0.3; 0.2; 0.1]", "0,4 0,3 0,2 0,1", "4,3,2,1", "0.4,0.3 0.2,0.1"])
def test_a_belief_is_read_like_any_list(text):
    assert read_chances(text) == (0.4, 0.3, 0.2, 0.1)


@pytest.mark.parametrize("text", ["[0.5; 0.5]", "0,5 0,5"])
def test_a_belief_of_two_numbers_is_not_taken_for_four(text):
    with pytest.raises(InputError, match="read as 2 numbers"):
        read_chances(text)


def test_the_size_expected_settles_commas_but_never_breaks_up_a_probability():
    assert parse_numbers("4,3, 2, 1", size=4) == (4, 3, 2, 1)
    with pytest.raises(InputError, match="one number or two"):
        parse_numbers("0,5, 0,5", size=4)
