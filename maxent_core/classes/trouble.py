"""Why the class records cannot be used: in words that anyone may read, and in full for the server's log."""

import errno
import logging
import sqlite3
from threading import Lock

from cachetools import TTLCache
from sqlalchemy.exc import DBAPIError

from maxent_core.errors import MaxEntError

FULL = "The server's disk is full, or cannot be written."
READ_ONLY = "The database is read-only."
LOCKED = "Another program, or a long task, has locked the database."
SILENT = "The database does not answer."
GONE = "The database file has been moved or deleted. Put it back, or start a class to begin a new file."
DAMAGED = "The database file is damaged, or is not a database."
NEWER = "The class records come from a newer MaxEnt Lab, and have been left as they are."
UNOPENED = "The database cannot be opened."

_SQLITE = {
    sqlite3.SQLITE_FULL: FULL,
    sqlite3.SQLITE_IOERR: FULL,
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_BUSY: LOCKED,
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
}
_POSTGRESQL = {"53100": FULL, "25006": READ_ONLY, "42501": READ_ONLY, "55P03": LOCKED}  # by SQLSTATE
_SYSTEM = {errno.ENOSPC: FULL, errno.EROFS: READ_ONLY, errno.EACCES: READ_ONLY}

log = logging.getLogger(__name__)
_logged: TTLCache[str, bool] = TTLCache(20, 60)  # a hall of phones that retry makes one line a minute
_logging = Lock()


class StoreError(MaxEntError):
    """`cause` names no file or host. The message may, and is for whoever runs the server."""

    def __init__(self, cause: str, detail: str = "") -> None:
        super().__init__(f"{cause} ({detail})" if detail else cause)
        self.cause = cause


def diagnosed(error: Exception) -> StoreError:
    """Only the first line is kept, as the rest may quote a student's row."""
    found = error.orig if isinstance(error, DBAPIError) else error
    if isinstance(found, sqlite3.Error):
        cause = _SQLITE.get(getattr(found, "sqlite_errorcode", 0) & 0xFF, UNOPENED)
    elif isinstance(found, OSError):
        cause = _SYSTEM.get(found.errno or 0, UNOPENED)
    elif state := getattr(found, "sqlstate", None):
        cause = _POSTGRESQL.get(state, UNOPENED)
    else:
        cause = SILENT
    return StoreError(cause, str(found).partition("\n")[0])


def logged(error: StoreError) -> StoreError:
    with _logging:
        if error.cause not in _logged:
            _logged[error.cause] = True
            log.error("Classes cannot be saved. %s", error)
    return error


def log_recovery() -> None:
    with _logging:
        if _logged:
            _logged.clear()
            log.warning("Classes can be saved again.")
