"""This week, a class's lectures, the ready unit and the settings."""

import json
import math
import re
import time
from datetime import UTC, datetime
from pathlib import Path

import orjson
import pytest
from scipy.stats import entropy

from maxent_core import limits
from maxent_core.notebooks.copies import NOTEBOOKS
from maxent_core.quiz.bank import bank
from maxent_core.syllabus.skills import all_skills
from maxent_core.syllabus.unit import weeks
from maxent_core.web.api.lectures import check_file
from tests.classes.conftest import Caller, Room
from tests.classes.test_homework import CHOICE, NUMBER, answer, assign, enrol, odds, place_of_uniform, see
from tests.classes.test_own_questions import CHOICE as OWN_CHOICE
from tests.classes.test_own_questions import save

RELEASED = json.loads((Path(__file__).parents[1] / "released/lecture-version-1.json").read_text("utf-8"))


def utc(*parts):
    return int(datetime(*parts, tzinfo=UTC).timestamp())


def test_a_lecture_is_kept_whole_and_never_written_over_unseen(client, database):
    room, other = Room(client), Room(client)
    for _ in range(2):  # the second is a retry
        room.teacher("lecture-write", id="a", version=0, lecture=RELEASED)
    assert room.teacher("lecture-read", id="a") == {"lecture": RELEASED, "day": None, "version": 1}
    assert other.teacher("lecture-read", id="a")["lecture"] is None

    room.teacher("lecture-write", id="b", version=0, lecture=RELEASED | {"title": "<b>Dated</b>"}, day=5)
    room.teacher("lecture-write", id="a", version=1, lecture=RELEASED | {"title": "Theirs"})
    for mine in (RELEASED | {"title": "Mine"}, None):
        assert room.teacher.post("lecture-write", id="a", version=1, lecture=mine).status_code == 409
    assert [each["title"] for each in room.teacher("lecture-list")] == ["<b>Dated</b>", "Theirs"]
    for _ in range(2):
        room.teacher("lecture-write", id="b", version=1, lecture=None, day=5)
    assert [each["id"] for each in room.teacher("lecture-list")] == ["a"]


def test_a_faulty_lecture_and_one_too_many_are_refused(room, monkeypatch):
    def refusal(id, **changes):
        return room.teacher.post("lecture-write", id=id, version=0, lecture=RELEASED | changes).json()[
            "error"
        ]

    monkeypatch.setattr(limits, "LECTURES", 1)
    assert "Step 1" in refusal("a", steps=[None])
    assert "null character" in refusal("a", title="a\0")
    room.teacher("lecture-write", id="a", version=0, lecture=RELEASED | {"title": r"\u0000"})
    assert "limit of 1 lectures" in refusal("b")


def test_the_unit_keeps_to_the_local_clock_and_is_adopted_once(room):
    """London's clocks go forward on 25 March 2085, so 10:00 there is then 09:00 UTC."""
    for start in (utc(2085, 3, 19, 10), utc(2085, 9, 1)):
        room.teacher("adopt-unit", start=start, gap=3, zone="Europe/London")
    listed = room.teacher("lecture-list")
    assert [each["day"] for each in listed] == [
        *(utc(2085, 3, day, 10) for day in (19, 22)),
        *(utc(2085, 3, day, 9) for day in (26, 29)),
        *(utc(2085, 4, day, 9) for day in (2, 5)),
    ]
    times = sorted((row["opens"], row["due"]) for row in room.teacher("export")["homeworks"])
    assert times == [
        (utc(2085, 3, 22, 11), utc(2085, 3, 28, 22, 59)),
        (utc(2085, 3, 29, 10), utc(2085, 4, 4, 22, 59)),
        (utc(2085, 4, 5, 10), utc(2085, 4, 11, 22, 59)),
    ]
    for each in listed:
        lecture = room.teacher("lecture-read", id=each["id"])["lecture"]
        assert check_file(orjson.dumps(lecture)) == b"null"
        assert all(step["poll"] for step in lecture["steps"])
    assert "Surprise and entropy" in room.teacher("console-week")["html"]
    assert room.teacher("console-lectures-unit")["missing"] == 0


@pytest.mark.parametrize(
    ("fields", "words"),
    [({"start": None}, "date and time"), ({"start": 0}, "already be due"), ({"zone": "../x"}, "time zone")],
)
def test_a_start_that_cannot_be_used_adopts_nothing(room, fields, words):
    assert words in room.teacher.post("adopt-unit", **{"start": utc(2085, 1, 1)} | fields).json()["error"]
    assert room.teacher("console-lectures-unit")["missing"] == 9


def test_each_homework_of_the_unit_follows_lessons_that_were_lectured_on():
    taught = {"home"}  # its skill is the kangaroos' question
    for week in weeks():
        taught |= {slide.lesson for lecture in week.lectures for slide in lecture.slides}
        skills = [id.removeprefix("skill:") for id in week.homework.questions if id.startswith("skill:")]
        others = [bank()[id] for id in week.homework.questions if not id.startswith("skill:")]
        assert {lesson.slug for lesson, _ in [*map(all_skills().get, skills), *others]} <= taught
        assert skills
        assert sum(not question.written for _, question in others) >= 3
    assert len({week.notebook for week in weeks()} & NOTEBOOKS.keys()) == 2


