"""Every connection is an open file, and a laptop allows a program too few of them for a hall."""

import asyncio
import errno
import logging
import os
import sys
from contextlib import suppress

WANTED = 65_536, 10_240  # macOS may refuse the first, though it reports no hard limit
NEARLY_ALL = 0.9
LOOK_SECONDS, QUIET_SECONDS = 0.5, 60  # between looks, and after a warning

log = logging.getLogger(__name__)


def raise_limit() -> None:
    if sys.platform != "win32":  # which has no such limit on sockets
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in WANTED:
            allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            with suppress(ValueError, OSError):
                return resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))


async def watch() -> None:
    """With no file to spare, the event loop drops each new connection without a word."""
    while sys.platform != "win32":
        limit = os.sysconf("SC_OPEN_MAX")
        if _in_use(limit) >= NEARLY_ALL * limit:
            log.warning(
                "The server is running out of open files, and then turns visitors away. The system allows it "
                "%d. Raise the hard limit (ulimit -Hn, or LimitNOFILE under systemd), and start it again.",
                limit,
            )
            await asyncio.sleep(QUIET_SECONDS)
        await asyncio.sleep(LOOK_SECONDS)


def _in_use(limit: int) -> int:
    """At least this many, since a new file gets the lowest number that is free."""
    try:
        number = os.open(os.devnull, os.O_RDONLY)
    except OSError as error:
        return limit if error.errno in (errno.EMFILE, errno.ENFILE) else 0
    os.close(number)
    return number
