"""Live questions, through the actions that a projector and a phone use."""

import asyncio
import json
import re
import secrets
from urllib.parse import urljoin

import numpy as np
import pytest
from scipy.optimize import brentq
from scipy.stats import entropy

from maxent_core import limits
from maxent_core.classes.polls_sources import question_from, question_of, sources_in
from maxent_core.questions import Choice, Number
from maxent_core.questions.formats import stored
from maxent_core.questions.text import with_mathml
from maxent_core.quiz.paper import Item
from maxent_core.syllabus.outline import LESSONS
from maxent_core.web.classroom import stream
from tests.classes.conftest import Caller, Room
from tests.quiz.marks import mark, right_option
from tests.support.serving import run

PICK = {"kind": "pick", "prompt": "Which?", "options": ["This", "That"], "right": 1, "why": "Because."}
ESTIMATE = {"kind": "estimate", "prompt": "How much?", "answer": 0.3, "within": 0.1, "why": "Because."}
SKETCH = {"kind": "sketch", "prompt": "The die?", "names": list("123456"), "mean": 4.5, "why": "Because."}


def ask(room, source):
    room.teacher("poll-ask", source=source, name=secrets.token_hex(8))
    return room.teacher("poll-screen")["poll"]


def answer(room, poll, answers):
    students = [room.student() for _ in answers]
    for student, given in zip(students, answers, strict=True):
        student("vote", poll=poll, given=given, sequence=1)
    return students


def at(room, poll, stage):
    room.teacher("poll-move", poll=poll, stage=stage)
    return room.teacher("poll-screen")


def test_a_device_has_one_answer_and_its_latest_counts_until_the_close(room):
    poll, student = ask(room, PICK), room.student()
    for sequence, given, counted in [(1, 0, 0), (1, 0, 0), (3, 1, 1), (2, 0, 1)]:
        assert student("vote", poll=poll, given=given, sequence=sequence)["given"] == counted
    assert at(room, poll, "closed")["count"] == 1
    assert at(room, poll, "open")["stage"] == "closed"
    for late in (student, room.student()):
        assert "closed" in late.post("vote", poll=poll, given=0, sequence=4).json()["error"]
    assert student("vote", poll=poll, given=1, sequence=3) == student("my-poll")["mine"]  # a lost reply
    assert [row["text"] for row in at(room, poll, "shown")["results"][0]["rows"]] == ["0% (0)", "100% (1)"]


@pytest.mark.parametrize(
    ("one", "other", "given"),
    [(PICK, {"right": 0}, 1), (ESTIMATE, {"answer": 70}, "0.3"), (SKETCH, {"why": "So."}, [0.5] * 6)],
)
def test_before_the_reveal_nothing_depends_on_the_truth(room, one, other, given):
    def told(source):
        poll = ask(room, source)
        (student,) = answer(room, poll, [given])
        stages = ("open", "closed", "shown", "revealed")
        seen = [[at(room, poll, stage), student("my-poll")] for stage in stages]
        assert ["results" in screen for screen, _ in seen] == [False, False, True, True]
        return [[state | {"poll": 0, "order": 0} for state in pair] for pair in seen]

    answer(room, ask(room, one), [given])  # so that neither is the class's first vote
    assert [a == b for a, b in zip(told(one), told(one | other), strict=True)] == [True, True, True, False]


def test_a_question_that_is_put_away_is_never_revealed(room):
    at(room, ask(room, PICK), "away")
    assert set(room.student()("my-poll")) == {"order", "stage", "class", "mine"}


def test_ids_from_one_class_reach_nothing_in_another(client, room):
    poll, other = ask(room, PICK), Room(client)
    answer(room, poll, [1])
    tries = [(other.teacher, "poll-move"), (other.teacher, "poll-again"), (other.student(), "vote")]
    for caller, action in tries:
        refused = caller.post(action, poll=poll, stage="closed", given=0, sequence=1)
        assert refused.json() == {"error": "This class has no such question."}
    assert "poll" not in other.teacher("poll-screen") | other.student()("my-poll")
    assert room.student()("my-poll")["mine"] is None
    assert [len(each.teacher("export")["votes"]) for each in (room, other)] == [1, 0]


def test_voting_again_shows_both_rounds_and_a_retry_opens_nothing(room):
    assert room.teacher("poll-screen", step=PICK)["fresh"]
    for _ in range(2):
        room.teacher("poll-ask", source=PICK, name="once")
    state = room.teacher("poll-screen", step=PICK)
    assert not state["fresh"]
    answer(room, first := state["poll"], [0, 0, 0, 1])
    assert room.teacher.post("poll-again", poll=first).status_code == 422
    at(room, first, "shown")
    for _ in range(2):
        room.teacher("poll-again", poll=first)
    answer(room, second := room.teacher("poll-screen")["poll"], [1, 1])
    shown = [(each["round"], each["sentence"]) for each in at(room, second, "revealed")["results"]]
    assert shown == [(1, "1 of 4 was right."), (2, "2 of 2 were right.")]
    assert len(room.teacher("export")["polls"]) == 2


