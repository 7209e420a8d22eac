import math
import pickle

import numpy as np
import pytest

from maxent_core import limits
from maxent_core.errors import InputError
from maxent_core.inputs import parse_formula

# text, x, value, pretty
FORMULAS = [
    ("x^2", 3, 9, "x²"),
    ("X**2", 3, 9, "x²"),
    ("2x² + 1", 3, 19, "2x² + 1"),
    ("x⁻¹", 4, 0.25, "x⁻¹"),
    ("-x^2", 3, -9, "−x²"),
    ("(-x)^2", 3, 9, "(−x)²"),
    ("2^x^2", 3, 512, "2^(x²)"),
    ("2^-x", 3, 0.125, "2^(−x)"),
    ("x^2(1-x)", 3, -18, "x²·(1 − x)"),
    ("e^{2x}", 1, math.e**2, "e^(2x)"),
    ("3(x+1)", 2, 9, "3(x + 1)"),
    ("(x-1)(x-2)", 5, 12, "(x − 1)·(x − 2)"),
    ("1-(x-2)", 5, -2, "1 − (x − 2)"),
    ("|x−3|", 1, 2, "|x − 3|"),
    ("2|x-3||x|", 1, 4, "2|x − 3|·|x|"),
    ("||x|-3|", -1, 2, "abs(|x| − 3)"),
    ("x × 3 ÷ 2", 4, 6, "x·3/2"),
    ("1/(2x)", 4, 0.125, "1/(2x)"),
    ("x mod 2", 5, 1, "x mod 2"),
    ("x % 2 == 0", 4, 1, "x mod 2 = 0"),
    ("x=6", 5, 0, "x = 6"),
    ("x ≠ 6", 5, 1, "x ≠ 6"),
    ("2<x≤4", 4, 1, "2 < x ≤ 4"),
    ("2<x<=4", 5, 0, "2 < x ≤ 4"),
    ("x=1 or x>2 and not x>=5", 4, 1, "x = 1 or x > 2 and not (x ≥ 5)"),
    ("x and 7", 4, 1, "x and 7"),
    ("(x>1)+(x>2)", 4, 2, "(x > 1) + (x > 2)"),
    ("-(x>1)", 4, -1, "−(x > 1)"),
    ("xlnx", 2, math.log(4), "x·ln(x)"),
    ("log₂(x)", 8, 3, "log2(x)"),
    ("Log10(x)", 100, 2, "log10(x)"),
    ("√x", 9, 3, "sqrt(x)"),
    ("cos(2πx)", 0.5, -1, "cos(2π·x)"),
    ("max(x,2,3) + min(x, 0.5)", 1, 3.5, "max(x, 2, 3) + min(x, 0.5)"),
    ("floor(x) + ceil(x) + sign(-x)", 1.5, 2, "floor(x) + ceil(x) + sign(−x)"),
    ("1e−3x", 2000, 2, "0.001x"),
]


@pytest.mark.parametrize(("text", "x", "value", "pretty"), FORMULAS)
def test_a_formula_means_the_same_typed_shown_and_in_python(text, x, value, pretty):
    formula = parse_formula(text)
    assert type(formula(x)) is float
    assert formula(x) == pytest.approx(value)
    assert formula.pretty == pretty
    assert parse_formula(pretty)(x) == pytest.approx(value)
    for outcome in (x, np.array([x, x])):
        assert eval(formula.python, {"np": np, "x": outcome}) == pytest.approx(value)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", "empty"),
        ("y^2", "“y” is not a name"),
        ("x +", "missing at the end"),
        ("x2", "operator.*before “2”"),
        ("1.5½", "operator"),
        ("(x", "closing “\\)”"),
        ("|x", "closing “\\|”"),
        ("x)", "no opening bracket"),
        ("0,5x", "decimals with a point"),
        ("1/2x", "unclear"),
        ("e^2x", "unclear"),
        ("sin 2x", r"sin\(2\)·x or sin\(2x\)"),
        ("ln(x, 2)", "one value"),
        ("max(x)", "two or more"),
        ("E[x^2]", "inside E"),
        ("x!", "not to x"),
        ("x.real", "cannot contain"),
        ("print('x')", "not a name"),
        ("1e999", "too large"),
        ("x+" * limits.FORMULA_CHARACTERS + "x", "characters"),
        ("(" * 40 + "x" + ")" * 40, "nested"),
        ("-" * 150 + "x", "nested"),
    ],
)
def test_a_bad_formula_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_formula(text)


@pytest.mark.parametrize(
    ("text", "x", "message"),
    [
        ("log(x)", 0, "log(x) has no value at x = 0."),
        ("1/x", np.float64(0), "1/x has no value at x = 0."),
        ("x^0.5", -2, "x^0.5 has no value at x = −2."),
        ("9^9^9^9", 1, "9^(9^(9⁹)) is too large to work with at x = 1."),
        ("x*x > 1", 1e200, "x·x > 1 is too large to work with at x = 1e+200."),
    ],
)
def test_an_outcome_with_no_value_is_named(text, x, message):
    with pytest.raises(InputError) as caught:
        parse_formula(text)(x)
    assert str(caught.value) == message


def test_python_is_readable_and_has_no_integer_towers():
    assert parse_formula("|x-3|²").python == "np.abs(x - 3) ** 2"
    assert parse_formula("9^9^9").python == "9.0 ** 9.0 ** 9.0"


def test_a_formula_can_be_a_cache_key_and_a_cached_value():
    formula = parse_formula("x^2")
    copy = pickle.loads(pickle.dumps(formula))
    assert len({formula, copy, parse_formula(" x^2 "), parse_formula("x^3")}) == 2
    assert copy(3) == 9
