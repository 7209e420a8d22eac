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

homework_answers = Table(
    "homework_answers",
    metadata,
    Column("class_id", ForeignKey("classes.id", ondelete="CASCADE"), primary_key=True),
    Column("homework_id", String(32), primary_key=True),
    Column("student_id", String(8), primary_key=True),
    Column("question", Text, primary_key=True),
    Column("correct", Boolean, nullable=False),
    Column("given", Text, nullable=False),  # what was typed, or set on a chart
    Column("option", Text, nullable=False),  # or the id of the option that was chosen
    Column("diagnosis", Text, nullable=False),
    Column("created", BigInteger, nullable=False),
    ForeignKeyConstraint(
        ["class_id", "homework_id"], ["homeworks.class_id", "homeworks.id"], ondelete="CASCADE"
    ),
    ForeignKeyConstraint(
        ["class_id", "student_id"], ["students.class_id", "students.id"], ondelete="CASCADE"
    ),
    Index("answers_by_student", "class_id", "student_id"),
)
