"""A teacher can close sign-ups, and close a vote to new phones."""

from alembic import op
from sqlalchemy import Boolean, Column, false

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.add_column("classes", Column("sign_ups_closed", Boolean, nullable=False, server_default=false()))
    op.add_column("polls", Column("known_only", Boolean, nullable=False, server_default=false()))
    op.create_index("answers_by_student", "homework_answers", ["class_id", "student_id"])
