"""The server's reading of a teacher's own lecture, and of the dialog for a step."""

import json
from html import escape
from pathlib import Path

import pytest

from maxent_core import limits
from maxent_core.syllabus.plans import LECTURES
from maxent_core.web import teaching
from maxent_core.web.api import lectures
from maxent_core.web.api.message import Refusal

RELEASED = json.loads((Path(__file__).parents[1] / "released/lecture-version-1.json").read_text("utf-8"))
PICK = {"kind": "pick", "options": ["Five", "Six"], "right": 1, "why": ""}
FORM = {"ask": "Which?", "options": [], "right": None, "answer": "", "within": "", "why": "", "before": None}


def sent(service, message):
    return json.loads(service(json.dumps(message).encode()))


def with_step(**changes):
    return RELEASED | {"steps": [RELEASED["steps"][1] | changes]}


@pytest.mark.parametrize(
    "lecture",
    [
        RELEASED,
        with_step(poll={"kind": "estimate", "answer": 6.02e23, "within": 10**22, "why": ""}),
        *(RELEASED | {"steps": list(map(teaching.as_own_step, plan.slides))} for plan in LECTURES),
    ],
)
def test_what_a_release_could_save_opens_and_every_step_can_be_edited(lecture):
    assert sent(lectures.check_file, lecture) is None
    assert sent(lectures.card, lecture).count("data-step=") == len(lecture["steps"])
    for step in lecture["steps"]:
        assert "<form" in sent(lectures.dialog, {"heading": "Step", "step": step})


@pytest.mark.parametrize(
    ("lecture", "cause"),
    [
        ([], "not a MaxEnt Lab lecture"),
        (RELEASED | {"version": 2, "more": 1}, "its version is 2"),
        (RELEASED | {"version": 0}, "“version”"),
        (RELEASED | {"title": " "}, "“title”: Expected text that is not blank"),
        (RELEASED | {"steps": [None]}, "Step 1: Expected an object"),
        (
            RELEASED | {"steps": RELEASED["steps"] * limits.LECTURE_STEPS},
            "“steps”: Expected a list of length",
        ),
        (with_step(page="../explorer"), "“page”: Expected text that is a name from the course"),
        (with_step(page="nowhere"), "no page of that name"),
        (with_step(demo="tree"), "“demo”: This page has no interactive of that name"),
        (with_step(query={"mean": "lots"}), "Step 1, “mean”"),
        (with_step(query={"alone": "wolf"}), "“query” must be"),
        (with_step(link="./quiz"), "unknown field `link`"),
        (with_step(ask="?" * (limits.STEP_CHARACTERS + 1)), "“ask”: Expected text of length"),
        (with_step(ask=" "), "Type the question"),
        (with_step(poll=PICK | {"right": 2}), "must be one of the options"),
        (with_step(poll=PICK | {"rigth": 0}), "unknown field `rigth`"),
        (with_step(poll={"kind": "sketch", "names": ["a", "b"], "mean": 2}), "average must be between"),
    ],
)
def test_a_faulty_file_gets_its_cause(lecture, cause):
    with pytest.raises(Refusal, match=cause):
        sent(lectures.check_file, lecture)


def test_a_teachers_words_stay_text():
    words = "</textarea><b>bold</b>"
    lecture = with_step(ask=words, notes=words, poll=PICK | {"options": [words, "b"], "why": words}) | {
        "title": words
    }
    dialog = {"heading": "Step", "step": lecture["steps"][0], "lectures": [["a", words]]}
    for html in sent(lectures.card, lecture), sent(lectures.notes, lecture), sent(lectures.dialog, dialog):
        assert escape(words) in html
        assert "<b>" not in html


def test_empty_options_are_left_out_and_the_right_one_keeps_its_mark():
    form = FORM | {"kind": "pick", "options": ["", " Five ", " ", "Six"], "right": 3}
    assert sent(lectures.poll, form) == PICK


def test_a_polls_number_is_read_as_any_other():
    poll = sent(lectures.poll, FORM | {"kind": "estimate", "answer": "3/8"})
    assert poll == {"kind": "estimate", "answer": 0.375, "within": 0, "why": ""}


def test_a_sketch_keeps_its_bars():
    sketch = {"kind": "sketch", "names": ["a", "b", "c"], "mean": 2.5, "why": ""}
    assert sent(lectures.poll, FORM | {"kind": "sketch", "before": sketch, "why": "So"}) == sketch | {
        "why": "So"
    }


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"kind": "estimate", "answer": "lots"}, "The right answer: .*lots"),
        ({"kind": "estimate", "within": "-1"}, "cannot be negative"),
        ({"kind": "estimate", "ask": ""}, "Type the question"),
        ({"kind": "pick", "options": ["a", ""]}, "at least two options"),
        ({"kind": "pick", "options": ["a", "b", ""], "right": 2}, "marked as right is empty"),
    ],
)
def test_a_faulty_poll_gets_its_cause(fields, cause):
    with pytest.raises(Refusal, match=cause):
        sent(lectures.poll, FORM | fields)
