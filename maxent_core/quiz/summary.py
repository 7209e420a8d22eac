"""A learner's mastery and place in a few hundred characters, for a cookie that outlives script storage.

It reads 1.route.lesson.step.time.skills. A skill is a hash of its id, the day it was shown, and perhaps the
day it was confirmed, in hexadecimal with - between them and _ between skills.
"""

import re
import zlib
from collections.abc import Mapping
from typing import Any, NamedTuple

from maxent_core.quiz.mastery import KEPT, Mastery
from maxent_core.syllabus.skills import all_skills

DAY = 86_400
WRITTEN = re.compile(r"1\.([\w-]*)\.([\w-]*)\.(\d{1,2})\.(\d{1,10})\.([0-9a-f_-]*)")


class Place(NamedTuple):
    """The step of a story that was last read."""

    lesson: str = ""
    step: int = 0
    at: int = 0


def tag(skill: str) -> str:
    return f"{zlib.crc32(skill.encode()) % 16**5:x}"


def summary(route: str, place: Place, skills: Mapping[str, Mastery]) -> str:
    shown = (
        "-".join([tag(id), *(f"{at // DAY:x}" for at in (each.shown_at, each.confirmed_at) if at)])
        for id, each in skills.items()
        if each.is_shown
    )
    return f"1.{route}.{place.lesson}.{place.step}.{place.at}.{'_'.join(shown)}"


def recovered(written: str, now: int) -> dict[str, Any]:
    """As parts of a progress record. One that cannot be read gives nothing."""
    if not (found := WRITTEN.fullmatch(written)):
        return {}
    route, lesson, step, at, shown = found.groups()
    days = {name: rest for name, *rest in (each.split("-") for each in shown.split("_"))}
    times = [
        (id, min(int(day[:5], 16) * DAY + DAY - 1, now))
        for id in all_skills()
        for day in filter(None, days.get(tag(id), ())[:2])
    ]
    return {
        "route": route,
        "stories": {lesson: {"step": int(step), "at": int(at), "guess": ""}} if lesson else {},
        "attempts": {
            f"{KEPT}{id}/{at}": {"question": "", "right": True, "given": "", "at": at} for id, at in times
        },
    }
