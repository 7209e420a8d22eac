"""A class's homeworks, its students, and their answers."""

import secrets
from collections.abc import Collection
from typing import Any, NamedTuple

import orjson
from sqlalchemy import Connection, Table, and_, func, select

from maxent_core import limits
from maxent_core.classes.keys import hashed, new_code
from maxent_core.classes.records import Class
from maxent_core.classes.schema import classes, homework_answers, homeworks, shown, students, variants
from maxent_core.classes.sqlite_file import DELETED_NAMES
from maxent_core.classes.store import insert
from maxent_core.errors import InputError
from maxent_core.questions import Question
from maxent_core.questions.formats import restored, stored
from maxent_core.quiz.attempt import Attempt
from maxent_core.quiz.bank import bank
from maxent_core.quiz.paper import Item, items

SEED_BITS = 48


class Homework(NamedTuple):
    class_id: str
    id: str
    title: str
    questions: list[str]  # ids in the bank
    due: int | None
    created: int

    def is_over(self, now: int) -> bool:
        return self.due is not None and now >= self.due

    def holds_back(self, question: str, now: int) -> bool:
        """A conceptual question has one answer for everyone, so its mark waits for the due time, if any."""
        return self.due is not None and now < self.due and bool(bank()[question][1].written)


class Student(NamedTuple):
    class_id: str
    id: str  # short, and shown beside the name, which two students may share
    name: str
    seed: int  # never sent to a student

    def paper(self, homework: Homework) -> list[Item]:
        """Their own numbers, which differ from one homework to the next."""
        return items(homework.questions, self.seed + int(homework.id, 16))


_STUDENTS = select(*students.c[Student._fields])


def homeworks_of(db: Connection, taught: Class) -> list[Homework]:
    """The newest comes first."""
    query = select(homeworks).where(homeworks.c.class_id == taught.id)
    return [Homework(*row) for row in db.execute(query.order_by(homeworks.c.created.desc(), homeworks.c.id))]


def find_homework(db: Connection, taught: Class, id: str) -> Homework | None:
    """It cannot be deleted until the transaction ends."""
    query = select(homeworks).where(homeworks.c.class_id == taught.id, homeworks.c.id == id)
    row = db.execute(query.with_for_update(read=True, key_share=True)).first()
    return Homework(*row) if row else None


def assign(
    db: Connection, taught: Class, token: str, title: str, chosen: Collection[str], due: int | None, now: int
) -> Homework:
    """A retry repeats its `token`, and so sets nothing more."""
    count, id = _count_alone(db, taught, homeworks), hashed(token)[:32]
    if earlier := find_homework(db, taught, id):
        return earlier
    new = Homework(
        taught.id, id, title or f"Homework {count + 1}", [q for q in bank() if q in chosen], due, now
    )
    if not new.questions:
        raise InputError("Choose at least one question.")
    if new.is_over(now):
        raise InputError("That due time has already passed. Choose a later one, or none.")
    if count >= limits.HOMEWORKS:
        raise InputError(f"This class has its limit of {limits.HOMEWORKS} homeworks. Delete one first.")
    db.execute(homeworks.insert().values(new._asdict()))
    return new


def delete_homework(db: Connection, taught: Class, id: str) -> None:
    db.execute(homeworks.delete().where(homeworks.c.class_id == taught.id, homeworks.c.id == id))


def students_of(db: Connection, taught: Class) -> list[Student]:
    found = [Student(*row) for row in db.execute(_STUDENTS.where(students.c.class_id == taught.id))]
    return sorted(found, key=lambda student: (student.name.casefold(), student.id))


def find_student(db: Connection, taught: Class, secret_hash: str) -> Student | None:
    """The row is locked, so that one student's requests take turns, whichever copies they reach."""
    query = _STUDENTS.where(students.c.class_id == taught.id, students.c.secret_hash == secret_hash)
    row = db.execute(query.with_for_update()).first()
    return Student(*row) if row else None