def test_numbers_are_marked_and_a_wild_one_does_not_set_the_scale(room):
    poll = ask(room, ESTIMATE)
    answer(room, poll, ["0.4", "1/5", "0,3", "0.41", "35%", "1e9"])
    (shown,) = at(room, poll, "revealed")["results"]
    assert shown["sentence"] == "4 of 6 were right. The median is 0.375. 1 answer is off the chart."


@pytest.mark.parametrize(
    "values", [[0], [5, 5], [1e12, -1e12], [1e-300, 2e-300], [1e11, 1e11 + 1], [1, 9, 9, 9, 9]]
)
def test_any_numbers_fit_the_sheet(values):
    question = question_from(ESTIMATE)
    for revealed in (False, True):
        answers = [question.read(str(value)) for value in values]
        shapes = question.tally(answers, [answers], revealed)["drawing"].shapes
        ticks = [shape["text"] for shape in shapes if shape["key"].startswith("tick")]
        assert len(set(ticks)) == len(ticks) >= 2
        assert all(0 < shape["at"][0] < 560 for shape in shapes if "at" in shape)


def test_sketches_are_measured_against_maxent(room):
    faces, poll = np.arange(1, 7), ask(room, SKETCH)
    tilt = brentq(lambda t: np.average(faces, weights=np.exp(t * faces)) - 4.5, 0, 2)
    most = entropy(np.exp(tilt * faces), base=2)
    # Tilted to 4.5, the first two are even over two faces, which is 1 bit, and the third has 2 bits.
    sketches = [[0, 0, 0, 1, 1, 0], [0, 0, 0, 0.9, 1, 0], [0, 0, 0.5, 0.5, 0.5, 0.5], [1, 0, 0, 0, 0, 0]]
    students = answer(room, poll, sketches)
    assert "average 1.00, and the aim is 4.5" in students[3]("weigh-sketch", given=sketches[3])
    (shown,) = at(room, poll, "revealed")["results"]
    assert shown["sentence"].startswith("3 of 4 met the constraint")
    assert f"a mean of {most - 4 / 3:.2f} of MaxEnt’s {most:.2f} bits" in shown["sentence"]
    assert (
        "is 25%, 0%, 6%, 31%, 32%, 6%. MaxEnt gives 5%, 8%, 11%, 17%, 24%, 35%"
        in shown["drawing"]["description"]
    )
    assert f"surer than it need be, by {most - 1:.3f} bits" in students[0]("my-poll")["feedback"]
    assert "averaged 1.00" in students[3]("my-poll")["feedback"]


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.slug)
def test_the_courses_questions_can_be_asked_and_their_answers_are_right(lesson):
    for source in sources_in(lesson, 7):
        question = question_of(stored(question_from(source)))
        shown = question.ask(with_mathml)
        assert "$" not in str(
            [shown["prompt"], shown.get("options"), question.html(question.solution, with_mathml)]
        )
        if "quiz" in source and isinstance(question, Choice):
            assert right_option(question) == right_option(Item(source["quiz"], 7).drawn())
            assert mark(question, str(question.place)).right
        elif isinstance(question, Number) and question.answer is not None:
            assert mark(question, question.written).right


def test_typed_text_stays_text(room):
    typed = "<b>$x$</b> *a*"
    poll = ask(room, PICK | {"prompt": typed, "options": [typed, "b"], "why": typed, "quiz": ["x", 1]})
    state = at(room, poll, "revealed")
    shown = {state["question"]["prompt"], state["question"]["options"][0], state["truth"]["why"]}
    assert {html.removeprefix("<p>").removesuffix("</p>") for html in shown} == {"&lt;b&gt;$x$&lt;/b&gt; *a*"}


def test_bad_questions_and_answers_are_refused_with_a_reason(room, monkeypatch):
    changes = [{"prompt": " "}, {"options": ["a"]}, {"right": 2}, {"kind": []}, {"why": "x" * 9999}]
    sources = [None, {"quiz": "x", "seed": 1}, ESTIMATE | {"answer": "x"}, SKETCH | {"mean": 6}]
    for source in sources + [PICK | change for change in changes]:
        assert room.teacher.post("poll-ask", source=source).status_code == 422
    for source in (SKETCH, ESTIMATE, PICK):
        poll, student = ask(room, source), room.student()
        for given in (None, True, 2, "", "1e99", [0] * 6, [2] * 6, [1] * 5, ["1"] * 6):
            assert student.post("vote", poll=poll, given=given, sequence=1).status_code == 422
    monkeypatch.setattr(limits, "CLASS_SIZE", 1)
    answer(room, poll, [0])[0]("vote", poll=poll, given=1, sequence=2)
    assert "limit" in room.student().post("vote", poll=poll, given=0, sequence=1).json()["error"]


