"""How a comparison is run: find each peer's best settings, then time everyone in turns."""

import math
import time
import timeit
import tracemalloc
import warnings
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

ACCURACY = 1e-6  # every contender's error must be within this; each row says what its error is
TOLERANCES = [10.0**-digits for digits in range(4, 13)]
ROUNDS = 9
TURN = 0.03  # seconds: quicker work is repeated until it fills a turn

Work = Callable[[], Any]
Error = Callable[[Any], float]


class Contender(NamedTuple):
    name: str
    work: Work
    target: float | None = None  # how many times faster than it we aim to be


def seconds(work: Work, repeats: int = 1) -> float:
    return timeit.timeit(work, timer=time.process_time, number=repeats) / repeats


def in_turns(works: list[Work], rounds: int = ROUNDS) -> list[float]:
    """The least CPU time that each takes. Taking turns exposes them all to the same disturbances."""
    repeats = [math.ceil(TURN / max(seconds(work), 1e-5)) for work in works]
    times = [list(map(seconds, works, repeats)) for _ in range(rounds)]
    return [min(column) for column in zip(*times, strict=True)]


def peak_bytes(work: Work) -> int:
    """The most that Python and NumPy hold at once, beyond the input. A peer's C or Rust may hold more."""
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def tuned(
    name: str,
    run: Callable[[str, float], Any],
    methods: Iterable[str],
    error: Error,
    target: float | None,
    tolerances: Iterable[float] = TOLERANCES,
) -> Contender:
    """The fastest of a peer's methods, each at the first of `tolerances` that is accurate enough."""
    best, least = None, math.inf
    for method in methods:
        for tolerance in tolerances:

            def work(method: str = method, tolerance: float = tolerance) -> Any:
                with warnings.catch_warnings(action="ignore"):  # the error is measured instead
                    return run(method, tolerance)

            start = time.process_time()
            answer = work()
            taken = time.process_time() - start
            if error(answer) <= ACCURACY:
                taken = in_turns([work], 2)[0] if taken < TURN else taken
                if taken < least:
                    best, least = Contender(f"{name} ({method}, {tolerance:.0e})", work, target), taken
                break
            if taken > 1.5 * least:  # a tighter tolerance would be slower still
                break
    if best is None:
        raise SystemExit(f"No setting of {name} is accurate to {ACCURACY}.")
    return best


def race(ours: Work, peers: list[Contender], error: Error) -> None:
    contenders = [Contender("MaxEnt Lab", ours), *peers]
    times = in_turns([contender.work for contender in contenders])
    for (name, work, target), taken in zip(contenders, times, strict=True):
        if not (miss := error(work())) <= ACCURACY:
            raise SystemExit(f"{name} is out by {miss:.1e}, so the times cannot be compared.")
        line = f"  {name:42} {taken * 1e3:10.3f} ms {peak_bytes(work) / 1e6:8.2f} MB  error {miss:.0e}"
        ratio = taken / times[0]
        if work is not ours:
            line += f" {ratio:7.2f}×"
        if target is not None:
            line += f"  target {target}×: {verdict(ratio >= target)}"
        print(line, flush=True)


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"
