"""Brings the records' tables up to date: wholly, or not at all."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from threading import Lock

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from alembic.util import CommandError
from sqlalchemy import Connection

from maxent_core.classes.trouble import NEWER, UNOPENED, StoreError

SCRIPTS = Path(__file__).with_name("migrations")
TURN = 0x4D41_5845  # any number will do: copies that start together take turns on this lock

_alembic = Lock()  # it keeps its context in a global


def is_current(db: Connection) -> bool:
    return MigrationContext.configure(db).get_current_revision() == revisions()[-1]


def revisions() -> Sequence[str]:
    """The oldest comes first."""
    return _revisions_in(SCRIPTS)


@cache
def _revisions_in(scripts: Path) -> Sequence[str]:
    return [script.revision for script in ScriptDirectory(scripts).walk_revisions()][::-1]


def migrate(db: Connection, revision: str = "head") -> None:
    """Close `db` afterwards: on SQLite it no longer enforces foreign keys.

    SQLite alters a table by copying it and dropping the original, and with foreign keys on, that drop would
    cascade to every row that refers to it. So they are off, and are checked before the commit.
    """
    config = Config(attributes={"connection": db})
    config.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
    sqlite = db.dialect.name == "sqlite"
    if sqlite:
        db.exec_driver_sql("PRAGMA foreign_keys=OFF")  # inside a transaction, this would do nothing
    db.exec_driver_sql("BEGIN IMMEDIATE" if sqlite else f"SELECT pg_advisory_xact_lock({TURN})")
    orphans = _orphans(db)
    try:
        with _alembic:
            command.upgrade(config, revision)
    except CommandError:
        raise StoreError(NEWER) from None
    if _orphans(db) > orphans:
        raise StoreError(UNOPENED, "an upgrade would have cut rows off from their class, and was undone")
    db.commit()


def _orphans(db: Connection) -> int:
    """Rows that refer to none. PostgreSQL allows no such thing."""
    count = "SELECT count(*) FROM pragma_foreign_key_check"
    return db.exec_driver_sql(count).scalar_one() if db.dialect.name == "sqlite" else 0
