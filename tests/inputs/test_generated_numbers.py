"""Seeded calculations, each written in one source's notation. mpmath gives their values."""

from collections import Counter
from contextlib import suppress
from random import Random

import mpmath
import pytest

from maxent_core.errors import InputError
from maxent_core.inputs import parse_number, parse_numbers
from maxent_core.inputs.doubts import AmbiguityError
from maxent_core.inputs.numbers import reading_of

DRAWS = 400
# A term's value, from whole numbers 1 < a < b, and 1 < c.
VALUES = {
    "decimal": lambda a, b, c: a + mpmath.mpf(c) / 10,
    "fraction": lambda a, b, c: a / b,
    "scientific": lambda a, b, c: (a + b / 100) * 10**-c,
    "log": lambda a, b, c: a / b * mpmath.log(c, 2),
    "p log p": lambda a, b, c: a / b * mpmath.log(a / b, 2),
    "root": lambda a, b, c: a * mpmath.sqrt(b),
    "choose": lambda a, b, c: mpmath.binomial(b, a) / 2**c,
    "gauss": lambda a, b, c: mpmath.log(2 * mpmath.pi * mpmath.e * a) / 2,
}
# Each source's ways of writing those terms, in the same order.
SOURCES = {
    "textbook": [
        ["{a}.{c}"], ["{a}/{b}", "{a} ÷ {b}"], ["{a}.{b} × 10^−{c}", "{a}.{b} x 10^-{c}"],
        ["{a}/{b} log2 {c}", "({a}/{b})log₂{c}"], ["{a}/{b} log₂ {a}/{b}", "{a}/{b} log2({a}/{b})"],
        ["{a}√{b}"], ["C({b},{a})/2^{c}"], ["½ ln(2πe·{a})", "1/2 ln(2 pi e × {a})"],
    ],
    "latex": [
        ["{a}.{c}", "{a}{{,}}{c}"], [r"\frac{{{a}}}{{{b}}}", r"\tfrac {a}{{{b}}}"],
        [r"{a}.{b}\times10^{{-{c}}}"],
        [r"\frac{{{a}}}{{{b}}}\log_2 {c}"], [r"\frac{{{a}}}{{{b}}} \log_{{2}} \frac{{{a}}}{{{b}}}"],
        [r"{a}\sqrt{{{b}}}"], [r"\binom{{{b}}}{{{a}}} 2^{{-{c}}}", r"\frac{{\binom{{{b}}}{a}}}{{2^{c}}}"],
        [r"\frac12 \ln\left(2\pi e \cdot {a}\right)"],
    ],
    "python": [
        ["{a}.{c}", "np.float64({a}.{c})"], ["{a} / {b}", "Fraction({a}, {b})"],
        ["{a}.{b}e-0{c}", "{a}.{b} * 10**-{c}"],
        ["{a}/{b} * np.log2({c})", "{a}/{b}*math.log({c}, 2)"], ["{a}/{b}*np.log2({a}/{b})"],
        ["{a}*{b}**0.5"],
        ["math.comb({b}, {a}) / pow(2, {c})"], ["np.log(2*np.pi*np.e*{a})/2"],
    ],
    "spreadsheet": [
        ["{a}.{c}", "{a}{c}0%"], ["{a}/{b}"], ["{a}.{b}E-0{c}"], ["{a}/{b}*LOG({c},2)"],
        ["{a}/{b}*LOG({a}/{b},2)"],
        ["{a}*SQRT({b})"], ["COMBIN({b},{a})/POWER(2,{c})"], ["LN(2*PI()*EXP(1)*{a})/2"],
    ],
    "german spreadsheet": [
        ["{a},{c}"], ["{a}/{b}"], ["{a},{b}E-0{c}"], ["{a}/{b}*LOG({c};2)"], ["{a}/{b}*LOG({a}/{b};2)"],
        ["{a}*{b}^0,5"], ["COMBIN({b};{a})/2^{c}"], ["0,5*LN(2*PI()*EXP(1)*{a})"],
    ],
    "calculator": [
        ["{a}.{c}"], ["{a}⌟{b}", "{a}÷{b}"], ["{a}.{b} e-{c}", "{a}.{b}ᴇ⁻{c}", "{a}.{b} E-{c}"],
        ["{a}÷{b}×ln({c})÷ln(2)"], ["{a}/{b}*logBASE({a}/{b},2)"], ["{a}√({b})"], ["{b}C{a}÷2^{c}"],
        [".5ln(2πe×{a})"],
    ],
}  # fmt: skip


def term(random, source):
    a, b, c = random.randint(2, 9), random.randint(10, 30), random.randint(2, 9)
    value, ways = random.choice(list(zip(VALUES.values(), SOURCES[source], strict=True)))
    return random.choice(ways).format(a=a, b=b, c=c), float(value(*map(mpmath.mpf, (a, b, c))))


def calculation(random, source):
    text, value = term(random, source)
    for _ in range(random.randint(0, 2)):
        (more, other), sign = term(random, source), random.choice([" + ", " - ", "+", "−"])
        text, value = text + sign + more, value + (other if "+" in sign else -other)
    return "=" * ("spreadsheet" in source) + text, value


@pytest.mark.parametrize("source", SOURCES)
def test_a_calculation_gives_its_value_or_a_question_that_offers_it(source):
    random, outcomes = Random(source), Counter()
    for _ in range(DRAWS):
        text, value = calculation(random, source)
        try:
            readings, outcome = [reading_of(text).written], "read"
        except AmbiguityError as doubt:
            readings, outcome = doubt.readings, "questioned"
        assert pytest.approx(value, abs=1e-9, rel=1e-12) in list(map(parse_number, readings)), text
        outcomes[outcome] += 1
    print(source, dict(outcomes))
    assert outcomes["read"] >= 0.95 * DRAWS


@pytest.mark.parametrize("source", SOURCES)
def test_a_list_gives_its_values_or_a_message(source):
    random, read = Random(source), 0
    for _ in range(DRAWS // 4):
        texts, values = zip(*(term(random, source) for _ in range(random.randint(2, 4))), strict=True)
        separator = random.choice(["; ", "\t", "\n", *[", ", " "] * ("german" not in source)])
        with suppress(InputError):
            assert parse_numbers(separator.join(texts)) == pytest.approx(values), separator.join(texts)
            read += 1
    print(source, read)
    assert read >= 0.8 * DRAWS / 4
