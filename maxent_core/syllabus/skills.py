"""What each lesson needs first and what it teaches, from its lesson.yaml."""

from functools import cache

from msgspec import Struct

from maxent_core.questions.formats import read_yaml
from maxent_core.syllabus.catalogue import text_of
from maxent_core.syllabus.outline import LESSONS, Entry


class Need(Struct, frozen=True, forbid_unknown_fields=True):
    what: str
    at: str = ""  # the step that teaches it, such as entropy#step-5; none for what the course takes as known


class Skill(Struct, frozen=True, forbid_unknown_fields=True):
    id: str  # saved progress refers to it, so it never changes
    can: str  # what the learner can do: "Work out an entropy"
    step: int  # of the story, which treats it
    hint: str  # for a question that has none of its own
    questions: tuple[str, ...]


class Aims(Struct, frozen=True, forbid_unknown_fields=True):
    needs: tuple[Need, ...] = ()
    skills: tuple[Skill, ...] = ()  # the ones that a short route takes come first
    cards: dict[str, tuple[str, ...]] = {}  # the other questions, by the anchor of their card


@cache
def aims_of(lesson: Entry) -> Aims:
    return read_yaml(text_of(lesson, "lesson.yaml") or "{}", f"{lesson.module}/lesson.yaml", Aims)


@cache
def all_skills() -> dict[str, tuple[Entry, Skill]]:
    return {skill.id: (lesson, skill) for lesson in LESSONS for skill in aims_of(lesson).skills}


@cache
def skills_by_question() -> dict[str, Skill]:
    return {id: skill for _, skill in all_skills().values() for id in skill.questions}


def step_link(skill: Skill) -> str:
    return f"./{all_skills()[skill.id][0].address}#step-{skill.step}"
