import json

import pytest

from maxent_core.inputs.answers import AnswerBox
from maxent_core.web.api import reading
from maxent_core.web.api.message import Message


def shown(typed, box):
    return json.loads(reading.answer(Message(typed, box.query)))


@pytest.mark.parametrize(
    ("typed", "box", "words"),
    [
        ("1.5 e-3", AnswerBox(), "Read as 0.0015"),
        ("1,585", AnswerBox("bits", 3), "Read as 1.585 bits"),
        ("1,585", AnswerBox("", 0), "Read as 1585"),
        ("-2 nats", AnswerBox("bits", 3), "Read as −2 nats"),
        (r"\frac34", AnswerBox(), "Read as 3/4 = 0.75"),
        ("log(2)", AnswerBox("nats", 3), "Read as ln(2) ≈ 0.6931472 nats"),
        ("12!/2", AnswerBox("", 0), "Read as 12!/2 = 239500800"),
        ("25 %", AnswerBox("%"), "Read as 25%"),
        ("log2(6", AnswerBox(), "A closing “)” is missing."),
    ],
)
def test_the_value_is_shown_as_read(typed, box, words):
    assert shown(typed, box) == {"words": words, "choices": []}


def test_each_reading_is_offered_with_its_value():
    labels = [choice["label"] for choice in shown("0.3(3)", AnswerBox())["choices"]]
    assert labels == ["0.3 × 3 = 0.9", "1/3 ≈ 0.3333333"]
