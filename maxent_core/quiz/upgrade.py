"""Answers that progress versions 1 and 2 saved. Their ids name an edition of the bank, and not a paper."""

import re
from collections import defaultdict

from msgspec import structs

from maxent_core.kit.demo.link import read_link
from maxent_core.quiz.attempt import Attempt, Attempts
from maxent_core.quiz.bank import bank
from maxent_core.quiz.sitting import Sitting

OLD_ID = re.compile(r"(check|practice|review|test)/([\w-]+)/(\d{1,13})/([12])/(\d{1,6})/([\w-]+)")
# The length of a topic's test in editions 1 and 2, where either was under twelve.
TEST_LENGTHS = {
    "home": (3, 5), "entropy": (10, 10), "joint": (10, 10), "splits": (10, 10), "cross-entropy": (9, 9),
    "explorer": (9, 9), "why": (8, 8), "simplex": (8, 8), "gallery": (9, 9), "solver": (9, 9),
    "sentiment": (8, 12), "deep-learning": (9, 12),
}  # fmt: skip


def upgraded(attempts: Attempts) -> dict[str, Attempt]:
    """Each keeps its place in its sitting. The places not yet answered are filled from today's bank."""
    sittings: dict[tuple[str, ...], dict[int, str]] = defaultdict(dict)
    for id in sorted(attempts, key=lambda id: -attempts[id].at):
        if (old := OLD_ID.fullmatch(id)) and old[6] in bank():
            sittings[old.groups()[:4]][int(old[5])] = id
    renamed = dict(attempts)
    for (mode, topic, seed, edition), ids in sittings.items():
        sitting = Sitting(**read_link(Sitting, {"mode": mode, "topic": topic, "seed": seed})[0])
        paper = _paper(sitting, int(edition), {number: id.rpartition("/")[2] for number, id in ids.items()})
        for number, id in ids.items():
            new = f"{mode}/{topic}/{seed}/{number}/{id.rpartition('/')[2]}"
            if new not in renamed:
                renamed[new] = structs.replace(renamed.pop(id), paper=paper)
    return renamed


def _paper(sitting: Sitting, edition: int, answered: dict[int, str]) -> tuple[str, ...]:
    drawn = sitting.drawn()
    if sitting.mode == "test":
        drawn = drawn[: TEST_LENGTHS.get(sitting.topic, (12, 12))[edition - 1]]
    if sitting.mode == "review":  # it ends at its last answer; what is still due comes in the next
        drawn = tuple(bank())[: min(max(answered), 10)]
    spare = iter(id for id in drawn if id not in answered.values())
    return tuple(answered.get(number) or next(spare) for number in range(1, len(drawn) + 1))
