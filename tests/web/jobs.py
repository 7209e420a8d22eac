"""Jobs for tests of a worker's process, which finds each by its name."""

import os
import signal
from contextlib import suppress

from maxent_core.kit.tables import uploads


def for_ever():
    while True:
        with suppress(Exception):  # as a library might
            sorted(range(100_000))


def model(token, train=lambda: os.urandom(16)):
    """A different one each time that it has to be trained."""
    uploads.hold(token, b"")
    return uploads.find(token).once("training", (), train, len)


def killed_once(mark):
    if not mark.exists():
        mark.touch()
        signal.raise_signal(signal.SIGKILL)
    return b"done"
