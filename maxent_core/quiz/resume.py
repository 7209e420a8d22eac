"""Which sitting to open when the link names none. The saved answers alone decide."""

from collections.abc import Mapping
from dataclasses import replace

from maxent_core.kit.link import read_link
from maxent_core.quiz.attempt import Attempt
from maxent_core.quiz.paper import EDITION, bank
from maxent_core.quiz.schedule import due_times
from maxent_core.quiz.sitting import MODES, REVIEW_LENGTH, TOPICS, Sitting

Attempts = Mapping[str, Attempt]
AGAIN = "again/"  # before the id of a second answer to a sitting's question, as in progress-merge.js


def unfinished(attempts: Attempts, start: str = "") -> Sitting | None:
    """The sitting last answered in, of those whose key begins with `start`, unless it was finished."""
    ids = [id for id in attempts if id.startswith(start) and id.partition("/")[0] in MODES]
    if not ids:
        return None
    latest = max(reversed(ids), key=lambda id: attempts[id].at)
    link = dict(zip(("mode", "topic", "seed", "edition"), latest.split("/"), strict=False))
    sitting = Sitting(**read_link(Sitting, link)[0])
    if not latest.startswith(sitting.key):  # as when its lesson has been removed
        return None
    if sitting.mode == "review":
        sitting = _with_its_questions(sitting, attempts)
    return sitting if sitting.position(attempts) else None


def _with_its_questions(review: Sitting, attempts: Attempts) -> Sitting:
    """A review asked what was due as it began. It gets no questions if its answers do not bear that out.

    Nor does it once another question has been missed, so that a new review takes that in too.
    """
    own = {id for id in attempts if id.startswith(review.key)}
    began = min(attempts[id].at for id in own)
    earlier = {id: attempt for id, attempt in attempts.items() if id not in own and attempt.at <= began}
    rebuilt = replace(review, ask=_due(earlier, began))
    is_borne_out = own <= {rebuilt.answer_id(k + 1) for k in range(len(rebuilt.ask))}
    missed_since = set(_due(attempts, 0)) - {id for id, due in review_times(earlier).items() if due <= began}
    return rebuilt if is_borne_out and not missed_since else review


def new_review(attempts: Attempts, now: int) -> Sitting:
    """What is due goes into the link, so that answering one question does not change the others."""
    ask = _due(attempts, now)
    unused_seed = max((attempt.at for attempt in attempts.values()), default=0) % 10**6 + len(attempts)
    return Sitting("review", seed=unused_seed, edition=EDITION, ask=ask) if ask else Sitting("review")


def running_tests(attempts: Attempts) -> tuple[str, ...]:
    """The keys of the tests that can be resumed: each topic's latest, if it is unfinished."""
    return tuple(test.key for topic in TOPICS if (test := unfinished(attempts, f"test/{topic}/")))


def review_times(attempts: Attempts) -> dict[str, float]:
    """A test gives no feedback until its end, so the answers to one that is running do not count yet."""
    held = running_tests(attempts)
    return due_times(
        attempt
        for id, attempt in attempts.items()
        if attempt.question in bank() and not id.removeprefix(AGAIN).startswith(held)
    )


def _due(attempts: Attempts, now: int) -> tuple[str, ...]:
    return tuple(id for id, due in review_times(attempts).items() if due <= now)[:REVIEW_LENGTH]
