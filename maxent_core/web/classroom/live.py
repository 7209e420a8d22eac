"""The actions of a live question: the projector's, and a phone's."""

from contextlib import suppress
from functools import lru_cache
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from maxent_core.classes import polls
from maxent_core.classes.polls import AWAY, CLOSED, OPEN, REVEALED, SHOWN, STAGES, Round, Vote
from maxent_core.classes.polls_sources import question_from, question_of
from maxent_core.errors import InputError
from maxent_core.questions import Answer, Question, Sketching
from maxent_core.questions.question import Json
from maxent_core.questions.text import paragraph, with_mathml
from maxent_core.web.api.frames import to_json
from maxent_core.web.classroom.actions import Call, Role, action
from maxent_core.web.classroom.messages import Id
from maxent_core.web.templating import render

LAST_SEQUENCE = 2**53  # JavaScript counts no further


class OnePoll(Struct):
    poll: Id
    stage: Id = ""  # to move it to
    keep_known: bool = False  # when it is cleared


class Look(Struct):
    step: Any = None  # the question of the lecture's present step
    seen: int | None = None  # the `order` that the projector shows


class Given(Struct):
    given: Any = None  # each kind of question says what it is `voted_as`


class Ballot(Given, kw_only=True):
    poll: Id
    sequence: Annotated[int, Meta(ge=0, le=LAST_SEQUENCE)]


def _public(poll: Round | None) -> Json:
    """What the whole class may know. `order` only ever rises, so a browser can ignore a late message."""
    if poll is None:
        return {"order": 0, "stage": AWAY}
    state: Json = {"order": poll.number * len(STAGES) + STAGES.index(poll.stage), "stage": poll.stage}
    if poll.stage != AWAY:
        state |= {"poll": poll.id, "round": poll.round, "known_only": poll.known_only}
    if poll.stage == REVEALED:
        question = question_of(poll.question)
        state["truth"] = {
            "answer": paragraph(question.key),
            "why": question.html(question.solution, with_mathml),
        }
    return state


def for_phones(poll: Round | None) -> Json:
    if poll is None or poll.stage == AWAY:
        return _public(poll)
    return _public(poll) | {"html": _phone_form(question_of(poll.question), poll.round)}


@lru_cache(64)  # every phone asks, and a picture takes a while to draw
def _phone_form(question: Question, round: int) -> str:
    return render("class/phone.html", question=for_the_room(question), round=round)


def for_the_room(question: Question) -> Json:
    """The charts of its picture, if it has one, are JSON."""
    asked = question.ask(with_mathml)
    charts = to_json(asked.pop("picture").charts).decode() if "picture" in asked else ""
    return asked | {"prompt": asked["prompt"] + paragraph(question.instruction), "charts": charts}


def _read(question: Question, given: object) -> Answer:
    """A phone gives an option's place, typed text, or a list of heights."""
    try:
        msgspec.convert(given, question.voted_as)
    except msgspec.ValidationError:
        given = ""  # the question then says what it needs
    return question.read(",".join(map(str, given)) if isinstance(given, list) else str(given))


def _recalled(question: Question, vote: Json) -> Answer:
    """A number keeps the value that it was read as."""
    return Answer(vote["given"], value=vote["value"]) if "value" in vote else _read(question, vote["given"])


@action(Role.STAFF, writes=True)
def poll_again(call: Call, message: OnePoll) -> None:
    poll = polls.locked(call.db, call.taught.id, message.poll)
    polls.ask(call.db, call.taught.id, f"{poll.id} again", poll.question, repeats=poll)


@action(Role.STAFF, writes=True)
def poll_move(call: Call, message: OnePoll) -> None:
    if message.stage not in STAGES:
        raise InputError("There is no such stage.")
    polls.move(call.db, polls.locked(call.db, call.taught.id, message.poll), message.stage)


@action(Role.TEACHER, writes=True)
def poll_clear(call: Call, message: OnePoll) -> None:
    polls.clear(call.db, call.taught.id, message.poll, message.keep_known)


@action(Role.STAFF, writes=True)
def poll_admit_all(call: Call, message: OnePoll) -> None:
    polls.admit_all(call.db, polls.locked(call.db, call.taught.id, message.poll))


@action(Role.STAFF)
def poll_screen(call: Call, message: Look) -> Json:
    """What the projector shows; or, if it has `seen` this stage, what may have changed.

    `fresh` says whether the step's question has yet to be asked.
    """
    poll = polls.latest(call.db, call.taught.id)
    state = _public(poll) | {"fresh": False}
    with suppress(InputError):  # the step has no question
        step = question_from(message.step)
        state["fresh"] = step not in map(question_of, polls.asked_lately(call.db, call.taught.id))
    if poll is None or poll.stage == AWAY:
        return state
    state["count"] = polls.count(call.db, poll)
    if message.seen == state["order"]:
        return state
    question = question_of(poll.question)
    after_shown = REVEALED if question.solution or question.key else AWAY
    following = {OPEN: CLOSED, CLOSED: SHOWN, SHOWN: after_shown, REVEALED: AWAY}
    state |= {"question": for_the_room(question), "next": following[poll.stage]}
    state["follows_a_vote"] = polls.follows_a_vote(call.db, poll)
    if poll.stage in (SHOWN, REVEALED):
        state["results"] = _results(call, poll, question)
    return state | {"html": render("class/projector.html", taught=call.taught, staff=call.staff, **state)}


def _results(call: Call, poll: Round, question: Question) -> list[Json]:
    rounds = [each for each in (polls.before(call.db, poll), poll) if each]
    given = [[_recalled(question, vote) for vote in polls.answers(call.db, each)] for each in rounds]
    nobody = {"sentence": "Nobody answered."}
    shown = [question.tally(each, given, poll.stage == REVEALED) if each else nobody for each in given]
    return [{"round": each.round, **part} for each, part in zip(rounds, shown, strict=True)]


@action(Role.STUDENT)
def my_poll(call: Call) -> Json:
    """The class's question, and this device's answer to it."""
    device, poll = call.device, polls.latest(call.db, call.taught.id)
    state = for_phones(poll) | {"class": call.taught.id, "mine": None}
    if poll and poll.stage != AWAY and (mine := polls.vote_of(call.db, poll, device)):
        state["mine"] = _receipt(mine)
        if poll.stage == REVEALED:
            question = question_of(poll.question)
            state["feedback"] = question.feedback(_recalled(question, mine.answer), with_mathml)
    return state


@action(Role.STUDENT, writes=True)
def vote(call: Call, message: Ballot) -> Json:
    poll = polls.locked(call.db, call.taught.id, message.poll, shared=True)
    read = _read(question_of(poll.question), message.given)
    answer = {"given": message.given} if read.value is None else {"given": read.given, "value": read.value}
    return _receipt(polls.vote(call.db, poll, call.device, Vote(message.sequence, answer)))


@action(Role.STUDENT)
def weigh_sketch(call: Call, message: Given) -> str:
    """How a sketch's mean compares with the one that is wanted. Nothing is stored."""
    poll = polls.latest(call.db, call.taught.id)
    question = question_of(poll.question) if poll else None
    if not isinstance(question, Sketching):
        raise InputError("The class is not sketching just now.")
    return question.sketch(_read(question, message.given)).asking().sentence


def _receipt(counted: Vote) -> Json:
    return {"sequence": counted.sequence, "given": counted.answer["given"]}
