"""Opens the class records: SQLite in the user's data folder, or whatever MAXENT_LAB_DATABASE names."""

import os
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from threading import Lock

from cachetools import cached
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, NullPool, Table, create_engine, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import ArgumentError, IntegrityError, SQLAlchemyError

from maxent_core.classes.migrating import is_current, migrate
from maxent_core.classes.schema import classes, students
from maxent_core.classes.trouble import GONE, LOCKED, StoreError, diagnosed, log_recovery, logged

DATABASE = "MAXENT_LAB_DATABASE"
WAIT_SECONDS = 5  # for a connection, or for another's write
CONNECTIONS = 8  # to PostgreSQL, kept open: opening one for a rush of votes costs more than the vote
TRIAL_BYTES = 16_000  # more than an answer needs
DELETED_NAMES = "deleted names"  # set in a connection's `info`, it has every trace of them wiped

_changing = Lock()  # held while an SQLite file may be half written


@contextmanager
def _in_turn(lock: Lock) -> Iterator[None]:
    if not lock.acquire(timeout=WAIT_SECONDS):
        raise StoreError(LOCKED)
    try:
        yield
    finally:
        lock.release()


class SQLite:
    """One file, with no write-ahead log beside it: what is committed is in the file, and what is deleted has
    left it. Each transaction opens it by name, so nothing goes to a file that has since been moved.
    """

    def __init__(self, url: URL) -> None:
        self.path = Path(url.database or "").absolute()
        self.engine = create_engine(url, creator=self._connect, poolclass=NullPool, hide_parameters=True)
        self.expected = False  # has the file been seen? Then an empty one must not take its place unasked.
        self._checked: int | None = None  # the inode of the file whose tables are up to date
        self._checking = Lock()
        self._writing = Lock()  # SQLite has one writer, and its own waiting is by sleeping

    def _connect(self) -> sqlite3.Connection:
        uri = f"{self.path.as_uri()}?mode=rw"  # which creates nothing
        connection = sqlite3.connect(uri, WAIT_SECONDS, isolation_level=None, uri=True)
        for setting in ("synchronous=EXTRA", "foreign_keys=ON", "secure_delete=ON"):
            connection.execute(f"PRAGMA {setting}")
        return connection

    def is_unused(self) -> bool:
        return not (self.expected or os.path.exists(self.path))

    def prepare(self, creates: bool) -> None:
        if not self.path.exists():
            if self.expected and not creates:
                raise StoreError(GONE, str(self.path))
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.touch(0o600)
            self._checked = None
        self.expected = True
        if (inode := self.path.stat().st_ino) != self._checked:
            with _in_turn(self._checking), self.engine.connect() as db:
                db.exec_driver_sql("PRAGMA journal_mode=DELETE")  # folds in a write-ahead log, if it has one
                if not is_current(db):
                    with _in_turn(self._writing), _changing:
                        migrate(db)
            self._checked = inode

    def reading(self) -> AbstractContextManager[Connection]:
        """A reader holds up writers, so each statement stands alone, and sees what is committed by then."""
        return self.engine.connect()

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with _in_turn(self._writing), self.engine.connect() as db:
            changes = db.begin()
            db.exec_driver_sql("BEGIN IMMEDIATE")
            with _changing:
                with changes:
                    yield db
                if db.info.get(DELETED_NAMES):
                    self._rewrite_students(db)

    @staticmethod
    def _rewrite_students(db: Connection) -> None:
        """SQLite wipes a deleted row, but not a stale copy left from moving it between pages. Emptying the
        table wipes its pages whole. VACUUM would too, but holds up votes while it copies every answer.
        """
        db.exec_driver_sql("PRAGMA foreign_keys=OFF")  # or their answers would go with them
        db.exec_driver_sql("BEGIN IMMEDIATE")
        rows = [row._asdict() for row in db.execute(students.select())]
        db.execute(students.delete())
        if rows:
            db.execute(students.insert(), rows)
        db.commit()

    def start_afresh(self) -> None:
        self._checked = None


class PostgreSQL:
    def __init__(self, url: URL) -> None:
        self.engine = create_engine(
            url,
            connect_args={"connect_timeout": WAIT_SECONDS},
            hide_parameters=True,
            pool_size=CONNECTIONS,
            max_overflow=0,
            pool_timeout=WAIT_SECONDS,
            pool_pre_ping=True,
        )
        event.listen(self.engine, "connect", self._limit_waiting)
        self._checked = False

    @staticmethod
    def _limit_waiting(connection: DBAPIConnection, _: object) -> None:
        connection.cursor().execute(f"SET lock_timeout = '{WAIT_SECONDS}s'")
        connection.commit()

    def is_unused(self) -> bool:
        return False

    def prepare(self, creates: bool) -> None:
        if not self._checked:
            with self.engine.connect() as db:
                if not is_current(db):
                    migrate(db)
            self._checked = True

    def writing(self) -> AbstractContextManager[Connection]:
        return self.engine.begin()

    reading = writing

    def start_afresh(self) -> None:
        """Connections that have fallen silent no longer count against the pool."""
        self._checked = False
        self.engine.dispose()


def database_url() -> URL:
    """A URL, or the path of an SQLite file."""
    given = os.environ.get(DATABASE) or str(user_data_path("maxent-lab", appauthor=False) / "classes.sqlite")
    try:
        url = make_url(given) if "://" in given else URL.create("sqlite", database=os.path.expanduser(given))
    except (ArgumentError, ValueError):
        raise StoreError("The database's address cannot be read. Give a file, or postgresql://…") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise StoreError("The database must be an SQLite file or PostgreSQL.")
    return url


@cached({}, lock=Lock())
def _store_at(url: URL) -> SQLite | PostgreSQL:
    return SQLite(url) if url.get_backend_name() == "sqlite" else PostgreSQL(url)


@contextmanager
def transaction(writes: bool = False, creates: bool = False) -> Iterator[Connection]:
    """What was written is on disk by the time that the block has ended. Raises StoreError, and logs it.

    With `creates`, a file that has gone is replaced by an empty one.
    """
    try:
        store = _store_at(database_url())
        store.prepare(creates)
        with store.writing() if writes else store.reading() as db:
            yield db
    except IntegrityError:
        raise
    except StoreError as error:
        raise logged(error) from None
    except (SQLAlchemyError, OSError) as error:
        store.start_afresh()  # it may come back as an older backup
        raise logged(diagnosed(error)) from None


def insert(db: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that can say what to do on a conflict."""
    return sqlite.insert(table) if db.dialect.name == "sqlite" else postgresql.insert(table)


def try_writing() -> bool:
    """Adds a row and deletes it. False if there is no file yet, which this does not create."""
    if _store_at(database_url()).is_unused():
        return False
    id, filling = secrets.token_hex(16), secrets.token_hex(TRIAL_BYTES // 2)
    with transaction(writes=True) as db:
        db.execute(
            classes.insert().values(id=id, code=f"-{id[:7]}", secret_hash=id, title=filling, created=0)
        )
        db.execute(classes.delete().where(classes.c.id == id))
    log_recovery()
    return True


def close() -> None:
    """Waits for the write in hand, and lets no other begin. The process may then end at any moment."""
    _changing.acquire()
