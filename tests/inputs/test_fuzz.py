"""Whatever is typed, a parser gives a result or an InputError."""

import io
import math
from contextlib import suppress
from random import Random
from zipfile import ZipFile

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from maxent_core.errors import InputError
from maxent_core.inputs import (
    parse_counts,
    parse_formula,
    parse_number,
    parse_numbers,
    parse_outcomes,
    read_table,
)
from maxent_core.inputs.typed_labels import parse_labels
from maxent_core.questions import Number
from tests.quiz.marks import mark

seeded = settings(max_examples=200, derandomize=True, deadline=None, database=None)
PIECES = [*"0129xe.,;+-*/^()[]|<=% \t\n²−½π", "..", "1e308", "log", "max", " mod ", " or ", "not ", " step "]
PIECES += ["!", "C(", " choose ", "log_", "log₂", "_", "≈", "√"]
PIECES += ["\\frac", "\\bar", "{", "}", "H(", "np.", "...", ":", " and ", "E", "range(", "±", "×", "'", '"']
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
@given(text=typed)
def test_labels_or_an_input_error(text):
    with suppress(InputError):
        assert parse_labels(text).labels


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


@seeded
@given(text=typed, unit=st.sampled_from(["", "bits", " nat", "%"]))
def test_a_typed_answer_is_marked_or_refused(text, unit):
    question = Number("How many?", 12345.678, "bits", 3, hint="", solution="", mistakes=())
    with suppress(InputError):
        assert not mark(question, text + unit).right


@seeded
@given(data=st.binary(max_size=60), start=st.sampled_from([b"", b"\xff\xfe", b"PK\x03\x04", b"a,b\n1,"]))
def test_any_bytes_are_read_as_a_table_or_refused(data, start):
    with suppress(InputError):
        assert read_table(io.BytesIO(start + data)).size


@pytest.mark.parametrize("seed", range(60))
def test_a_workbook_with_a_damaged_part_is_read_or_refused(seed):
    book, whole, damaged, random = Workbook(), io.BytesIO(), io.BytesIO(), Random(seed)
    for row in [("kg", "pet"), (3, "cat"), (4.5, "cat"), (30, "dog")]:
        book.active.append(row)
    book.save(whole)
    victim = random.choice(["xl/workbook.xml", "xl/worksheets/sheet1.xml", "xl/_rels/workbook.xml.rels"])
    with ZipFile(whole) as source, ZipFile(damaged, "w") as copy:
        for name in source.namelist():
            part = bytearray(source.read(name))
            if name == victim:
                at = random.randrange(len(part))
                part[at : at + random.choice([0, 1, 40])] = random.choice(
                    [b"", b"<", b'"', b"99999", b"\xff"]
                )
            copy.writestr(name, bytes(part))
    with suppress(InputError):
        assert read_table(io.BytesIO(damaged.getvalue())).size
