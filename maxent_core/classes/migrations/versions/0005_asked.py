"""What each student was asked is stored. Until now it was drawn again from the question's id and a seed.

The records do not say which questions a student has seen, so all are drawn and stored. That needs the draws
that they were made with, which tests/quiz/pinned_draws.json holds the bank to.
"""

import hashlib

import orjson
from alembic import op
from sqlalchemy import JSON, Column, ForeignKey, ForeignKeyConstraint, String, Text, column, select, table

from maxent_core.questions.formats import stored
from maxent_core.quiz.paper import Item, items

revision = "5"
down_revision = "4"


def _key() -> list[Column[str]]:
    return [
        Column("class_id", String(32), ForeignKey("classes.id", ondelete="CASCADE"), primary_key=True),
        Column("homework_id", String(32), primary_key=True),
    ]


def _of(parent: str, own: str) -> ForeignKeyConstraint:
    return ForeignKeyConstraint(["class_id", own], [f"{parent}.class_id", f"{parent}.id"], ondelete="CASCADE")


def upgrade() -> None:
    variants = op.create_table(
        "variants",
        *_key(),
        Column("id", String(32), primary_key=True),
        Column("question", JSON, nullable=False),
        _of("homeworks", "homework_id"),
    )
    shown = op.create_table(
        "shown",
        *_key(),
        Column("student_id", String(8), primary_key=True),
        Column("question", Text, primary_key=True),
        Column("variant_id", String(32), nullable=False),
        _of("homeworks", "homework_id"),
        _of("students", "student_id"),
    )
    op.create_index("shown_by_student", "shown", ["class_id", "student_id"])
    db = op.get_bind()
    students = table("students", column("class_id"), column("id"), column("seed"))
    homeworks = table("homeworks", column("class_id"), column("id"), column("questions", JSON))
    for work in db.execute(select(homeworks)).all():
        key, drawn, rows = {"class_id": work.class_id, "homework_id": work.id}, {}, []
        for student in db.execute(select(students).where(students.c.class_id == work.class_id)).all():
            for item in items(work.questions, student.seed + int(work.id, 16)):
                question = stored(item.drawn(released=True))
                id = hashlib.sha256(orjson.dumps(question)).hexdigest()[:32]
                drawn[id] = key | {"id": id, "question": question}
                rows.append(key | {"student_id": student.id, "question": item.id, "variant_id": id})
        op.bulk_insert(variants, list(drawn.values()))
        op.bulk_insert(shown, rows)
    polls = table("polls", column("id"), column("question", JSON))
    for poll in db.execute(select(polls)).all():
        if "quiz" in poll.question:
            whole = stored(Item(*poll.question["quiz"]).drawn(released=True).live())
            db.execute(polls.update().where(polls.c.id == poll.id).values(question=whole))
