"""The time to answer each textbook problem on the workbench, with its chart, exports and Python."""

from functools import partial
from statistics import median

from benchmarks.peers.race import in_turns
from maxent_core.lessons.workbench import Workbench
from maxent_core.lessons.workbench.problem import grid
from maxent_core.web.api.frames import to_json
from maxent_core.web.api.payload import payload
from tests.support.textbook import PROBLEMS


def _answer(kind, rows):
    return to_json(payload(Workbench(**{"kind": kind, kind: grid(*rows)})))


def measure():
    times = in_turns([partial(_answer, kind, rows) for kind, _, rows, _ in PROBLEMS.values()])
    for name, seconds in zip(PROBLEMS, times, strict=True):
        print(f"  {name}: {seconds * 1e3:.1f} ms")
    print(f"  Of {len(times)}: median {median(times) * 1e3:.1f} ms, slowest {max(times) * 1e3:.1f} ms")
