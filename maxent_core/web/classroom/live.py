"""The actions of a live question: the projector's, and a phone's."""

import secrets
from contextlib import suppress

import msgspec

from maxent_core.classes import polls
from maxent_core.classes.polls import AWAY, CLOSED, OPEN, REVEALED, SHOWN, STAGES, Round, Vote
from maxent_core.classes.polls_sources import question_from, question_of, sources_in
from maxent_core.errors import InputError
from maxent_core.questions import Answer, Question, Sketching
from maxent_core.questions.formats import stored
from maxent_core.questions.question import Json
from maxent_core.questions.text import paragraph, with_mathml
from maxent_core.syllabus.outline import LESSONS
from maxent_core.web.classroom.actions import Call, Role, action

LAST_SEQUENCE = 2**53  # JavaScript counts no further


def public(poll: Round | None) -> Json:
    """What the whole class may know. `order` only ever rises, so a browser can ignore a late message."""
    if poll is None:
        return {"order": 0, "stage": AWAY}
    state: Json = {"order": poll.number * len(STAGES) + STAGES.index(poll.stage), "stage": poll.stage}
    if poll.stage != AWAY:
        state |= {"poll": poll.id, "round": poll.round, "question": _asked(question_of(poll.question))}
        state["known_only"] = poll.known_only
    if poll.stage == REVEALED:
        question = question_of(poll.question)
        state["truth"] = {
            "answer": paragraph(question.key),
            "why": question.html(question.solution, with_mathml),
        }
    return state


def _asked(question: Question) -> Json:
    asked = question.ask(with_mathml)
    return asked | {"prompt": asked["prompt"] + paragraph(question.instruction)}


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


@action(Role.TEACHER)
def poll_sources(call: Call) -> Json:
    """The questions that a lesson offers, each with the `source` to ask it by."""
    lesson = next((each for each in LESSONS if each.slug == call.text("lesson", 100)), LESSONS[0])
    offered = [
        {"source": source, **_asked(question_from(source))}
        for source in sources_in(lesson, secrets.randbelow(10**6))
    ]
    return {
        "lessons": [[each.slug, each.title] for each in LESSONS],
        "lesson": lesson.slug,
        "questions": offered,
    }


@action(Role.TEACHER, writes=True)
def poll_ask(call: Call) -> None:
    """`name` is the browser's own for this asking, so that a retry opens it once."""
    polls.ask(
        call.db, call.taught.id, call.text("name", 100), stored(question_from(call.fields.get("source")))
    )


@action(Role.TEACHER, writes=True)
def poll_again(call: Call) -> None:
    poll = polls.locked(call.db, call.taught.id, call.text("poll", 32))
    polls.ask(call.db, call.taught.id, f"{poll.id} again", poll.question, repeats=poll)


@action(Role.TEACHER, writes=True)
def poll_move(call: Call) -> None:
    if (stage := call.text("stage", 20)) not in STAGES:
        raise InputError("There is no such stage.")
    polls.move(call.db, polls.locked(call.db, call.taught.id, call.text("poll", 32)), stage)


@action(Role.TEACHER, writes=True)
def poll_clear(call: Call) -> None:
    polls.clear(call.db, call.taught.id, call.text("poll", 32), call.flag("keep_known"))


@action(Role.TEACHER, writes=True)
def poll_admit_all(call: Call) -> None:
    polls.admit_all(call.db, polls.locked(call.db, call.taught.id, call.text("poll", 32)))


@action(Role.TEACHER)
def poll_screen(call: Call) -> Json:
    """What the projector shows. It has the results already if `seen` is the present `order`.

    `fresh` says whether `step`, a lecture step's question, has yet to be asked.
    """
    poll = polls.latest(call.db, call.taught.id)
    state = public(poll) | {"fresh": False}
    with suppress(InputError):  # the step has no question
        step = question_from(call.fields.get("step"))
        state["fresh"] = step not in map(question_of, polls.asked_lately(call.db, call.taught.id))
    if poll is None or poll.stage == AWAY:
        return state
    question = question_of(poll.question)
    after_shown = REVEALED if question.solution or question.key else AWAY
    following = {OPEN: CLOSED, CLOSED: SHOWN, SHOWN: after_shown, REVEALED: AWAY}
    state |= {"count": polls.count(call.db, poll), "next": following[poll.stage]}
    state["follows_a_vote"] = polls.follows_a_vote(call.db, poll)
    if poll.stage in (SHOWN, REVEALED) and call.fields.get("seen") != state["order"]:
        rounds = [each for each in (polls.before(call.db, poll), poll) if each]
        given = [[_recalled(question, vote) for vote in polls.answers(call.db, each)] for each in rounds]
        nobody = {"sentence": "Nobody answered."}
        shown = [question.tally(each, given, poll.stage == REVEALED) if each else nobody for each in given]
        state["results"] = [{"round": each.round, **part} for each, part in zip(rounds, shown, strict=True)]
    return state


@action(Role.STUDENT)
def my_poll(call: Call) -> Json:
    """The class's question, and this device's answer to it."""
    device, poll = call.device, polls.latest(call.db, call.taught.id)
    state = public(poll) | {"class": call.taught.id, "mine": None}
    if poll and poll.stage != AWAY and (mine := polls.vote_of(call.db, poll, device)):
        state["mine"] = _receipt(mine)
        if poll.stage == REVEALED:
            question = question_of(poll.question)
            state["feedback"] = question.feedback(_recalled(question, mine.answer), with_mathml)
    return state


@action(Role.STUDENT, writes=True)
def vote(call: Call) -> Json:
    poll = polls.locked(call.db, call.taught.id, call.text("poll", 32), shared=True)
    given = call.fields.get("given")
    read = _read(question_of(poll.question), given)
    answer = {"given": given} if read.value is None else {"given": read.given, "value": read.value}
    return _receipt(
        polls.vote(call.db, poll, call.device, Vote(call.whole("sequence", 0, LAST_SEQUENCE), answer))
    )


@action(Role.STUDENT)
def weigh_sketch(call: Call) -> str:
    """How a sketch's mean compares with the one that is wanted. Nothing is stored."""
    poll = polls.latest(call.db, call.taught.id)
    question = question_of(poll.question) if poll else None
    if not isinstance(question, Sketching):
        raise InputError("The class is not sketching just now.")
    return question.sketch(_read(question, call.fields.get("given"))).asking().sentence


def _receipt(counted: Vote) -> Json:
    return {"sequence": counted.sequence, "given": counted.answer["given"]}
