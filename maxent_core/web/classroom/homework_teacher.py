"""What a teacher does with homework: sets it, reads the results, and tidies up."""

import time
from functools import cache
from itertools import groupby

from maxent_core import limits
from maxent_core.classes import homework, records
from maxent_core.classes.homework import Homework
from maxent_core.classes.homework_results import CommonMistake, gradebook, results, tally
from maxent_core.questions import Answer, Choice
from maxent_core.questions.question import Json
from maxent_core.quiz.attempt import END_OF_TIME
from maxent_core.quiz.bank import bank
from maxent_core.quiz.paper import Item
from maxent_core.web.api.message import Refusal
from maxent_core.web.classroom.actions import Call, Role, action
from maxent_core.web.prose import to_html, to_inline_html

MISTAKES_SHOWN = 8


def named_homework(call: Call) -> Homework:
    if found := homework.find_homework(call.db, call.taught, call.text("homework", 32)):
        return found
    raise Refusal("That homework is not in this class. It may have been deleted.", 404)


@cache
def _example(id: str) -> Json:
    item = Item(id, 0)
    question = item.drawn()
    return {
        "id": id,
        "kind": question.kind.capitalize(),
        "prompt": to_inline_html(question.prompt),
        "lesson": item.lesson.title,
    }


@action(Role.TEACHER)
def homework_bank(_: Call) -> list[Json]:
    return [
        {"title": lesson.title, "questions": list(map(_example, ids))}
        for lesson, ids in groupby(bank(), key=lambda id: bank()[id][0])
    ]


@action(Role.TEACHER)
def homework_list(call: Call) -> list[Json]:
    return [
        {"id": each.id, "title": each.title, "due": each.due, "length": len(each.questions)}
        for each in homework.homeworks_of(call.db, call.taught)
    ]


@action(Role.TEACHER, writes=True)
def homework_set(call: Call) -> Json:
    chosen, token = call.fields.get("questions"), call.text("token", 100)
    if not (isinstance(chosen, list) and all(isinstance(id, str) and id in bank() for id in chosen)):
        raise Refusal("questions must be a list of the ids of the course's questions.")
    if not token:
        raise Refusal("token must be some text that no other homework has used.")
    due = None if call.fields.get("due") is None else call.whole("due", -END_OF_TIME, END_OF_TIME)
    title = call.name("title")
    return {"id": homework.assign(call.db, call.taught, token, title, chosen, due, int(time.time())).id}


@action(Role.TEACHER)
def homework_results(call: Call) -> Json:
    found = results(call.db, call.taught, named_homework(call))
    questions = found.homework.questions
    return {
        "students": [
            {"id": student.id, "name": student.name, "marks": marks, **tally(marks)._asdict()}
            for student, marks in found.marks.items()
        ],
        "questions": [
            _example(id) | count._asdict() for id, count in zip(questions, found.by_question(), strict=True)
        ],
        "mistakes": [
            _described(mistake) | {"number": questions.index(mistake.question) + 1}
            for mistake in found.mistakes[:MISTAKES_SHOWN]
        ],
    }


def _described(mistake: CommonMistake) -> Json:
    lesson, question = bank()[mistake.question]
    option = (
        question.written.chosen(Answer(option=mistake.option))
        if isinstance(question.written, Choice)
        else None
    )
    chosen = f"*Chosen:* {option.text}\n\n" if option else ""
    return {
        "students": mistake.students,
        "why": to_html(chosen + mistake.diagnosis),
        "lesson": lesson.title,
        "href": f"./{lesson.address}",
    }


@action(Role.TEACHER)
def homework_gradebook(call: Call) -> str:
    return gradebook(results(call.db, call.taught, named_homework(call)))


@action(Role.TEACHER, writes=True)
def homework_delete(call: Call) -> None:
    homework.delete_homework(call.db, call.taught, call.text("homework", 32))


@action(Role.TEACHER, writes=True)
def homework_remove_student(call: Call) -> None:
    """`student` is an ID, or several with spaces between."""
    homework.remove_students(call.db, call.taught, call.text("student", 9 * limits.CLASS_SIZE).split())


@action(Role.TEACHER)
def homework_students(call: Call) -> Json:
    return {"closed": call.taught.sign_ups_closed, "students": homework.roster(call.db, call.taught)}


@action(Role.TEACHER, writes=True)
def homework_close_sign_ups(call: Call) -> None:
    records.close_sign_ups(call.db, call.taught, call.flag("closed"))