def test_the_numbers_of_the_units_polls():
    def bits(*counts, **more):
        return entropy(counts, base=2, **more)

    steps = [step for week in weeks() for each in week.lectures for step in each.steps]
    found = {step.query: step.poll.answer for step in steps if hasattr(getattr(step, "poll", 0), "answer")}
    assert found == pytest.approx(
        {
            "p=0.5,0.25,0.125,0.125": math.log2(8),
            "p=" + ",".join(["0.125"] * 8): bits(*[1] * 8),
            "": bits(3, 2),
            "counts=8,8/8,8": bits(8, 8, 8, 8),
            "counts=16,0/0,16": bits(16, 0, 0, 16),
            "counts=12,4/4,12": bits(12, 4, 4, 12) - bits(16, 16),
            "counts=0,16/16,0": 2 * bits(16, 16) - bits(0, 16, 16, 0),
            "counts=2,0/3,5": bits(2, 8) + bits(5, 5) - bits(2, 0, 3, 5),
            "data=xor": 2 * bits(2, 2) - bits(1, 1, 1, 1),
            "pack=fish&book=cats": bits(1, 1, 2, 4) + bits(1, 1, 2, 4, qk=[4, 2, 1, 1]),
            "pack=cats&book=even": bits(4, 2, 1, 1, qk=[1, 1, 1, 1]),
            "cat=0.25": -math.log2(0.25),
            "classic=kangaroos": 9 / 16,
        },
        abs=5e-4,
    )


def test_this_week_says_who_has_not_started_and_puts_the_mistake_to_the_room(room):
    assert "First steps" in room.teacher("console-week")["html"]
    work = assign(room, NUMBER, due=int(time.time()) + 3600)
    right, *in_nats = (enrol(room, name) for name in ("Ada", "Bob", "Cy"))
    enrol(room, "<i>Di</i>")
    answer(right, work, math.log2(odds(right, work)))
    for student in in_nats:
        answer(student, work, math.log(odds(student, work)))

    week = room.teacher("console-week")
    assert all(words in week["html"] for words in ("3 of 4 finished", "1 has not started", "2 of 3 first"))
    assert "First steps" not in week["html"]
    names = room.teacher("week-not-started", homework=work)["html"]
    assert ("&lt;i&gt;Di" in names, "Ada" in names, "Di&lt;" in week["html"]) == (True, False, False)
    missed = week["missed"]
    assert (missed["title"], missed["gives_away"]) == (all_skills()["measure-surprise"][1].can, False)
    assert "may have the numbers that the room gets" in week["html"]
    assert (missed["mistake"]["students"], "nats" in missed["mistake"]["why"]) == (2, True)
    room.teacher("poll-ask", source=missed["source"], name="once")
    assert "marbles" in right("my-poll")["html"]


def test_this_week_warns_before_giving_away_a_choice_that_is_still_open(room):
    work = assign(room, CHOICE, due=int(time.time()) + 3600)
    ada = enrol(room)
    answer(ada, work, int(not place_of_uniform(ada, work)))
    assert room.teacher("console-week")["missed"]["gives_away"]


def test_a_mistake_in_a_teachers_own_question_goes_to_the_room_too(room):
    id = save(room, OWN_CHOICE | {"option1": "<That>", "why1": "No."})
    work, ada = assign(room, f"own:{id}"), enrol(room)
    options = see(ada, work)["question"]["options"]
    answer(ada, work, next(k for k, text in enumerate(options) if "That" in text))
    week = room.teacher("console-week")
    assert "&lt;That&gt;" in week["html"]
    assert week["missed"]["title"].endswith(": Which?")
    room.teacher("poll-ask", source=week["missed"]["source"], name="once")
    assert "Which?" in ada("my-poll")["html"]


def test_an_excused_student_is_neither_chased_nor_given_a_zero(room):
    work, ada = assign(room, NUMBER), enrol(room)("homework-mine")["id"]
    assert "1 has not started" in room.teacher("console-week")["html"]
    room.teacher("homework-override", homework=work, student=ada, version=1, counts="excused")
    assert "not started" not in room.teacher("console-week")["html"]
    assert "<i>excused</i>" in room.teacher("console-gradebook")["html"]


@pytest.mark.parametrize(
    ("page", "words"),
    [
        ("week", "First steps"),
        ("gradebook", "Save the rules"),
        ("lectures-unit", "Adopt the unit"),
        ("settings", "Delete the class"),
    ],
)
def test_an_assistant_is_not_offered_what_only_the_teacher_can_do(room, page, words):
    assign(room, NUMBER)
    link = room.teacher("assistant-add", name="Al", token="t" * 40)
    secret = re.search(r"class=([\w-]+)", json.dumps(link))[1]
    assert words in room.teacher(f"console-{page}")["html"]
    assert words not in Caller(room.client, secret=secret)(f"console-{page}")["html"]


def test_a_second_rename_shows_the_first_before_it_replaces_it(room):
    for _ in range(2):
        assert "html" not in room.teacher("rename", title="<Theirs>", version=1)
    assert "&lt;Theirs&gt;" in room.teacher("rename", title="Mine", version=1)["html"]
    assert room.teacher("about")["title"] == "<Theirs>"
    room.teacher("rename", title="Mine", version=3)
    assert room.teacher("about")["title"] == "Mine"
    assert room.teacher.post("rename", title=" ", version=4).status_code == 422
