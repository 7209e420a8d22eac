"""The tables of the class records. A change here needs a migration; a test checks that they agree."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    UniqueConstraint,
    false,
)

metadata = MetaData()


def _switch(name: str) -> Column[bool]:
    """Off until the teacher sets it. It records nothing that happened, so is not exported."""
    return Column(name, Boolean, nullable=False, server_default=false(), info={"switch": True})


def _in_homework() -> list[Column[str]]:
    return [
        Column("class_id", ForeignKey("classes.id", ondelete="CASCADE"), primary_key=True),
        Column("homework_id", String(32), primary_key=True),
    ]


def _belongs_to(table: str, by: str) -> ForeignKeyConstraint:
    return ForeignKeyConstraint(["class_id", by], [f"{table}.class_id", f"{table}.id"], ondelete="CASCADE")


# Every other table has a `class_id` that leads here with ON DELETE CASCADE, so a class is exported and
# deleted whole. A column whose name ends in _hash holds the SHA-256 of a secret, and is never exported.
classes = Table(
    "classes",
    metadata,
    Column("id", String(32), primary_key=True),  # random: the long key in the students' link and QR code
    Column("code", String(8), nullable=False, unique=True),
    Column("secret_hash", String(64), nullable=False, unique=True),
    Column("title", Text, nullable=False),
    Column("created", BigInteger, nullable=False),  # seconds since 1970, as is every time here
    _switch("sign_ups_closed"),
)

# One round of a live question. The one with the highest number is the class's present poll.
polls = Table(
    "polls",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("class_id", ForeignKey("classes.id", ondelete="CASCADE"), nullable=False),
    Column("number", Integer, nullable=False),
    Column("round", Integer, nullable=False),  # above 1, it repeats the poll before it
    Column("stage", String(8), nullable=False),
    Column("question", JSON, nullable=False),
    Column("created", BigInteger, nullable=False),
    _switch("known_only"),  # only a device that has answered an earlier poll may answer
    UniqueConstraint("class_id", "number"),
)

votes = Table(
    "votes",
    metadata,
    Column("poll_id", ForeignKey("polls.id", ondelete="CASCADE"), primary_key=True),
    Column("device_hash", String(64), primary_key=True),
    Column("class_id", ForeignKey("classes.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("sequence", BigInteger, nullable=False),  # counted by the device, so that its latest answer wins
    Column("answer", JSON, nullable=False),
)

homeworks = Table(
    "homeworks",
    metadata,
    Column("class_id", ForeignKey("classes.id", ondelete="CASCADE"), primary_key=True),
    Column("id", String(32), primary_key=True),
    Column("title", Text, nullable=False),
    Column("questions", JSON, nullable=False),  # a list of ids in the bank
    Column("due", BigInteger),
    Column("created", BigInteger, nullable=False),
)

# Those who have signed up for the class's homework. Nothing links one to a vote.
students = Table(
    "students",
    metadata,
    Column("class_id", ForeignKey("classes.id", ondelete="CASCADE"), primary_key=True),
    Column("id", String(8), primary_key=True),
    Column("name", Text, nullable=False),
    Column("seed", BigInteger, nullable=False),
    Column("secret_hash", String(64), nullable=False),
    Column("created", BigInteger, nullable=False),
    UniqueConstraint("class_id", "secret_hash", name="one_student_a_secret"),
)

# A question as it was asked. Students who drew the same numbers share one.
variants = Table(
    "variants",
    metadata,
    *_in_homework(),
    Column("id", String(32), primary_key=True),  # a hash of the question
    Column("question", JSON, nullable=False),
    _belongs_to("homeworks", "homework_id"),
)

# Written as a student first sees a question, so that nothing which changes in the bank changes theirs.
shown = Table(
    "shown",
    metadata,
    *_in_homework(),
    Column("student_id", String(8), primary_key=True),
    Column("question", Text, primary_key=True),
    Column("variant_id", String(32), nullable=False),
    _belongs_to("homeworks", "homework_id"),
    _belongs_to("students", "student_id"),
    Index("shown_by_student", "class_id", "student_id"),
)

homework_answers = Table(
    "homework_answers",
    metadata,
    *_in_homework(),
    Column("student_id", String(8), primary_key=True),
    Column("question", Text, primary_key=True),
    Column("correct", Boolean, nullable=False),
    Column("given", Text, nullable=False),  # what was typed, or set on a chart
    Column("option", Text, nullable=False),  # or the id of the option that was chosen
    Column("diagnosis", Text, nullable=False),
    Column("created", BigInteger, nullable=False),
    _belongs_to("homeworks", "homework_id"),
    _belongs_to("students", "student_id"),
    Index("answers_by_student", "class_id", "student_id"),
)
