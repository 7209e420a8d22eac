"""The records of live questions: which one a class has open, its stage, and each device's answer.

Every write can be repeated with no further effect, as a browser sends a message again when a reply is lost.
"""

import time
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, func, select

from maxent_core import limits
from maxent_core.classes.keys import hashed
from maxent_core.classes.schema import classes, polls, votes
from maxent_core.classes.store import insert
from maxent_core.errors import InputError

STAGES = OPEN, CLOSED, SHOWN, REVEALED, AWAY = ("open", "closed", "shown", "revealed", "away")
LATELY = 6 * 3600  # seconds: a question from an earlier lecture, or a rehearsal, counts as not yet asked


class Round(NamedTuple):
    """One putting of a question to a class."""

    id: str
    class_id: str
    number: int
    round: int
    stage: str
    question: dict[str, Any]
    created: int
    known_only: bool = False


class Vote(NamedTuple):
    sequence: int
    answer: Any


def latest(db: Connection, class_id: str) -> Round | None:
    return _first(db, _of(class_id).order_by(polls.c.number.desc()).limit(1))


def before(db: Connection, poll: Round) -> Round | None:
    """The round that `poll` repeats, if it repeats one."""
    earlier = _of(poll.class_id).where(polls.c.number < poll.number).order_by(polls.c.number.desc())
    return _first(db, earlier.limit(1)) if poll.round > 1 else None


def locked(db: Connection, class_id: str, id: str, shared: bool = False) -> Round:
    """Holds the poll until the transaction ends, so that a vote is wholly before the close or after it.

    Votes share the lock, and so do not wait for one another.
    """
    if poll := _first(db, _of(class_id).where(polls.c.id == id).with_for_update(read=shared)):
        return poll
    raise InputError("This class has no such question.")


def _of(class_id: str) -> Select[Any]:
    return select(polls).where(polls.c.class_id == class_id)


def _first(db: Connection, query: Select[Any]) -> Round | None:
    row = db.execute(query).first()
    return Round._make(row) if row else None


def asked_lately(db: Connection, class_id: str) -> list[dict[str, Any]]:
    return [row.question for row in db.execute(_of(class_id).where(polls.c.created > time.time() - LATELY))]


def ask(
    db: Connection, class_id: str, name: str, question: dict[str, Any], repeats: Round | None = None
) -> None:
    """Opens a question, and puts away the last. A `name` that the class has used before opens nothing."""
    id, last = _next(db, class_id, name)
    if _first(db, _of(class_id).where(polls.c.id == id)):
        return
    if repeats and not (last and last.id == repeats.id and last.stage in (CLOSED, SHOWN)):
        raise InputError("A class can vote again only between the close and the reveal.")
    number = last.number + 1 if last else 1
    if number > limits.POLLS:
        raise InputError(f"This class has had its limit of {limits.POLLS:,} questions. Start another class.")
    if last:
        move(db, last, AWAY)
    now = int(time.time())
    known_only = bool(last and last.known_only and last.created > now - LATELY)  # for the rest of the lecture
    new = Round(id, class_id, number, repeats.round + 1 if repeats else 1, OPEN, question, now, known_only)
    db.execute(polls.insert().values(new._asdict()))


def _next(db: Connection, class_id: str, name: str) -> tuple[str, Round | None]:
    """The id that `name` gives a poll, and the poll that it would follow. Others who add one now wait."""
    db.execute(select(classes.c.id).where(classes.c.id == class_id).with_for_update(key_share=True))
    return hashed(f"{class_id}/{name}")[:32], latest(db, class_id)


def clear(db: Connection, class_id: str, id: str, keep_known: bool) -> None:
    """Deletes a poll's answers, and opens it anew under another id, so that no phone thinks its answer is in.

    With `keep_known`, devices that have answered an earlier poll keep their answers, and no other may answer.
    """
    new_id, last = _next(db, class_id, f"{id} cleared")
    if _first(db, _of(class_id).where(polls.c.id == new_id)):
        return
    old = locked(db, class_id, id)
    if old != last or old.stage in (REVEALED, AWAY):
        raise InputError("A vote can be cleared only before the reveal.")
    new = old._replace(id=new_id, number=old.number + 1, stage=OPEN, known_only=keep_known or old.known_only)
    db.execute(polls.insert().values(new._asdict()))
    if keep_known:
        kept = votes.c.poll_id == id, _is_known(old, votes.c.device_hash)
        db.execute(votes.update().where(*kept).values(poll_id=new_id))
    db.execute(polls.delete().where(polls.c.id == id))


def admit_all(db: Connection, poll: Round) -> None:
    db.execute(polls.update().where(polls.c.id == poll.id).values(known_only=False))


def _is_known(poll: Round, device: str | ColumnElement[str]) -> ColumnElement[bool]:
    """Has the device answered one of the class's earlier polls?"""
    past, earlier = votes.alias(), _earlier(poll)
    return select(past.c.poll_id).where(past.c.poll_id.in_(earlier), past.c.device_hash == device).exists()


def follows_a_vote(db: Connection, poll: Round) -> bool:
    """Does the class know any device?"""
    return bool(db.scalar(select(votes.c.poll_id).where(votes.c.poll_id.in_(_earlier(poll))).limit(1)))


def _earlier(poll: Round) -> Select[str]:
    return select(polls.c.id).where(polls.c.class_id == poll.class_id, polls.c.number < poll.number)


def move(db: Connection, poll: Round, stage: str) -> None:
    """Only ever forward: a closed question cannot be reopened."""
    earlier = STAGES[: STAGES.index(stage)]
    db.execute(polls.update().where(polls.c.id == poll.id, polls.c.stage.in_(earlier)).values(stage=stage))


def vote(db: Connection, poll: Round, device: str, new: Vote) -> Vote:
    """Gives the vote that now counts for the device. `poll` must be locked."""
    old = vote_of(db, poll, device)
    if old and old.sequence >= new.sequence:
        return old
    if poll.stage != OPEN:
        raise InputError("The question closed before that answer arrived.")
    if not old and poll.known_only and not db.scalar(select(_is_known(poll, device))):
        raise InputError("This vote is only for phones that have answered before. Tell your teacher.")
    if not old and count(db, poll) >= limits.CLASS_SIZE:
        raise InputError(f"This question already has its limit of {limits.CLASS_SIZE:,} answers.")
    # Two messages from one device may both get this far, so the store compares their sequences too.
    row = {"poll_id": poll.id, "class_id": poll.class_id, "device_hash": device, **new._asdict()}
    newer = votes.c.sequence < new.sequence
    upsert = insert(db, votes).on_conflict_do_update(
        index_elements=votes.primary_key, set_=new._asdict(), where=newer
    )
    db.execute(upsert, row)
    return vote_of(db, poll, device) or new


def vote_of(db: Connection, poll: Round, device: str) -> Vote | None:
    mine = votes.c.poll_id == poll.id, votes.c.device_hash == device
    row = db.execute(select(votes.c.sequence, votes.c.answer).where(*mine)).first()
    return Vote(*row) if row else None


def count(db: Connection, poll: Round) -> int:
    return db.execute(select(func.count()).where(votes.c.poll_id == poll.id)).scalar_one()


def answers(db: Connection, poll: Round) -> list[Any]:
    """Each is a JSON object, with what the phone gave and any number that was read from it."""
    return list(db.scalars(select(votes.c.answer).where(votes.c.poll_id == poll.id)))