def sign_up(db: Connection, taught: Class, secret_hash: str, name: str, now: int) -> Student:
    """A retry repeats its secret, and so is the same student."""
    count = _count_alone(db, taught, students)
    if earlier := find_student(db, taught, secret_hash):
        return earlier
    if taught.sign_ups_closed:
        raise InputError("Sign-ups for this class are closed. Open your personal link, or ask your teacher.")
    if not name:
        raise InputError("Give your name first.")
    if count >= limits.CLASS_SIZE:
        raise InputError(f"This class has its limit of {limits.CLASS_SIZE:,} students. Tell your teacher.")
    taken = set(db.scalars(select(students.c.id).where(students.c.class_id == taught.id)))
    while (id := f"S-{new_code()[:4]}") in taken:  # with no "S-", a spreadsheet would read 2E34 as a number
        pass
    new = Student(taught.id, id, name, secrets.randbits(SEED_BITS))
    db.execute(students.insert().values(**new._asdict(), secret_hash=secret_hash, created=now))
    return new


def roster(db: Connection, taught: Class) -> list[dict[str, Any]]:
    """In the order of signing up, each with how many answers they have given."""
    theirs = select(func.count()).where(
        homework_answers.c.class_id == taught.id, homework_answers.c.student_id == students.c.id
    )
    query = select(*students.c["id", "name", "created"], theirs.scalar_subquery().label("answers"))
    query = query.where(students.c.class_id == taught.id).order_by(students.c.created, students.c.name)
    return [row._asdict() for row in db.execute(query)]


def remove_students(db: Connection, taught: Class, ids: Collection[str]) -> None:
    db.execute(students.delete().where(students.c.class_id == taught.id, students.c.id.in_(ids)))
    db.info[DELETED_NAMES] = True


def attempts_of(db: Connection, homework: Homework, student: Student) -> dict[str, Attempt]:
    """By question."""
    query = select(homework_answers).filter_by(**_key(homework), student_id=student.id)
    return {
        row.question: Attempt(row.question, row.correct, row.given, row.created, row.option)
        for row in db.execute(query)
    }


def asked(db: Connection, homework: Homework, student: Student, item: Item) -> Question | None:
    """The question as this student was shown it, if they have been."""
    same = (variants.c[name] == shown.c[name] for name in ("class_id", "homework_id"))
    theirs = _key(homework) | {"student_id": student.id, "question": item.id}
    joined = shown.join(variants, and_(variants.c.id == shown.c.variant_id, *same))
    mine = (shown.c[name] == value for name, value in theirs.items())
    found = db.scalar(select(variants.c.question).select_from(joined).where(*mine))
    return restored(found) if found else None


def show(db: Connection, homework: Homework, student: Student, item: Item) -> Question:
    """Draws the question the first time, and stores it."""
    if earlier := asked(db, homework, student, item):
        return earlier
    question = stored(item.drawn())
    id = hashed(orjson.dumps(question).decode())[:32]
    db.execute(
        insert(db, variants).on_conflict_do_nothing(), _key(homework) | {"id": id, "question": question}
    )
    db.execute(
        shown.insert().values(**_key(homework), student_id=student.id, question=item.id, variant_id=id)
    )
    return restored(question)


def _key(homework: Homework) -> dict[str, Any]:
    return {"class_id": homework.class_id, "homework_id": homework.id}


def record(db: Connection, homework: Homework, student: Student, attempt: Attempt, diagnosis: str) -> None:
    db.execute(
        homework_answers.insert().values(
            **_key(homework),
            student_id=student.id,
            question=attempt.question,
            correct=attempt.right,
            given=attempt.given,
            option=attempt.option,
            diagnosis=diagnosis,
            created=attempt.at,
        )
    )


def _count_alone(db: Connection, taught: Class, table: Table) -> int:
    """The class's rows in `table`. Whoever else wants to count them waits for this transaction to end."""
    db.execute(select(classes.c.id).where(classes.c.id == taught.id).with_for_update(key_share=True))
    return db.execute(select(func.count()).where(table.c.class_id == taught.id)).scalar_one()