def test_a_stream_is_for_students_and_is_limited(client, room, monkeypatch):
    monkeypatch.setattr(limits, "STREAMS", 0)
    student = room.student()
    assert student.post("stream").status_code == 429
    assert student.post("stream", {"Sec-Fetch-Site": "cross-site"}).status_code == 403
    assert Caller(client, **student.credentials | {"class": room.code}).post("stream").status_code == 403


def test_listeners_share_a_reader_which_ends_with_the_class(room):
    async def listen():
        phones = [stream._events(room.student().credentials["class"], "first") for _ in range(2)]
        assert [await anext(phone) for phone in phones] == ["first"] * 2
        (watch,) = stream.WATCHES.values()
        assert [json.loads(await anext(phone))["stage"] for phone in phones] == ["away"] * 2
        poll = ask(room, PICK)
        assert [json.loads(await anext(phone))["poll"] for phone in phones] == [poll] * 2
        room.teacher("delete")
        assert [await anext(phone, None) for phone in phones] == [None] * 2
        assert not stream.WATCHES
        assert watch.reader.cancelling()

    run(asyncio.wait_for(listen(), 30))


def test_the_join_page_is_light(client):
    page = client.get("/join/ABC234").text
    files = {f"/{name}": client.get(f"/{name}") for name in re.findall(r'"(lab-assets/[^"]+)"', page)}
    imported = {
        urljoin(at, name) for at, file in files.items() for name in re.findall(r'from "(.+)";', file.text)
    }
    assert imported < set(files)
    assert {file.status_code for file in files.values()} == {200}
    assert len(page) + sum(len(file.content) for file in files.values()) < 60_000


@pytest.mark.parametrize(
    "values",
    [[2.5, 2.6, 6], [0, 1], [-3, 0.1, 4], [0.0011, 0.0032], [1990, 2024], [1e11, 3e11], [1e11, 1e11 + 1]],
)
def test_every_bar_can_be_read_off_the_axis(values):
    question = question_from(ESTIMATE)
    answers = [question.read(str(value)) for value in values]
    shapes = question.tally(answers, [answers], False)["drawing"].shapes
    ticks = [(shape["at"][0], shape["text"]) for shape in shapes if shape["key"].startswith("tick")]
    places, numbers = zip(*((x, float(text.replace("−", "-"))) for x, text in ticks), strict=True)
    assert len(ticks) >= 3
    assert min(np.diff(places)) > 9.5 * max(len(text) for _, text in ticks)  # a digit is 9.5 wide
    bars = [shape["x"] + shape["width"] / 2 for shape in shapes if shape["key"].startswith("bar")]
    assert places[0] - 0.1 < bars[0] <= bars[-1] < places[-1] + 0.1
    read = np.interp([bars[0], bars[-1]], places, numbers)
    assert read == pytest.approx([values[0], values[-1]], abs=(numbers[1] - numbers[0]) / 2)
    if values == [2.5, 2.6, 6]:
        assert {2.5, 6} <= set(numbers)


@pytest.mark.parametrize(
    ("prompt", "right", "value"),
    [("What percentage are red?", 25, 25), ("It is 90 percent accurate. How likely is a miss?", None, 0.25)],
)
def test_a_percent_sign_is_the_unit_only_where_a_percentage_is_asked_for(prompt, right, value):
    question = question_from(ESTIMATE | {"prompt": prompt, "answer": right})
    assert question.read("25%").value == value


def test_the_picker_offers_every_question_of_every_lesson(room):
    for lesson in LESSONS:
        offered = room.teacher("poll-sources", lesson=lesson.slug)["html"]
        assert offered.count('data-action="poll-ask"') == len(sources_in(lesson, 0))


def test_a_typed_question_is_read_from_its_form(room):
    form = {"kind": "pick", "prompt": "Which?", "options": "Heads\n\nTails\n", "names": "1\n2", "mean": "4.5"}
    for right in ("c", "2", "ab"):
        assert "one of the options" in room.teacher.post("poll-ask-typed", **form, right=right).text
    room.teacher("poll-ask-typed", **form, right=" b ")
    state = at(room, room.teacher("poll-screen")["poll"], "revealed")
    assert state["question"]["options"] == ["Heads", "Tails"]
    assert "The answer is B." in state["html"]
    assert "html" not in room.teacher("poll-screen", seen=state["order"])
