"""Whatever is typed, a parser gives finite numbers or an InputError."""

import math
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maxent_core.errors import InputError
from maxent_core.inputs import parse_counts, parse_formula, parse_number, parse_numbers, parse_outcomes

seeded = settings(max_examples=200, derandomize=True, deadline=None, database=None)
PIECES = [*"0129xe.,;+-*/^()[]|<=% \t\n²−½π", "..", "1e308", "log", "max", " mod ", " or ", "not ", " step "]
typed = st.text(max_size=12) | st.lists(st.sampled_from(PIECES), max_size=10).map("".join)
SHAPES = [
    "({})+({})", "{}-{}", "({})*{}", "({})/({})", "({})^({})", "({}) mod ({})", "({})<({})", "({}) and {}",
    "max({},{})", "-({})", "|({})|", "(not {})", "sqrt({})", "({})²",
]  # fmt: skip
formulas = st.recursive(
    st.sampled_from(["x", "2", "0.5", "pi", "3x"]),
    lambda parts: st.builds(str.format, st.sampled_from(SHAPES), parts, parts),
    max_leaves=6,
)


@pytest.mark.parametrize(
    "parse", [lambda text: parse_formula(text)(2), parse_number, parse_numbers, parse_counts, parse_outcomes]
)
@seeded
@given(text=typed)
def test_a_result_or_an_input_error(parse, text):
    with suppress(InputError):
        assert all(map(math.isfinite, np.atleast_1d(parse(text))))


@seeded
@given(text=formulas, x=st.sampled_from([-1.5, 0.0, 2.0]))
def test_the_pretty_and_python_forms_agree_with_the_formula(text, x):
    try:
        formula = parse_formula(text)
        value = formula(x)
    except InputError:
        return
    assert parse_formula(formula.pretty)(x) == value
    assert eval(formula.python, {"np": np, "x": x}) == pytest.approx(value)
