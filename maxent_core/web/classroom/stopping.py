"""However the server is told to stop, it does not stop in the middle of a write."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from maxent_core.classes import store

ALSO_STOP = ("SIGHUP", "SIGQUIT")  # a closed terminal, and Ctrl-\. Uvicorn takes SIGINT and SIGTERM.


@contextmanager
def cleanly() -> Iterator[None]:
    """Around the server's life. A signal that is ignored, as under nohup, stays so."""
    for each in signal.Signals if threading.current_thread() is threading.main_thread() else ():
        if each.name in ALSO_STOP and signal.getsignal(each) == signal.SIG_DFL:
            signal.signal(each, lambda *_: signal.raise_signal(signal.SIGTERM))
    try:
        yield
    finally:
        store.close()
