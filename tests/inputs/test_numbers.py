import math

import pytest

from maxent_core.errors import InputError
from maxent_core.inputs import parse_number


@pytest.mark.parametrize(
    ("text", "value"),
    [
        (" 0.971 ", 0.971), ("0,971", 0.971), ("2,5", 2.5), (".5", 0.5), ("3/5", 0.6), ("½", 0.5),
        ("log2(6)", math.log2(6)), ("−1", -1), ("1e-3", 0.001), ("1,5E-3", 0.0015), ("35%", 0.35),
        ("1,1 %", 0.011), ("1,234,567", 1234567), ("1,234.5", 1234.5), ("1.234,5", 1234.5), ("1 260", 1260),
    ],
)  # fmt: skip
def test_a_number_is_read(text, value):
    assert parse_number(text) == value


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Type a number"),
        ("1,585", "1585 or 1.585"),
        *[(text, r"4\.5 or.* 4\.\.5") for text in ["[4,5]", "(4,5)", "[4,5)"]],
        *[(text, "not a number") for text in ["nan", "inf", "1e999", "2x", "1 2", "1=1", "1.2.3", "%"]],
        *[(text, "no finite value") for text in ["1/0", "log(0)", "9^9^9^9"]],
        ("1" * 500, "characters"),
    ],
)
def test_anything_else_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_number(text)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *[(text, 2.584962500721156) for text in ["log_2(6)", "log₂6", "log₂ 6", "log_2 6", "log_{2}(6)"]],
        *[(text, 6) for text in ["C(4,2)", "c(4, 2)", "4 choose 2", "4C2", "nCr(4,2)", "3!"]],
        *[(text, 6) for text in ["4!/(2!·2!)", "4!/(2!2!)"]],
        *[(text, 1.5) for text in ["1 1/2", "1½", "1 ½", "= 3 ÷ 2", "≈1,5", "3 × 0,5", "3·½", "150%"]],
        *[(text, 0.001) for text in ["1e-3", "10^-3", "10⁻³", "1×10^−3"]],
        *[(text, 2) for text in ["√4", "4^½", "1/½", "log₃9", "log3(9)", "log₁₀100", "log_e(e²)"]],
        ("-1 1/2", -1.5), ("−1½", -1.5), ("ln 2", 0.6931471805599453), ("log(2)", 0.6931471805599453),
        ("log2(0,5)", -1), ("log2 ½", -1), ("2C(4,2)", 12), ("(4 choose 2)/16", 0.375), ("2^3!", 64),
        ("10!/(5!·3!·2!)", 2520), ("C(52,5)", 2598960), ("C(2,3)", 0), ("(2+2)!", 24), ("max(1,5)", 5),
    ],
)  # fmt: skip
def test_what_students_write_is_read(text, value):
    assert parse_number(text) == pytest.approx(value, rel=1e-14)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("lg(6)", "log2 or log10"), ("log(8,2)", r"log2\(8\) or ln\(8.2\)"),
        ("2*1,234", "2 × 1234 or 2 × 1.234"),
        ("5!!", "double factorial"), ("2+2 choose 2", "unclear"), ("1/2pi", "unclear"),
        ("(1/0)!", "no value"), ("log₂3/4", r"log2\(3\)/4 or log2\(3/4\)"), ("log2,2", "not a number"),
        *[(text, "too large") for text in ["171!", "1e300!", "(99!)!", "C(1e300,1e299)", "C(2000,1000)"]],
        *[(text, "whole numbers") for text in ["2.5!", "(-1)!", "C(4,0.5)"]],
        *[(text, "not a number") for text in ["1/2 1/2", "1 3/2", "½ ½", "1_00"]],
    ],
)  # fmt: skip
def test_doubt_and_excess_are_named(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_number(text)
