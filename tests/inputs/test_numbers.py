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
        *[(text, "not a number") for text in ["nan", "inf", "1e999", "2x", "1 2", "1=1", "1.2.3", "%"]],
        *[(text, "no finite value") for text in ["1/0", "log(0)", "9^9^9^9"]],
        ("1" * 500, "characters"),
    ],
)
def test_anything_else_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_number(text)
