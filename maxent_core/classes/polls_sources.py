"""Where a live question comes from: a story's opening guess, a task, the bank, or the teacher's keyboard."""

from maxent_core.errors import InputError
from maxent_core.kit import Task
from maxent_core.questions import Question
from maxent_core.questions.formats import restored
from maxent_core.questions.question import Json
from maxent_core.questions.written import from_written
from maxent_core.quiz.bank import bank, prediction_of, questions_of
from maxent_core.quiz.paper import Item
from maxent_core.syllabus.catalogue import demos_of, part_of
from maxent_core.syllabus.outline import LESSONS, Entry


def sources_in(lesson: Entry, seed: int) -> list[Json]:
    story: list[Json] = [{"story": lesson.slug}] if _opening_guess(lesson) else []
    quiz = [{"quiz": each.id, "seed": seed} for each in questions_of(lesson)]
    return story + quiz + [{"task": id, "lesson": lesson.slug} for id in _tasks(lesson)]


def question_from(source: object) -> Question:
    """`source` is one of `sources_in`, or a question written out. Raises InputError if it is neither."""
    lessons = {lesson.slug: lesson for lesson in LESSONS}
    match source:
        case {"story": str(slug)} if slug in lessons and (guess := _opening_guess(lessons[slug])):
            return guess
        case {"task": str(id), "lesson": str(slug)} if slug in lessons and id in _tasks(lessons[slug]):
            return prediction_of(_tasks(lessons[slug])[id])
        case {"quiz": str(id), "seed": int(seed)} if id in bank():
            return Item(id, seed).drawn().live()
        case {"kind": _}:
            return from_written(source)
    raise InputError("There is no such question.")


def question_of(stored: Json) -> Question:
    """A poll's. The first ones were stored in the short form, which has a "why"."""
    return from_written(stored) if "why" in stored else restored(stored)


def _opening_guess(lesson: Entry) -> Question | None:
    try:
        return part_of(lesson, "POLL", "story") or None
    except AttributeError:  # a story need not have one
        return None


def _tasks(lesson: Entry) -> dict[str, Task]:
    return {task.id: task for kind in demos_of(lesson) for task in kind().tasks()}
