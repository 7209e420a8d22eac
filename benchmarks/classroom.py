"""A class of simulated learners against servers on 127.0.0.1. Linux only. See docs/load.md.

python -m benchmarks.classroom {cost,arrival,lesson,abuse,soak}
    [--learners N] [--seconds S] [--copies N] [--pin]

Every 5 s each learner turns a story's step or works a control. A wait includes any frames, but not the
browser or a real network. CPU time and resident memory include the workers. --pin gives each copy one core.

- cost takes one learner at a time.
- arrival has everyone open one link within 5 s, with nothing cached.
- lesson spreads them over the lessons. Each starts at a step and at values of their own. One in four opens
  the cards; the rest work the main interactives, which are the dearest.
- abuse adds three of the largest uploads and twenty of the dearest links.
- soak keeps replacing learners, beside a class that votes and hands in homework.
"""

import argparse
import asyncio
import gc
import os
import re
import time
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import numpy as np
import uvloop

from benchmarks.busy_class import keep_class
from benchmarks.first_visit import download, files_of
from maxent_core import limits
from maxent_core.syllabus.outline import LESSONS
from tests.support.files import topics
from tests.support.learner import connected, states, tally
from tests.support.serving import start_server

MOST_LEARNERS, MOST_SECONDS, MOST_COPIES = 1000, 1800, 4
PERIOD = 5  # seconds between one learner's changes, and the time over which a class arrives
OPEN_CARDS = 0.25  # the share of learners who do
LINK = "explorer?mean=5&variance=1.2"
DEAR_LINKS = 20
DEAREST = (  # 201 outcomes, a prior and seven constraints
    "explorer?outcomes=0..200&prior=exp(-x/{k})&mean=90&variance=2500&probability=0.01&outcome=6"
    "&f1=sin(x/9)&e1=0.1&f2=cos(x/7)&e2=0.1&f3=log(x%2B1)&e3=4.2..4.3&f4=abs(x-90)&e4=40..42"
)


class Copies:
    """The servers and their workers. Each learner stays with one copy, as behind the proxy."""

    def __init__(self, servers):
        self.servers, self.peak, self._seconds = servers, 0, {}

    def port(self, learner):
        return self.servers[learner // len(LESSONS) % len(self.servers)].port

    def pids(self):
        pids = [server.process.pid for server in self.servers]
        for children in [path for pid in pids for path in Path(f"/proc/{pid}/task").glob("*/children")]:
            with suppress(OSError):  # the thread has ended
                pids += map(int, children.read_text().split())
        return pids

    def cpu_seconds(self):
        for pid in self.pids():
            with suppress(OSError):
                self._seconds[pid] = time.clock_gettime(~pid << 3 | 2)  # Linux's id for a process's clock
        return sum(self._seconds.values())

    def megabytes(self):
        """Resident, so a library that several processes share is counted for each."""
        total = 0
        for pid in self.pids():
            with suppress(OSError):
                total += sum(map(int, re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())))
        return total / 1024

    def count(self, entries):
        """Of "task", which are threads, or of "fd", which are open files."""
        return sum(len(list(Path(f"/proc/{pid}/{entries}").glob("*"))) for pid in self.pids())

    async def watch(self):
        while True:
            self.peak = max(self.peak, self.megabytes())
            self.cpu_seconds()  # so that a worker which ends is still counted
            await asyncio.sleep(0.2)


def largest_tables():
    """Each is near the limit on bytes, and on rows, columns or texts. With each, its page."""
    random = np.random.default_rng(0)

    def table(rows, columns, top):
        lines = [",".join([*(f"x{k}" for k in range(columns - 1)), "label"])]
        for row in random.integers(top, size=(rows, columns - 1)).tolist():
            lines.append(f"{','.join(map(str, row))},kind{(row[0] + row[1]) * 3 // (2 * top)}")
        return "\n".join(lines).encode()

    return [
        ("500,000 × 7", "splits", table(limits.TABLE_ROWS, 7, 10**6)),
        ("26,000 × 500", "splits", table(26_000, limits.TABLE_COLUMNS, 10)),
        ("100,000 texts in 20 classes", "sentiment", topics(limits.MOST_TEXTS, limits.TEXT_CLASSES)),
    ]


def ticks():
    return np.array(Path("/proc/stat").read_text().split()[1:9], dtype=int)


def summary(waits):
    median, p95, most = np.percentile(waits, [50, 95, 100]) * 1e3
    return f"{len(waits)} waits: median {median:.0f} ms, p95 {p95:.0f} ms, longest {most:.0f} ms"


def sharing(seen):
    """Since the tally was cleared, when `seen` states had been shown."""
    frames, repeats = tally["frames"], tally["states"] - (len(states) - seen)
    return (
        f"{tally['kept frames'] / max(frames, 1):.0%} of {frames} sets of frames came from the cache, "
        f"and {repeats / tally['states']:.0%} of {tally['states']} states had been shown before"
    )


async def cost(copies, _):
    """Mean CPU time to open each lesson, and for an action with its frames, one learner at a time."""

    async def spent(work):
        before = copies.cpu_seconds()
        await work
        await asyncio.sleep(0.005)  # the server is still tidying up
        return (copies.cpu_seconds() - before) * 1e3

    print(f"{'CPU, ms':16}{'open':>6}{'action':>8}")
    for lesson in LESSONS:
        openings, actions = [], []
        for k in range(4):
            async with connected(copies.port(0), lesson.address, Random(k)) as learner:
                openings.append(await spent(learner.run()))
                actions += [await spent(learner.act()) for _ in range(12)]
        print(f"/{lesson.address:15}{np.mean(openings[1:]):6.0f}{np.mean(actions):8.0f}", flush=True)


async def arrival(copies, options):
    """Everyone opens one link, with nothing in their browser's cache."""
    files = await asyncio.to_thread(files_of, copies.servers[0], LINK)

    async def arrive(k):
        await asyncio.sleep(Random(k).uniform(0, PERIOD))
        start = time.perf_counter()
        await download(copies.port(k), files)
        async with connected(copies.port(k), LINK, Random(k)) as learner:
            await learner.run()
            waited = time.perf_counter() - start
            await asyncio.sleep(PERIOD)
        return waited

    before = copies.cpu_seconds(), time.process_time()
    waits = await asyncio.gather(*map(arrive, range(options.learners)))
    server, own = (np.array([copies.cpu_seconds(), time.process_time()]) - before) / len(waits) * 1e3
    print(f"{len(files)} files and the page: {summary(waits)}")
    print(f"CPU for each: {server:.0f} ms in the server, {own:.0f} ms in the simulation")


async def work(copies, k, start, end, waits):
    """Learner k opens a lesson, and from `start` to `end` does something every few seconds."""
    random = Random(k)
    async with connected(copies.port(k), LESSONS[k % len(LESSONS)].address, random) as learner:
        await learner.run(cards=random.random() < OPEN_CARDS)
        await learner.wander()
        for due in np.arange(start + random.uniform(0, PERIOD), end, PERIOD):
            await asyncio.sleep(due - time.perf_counter())
            waits.append(await learner.act())


async def lesson(copies, options, alongside=None):
    """Learners are spread over the lessons. Any error on a page stops the run."""
    waits, start = [], time.perf_counter() + 2 + options.learners / 20
    end = start + options.seconds

    async def join(k):
        await asyncio.sleep(k / 20)
        await work(copies, k, start, end, waits)

    everyone = asyncio.gather(*map(join, range(options.learners)))
    await asyncio.sleep(start - time.perf_counter())
    tally.clear()
    before, seen = np.array([copies.cpu_seconds(), time.process_time()]), len(states)
    others = asyncio.ensure_future(alongside(end) if alongside else everyone)
    await everyone
    spent = np.array([copies.cpu_seconds(), time.process_time()]) - before
    print(f"Actions, frames included: {summary(waits)}")
    for whose, seconds in zip(("The server's", "The simulation's"), spent, strict=True):
        share = seconds / (time.perf_counter() - start)
        print(f"{whose} CPU: {share:.0%} of a core, {seconds / len(waits) * 1e3:.1f} ms an action")
    print(sharing(seen))
    await others


async def abuse(copies, options):
    """The same class, while three more upload the largest tables and twenty work the dearest links."""
    tables, dear_waits = largest_tables(), []
    all_in_use = asyncio.Barrier(len(tables))

    async def upload(what, page, data):
        async with connected(copies.port(0), page, Random(0)) as learner:
            await learner.run(cards=True)
            seconds = await learner.upload(data)
            name = "own-model" if page == "sentiment" else "own-tree"
            result = learner.demos[name]["view"]
            assert result["readouts"], result["problem"] or "the table was not used"
            print(f"{what}, {len(data) / 2**20:.0f} MB: in use after {seconds:.0f} s", flush=True)
            await all_in_use.wait()
            print(f"{what}: the next change takes {await learner.send(name, ('unit', 'nats')):.1f} s")

    async def drag(k, end):
        async with connected(copies.port(0), DEAREST.format(k=300 + k), Random(k)) as learner:
            await learner.run()
            assert not learner.demos["explorer"]["view"]["problem"]
            while time.perf_counter() < end:
                control = learner.pick("explorer", ["Slider"])
                with suppress(TimeoutError):  # they leave at the end
                    async with asyncio.timeout(end - time.perf_counter()):
                        if learner.lacks_frames("explorer", control):
                            dear_waits.append(await learner.reach("explorer", control))
                        await learner.commit("explorer", control)
                        await asyncio.sleep(1)

    async def others(end):
        await asyncio.gather(*(upload(*each) for each in tables), *(drag(k, end) for k in range(DEAR_LINKS)))
        print(f"The dearest links' frames: {summary(dear_waits) if dear_waits else 'none arrived'}")

    await lesson(copies, options, others)


async def soak(copies, options):
    """Each seat is taken by one new learner after another, who stays for 20 to 100 seconds."""
    waits, end = [], time.perf_counter() + options.seconds

    async def seat(k):
        await asyncio.sleep(k / 10)
        while (now := time.perf_counter()) < end - PERIOD:
            await work(copies, k, now, min(end, now + Random(-k).uniform(20, 100)), waits)
            k += options.learners

    seats = asyncio.gather(*map(seat, range(options.learners)), keep_class(copies.servers[0], end))
    while not (await asyncio.wait([seats], timeout=60))[0]:
        threads, files = copies.count("task"), copies.count("fd")
        print(f"{copies.megabytes():.0f} MB, {threads} threads, {files} open files", flush=True)
    print(f"Votes and homework answers: {summary(seats.result()[-1])}")
    print(f"Actions, frames included: {summary(waits)}")


async def measure(scene, copies, options):
    used = -1.0
    while copies.cpu_seconds() - used > 0.05:  # until they have warmed up
        used = copies.cpu_seconds()
        await asyncio.sleep(1)
    before, watching = ticks(), asyncio.ensure_future(copies.watch())
    await scene(copies, options)
    watching.cancel()
    user, nice, system, *_, stolen = ticks() - before
    print(f"Memory, all processes together: at most {copies.peak:.0f} MB")
    print(f"The host withheld {stolen / (user + nice + system + stolen):.0%} of the CPU time wanted")


@contextmanager
def on_core(number):
    """A process that starts in here keeps to one core, and so do its workers."""
    cores = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, [cores[number % len(cores)]])
    yield
    os.sched_setaffinity(0, cores)


def main():
    scenes = {scene.__name__: scene for scene in (cost, arrival, lesson, abuse, soak)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scene", choices=scenes)
    parser.add_argument("--learners", type=int, default=300)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--copies", type=int, default=1, choices=range(1, MOST_COPIES + 1))
    parser.add_argument("--pin", action="store_true", help="give each copy one core")
    options = parser.parse_args()
    if not (1 <= options.learners <= MOST_LEARNERS and 2 * PERIOD <= options.seconds <= MOST_SECONDS):
        parser.error(f"use 1 to {MOST_LEARNERS} learners, for {2 * PERIOD} to {MOST_SECONDS} seconds")
    gc.set_threshold(100_000)  # the simulation shares the server's cores
    with ExitStack() as stack:
        servers, folder = [], stack.enter_context(TemporaryDirectory())
        for number in range(options.copies):
            with on_core(number) if options.pin else nullcontext():
                servers.append(stack.enter_context(start_server("--database", f"{folder}/classes.sqlite")))
        uvloop.run(measure(scenes[options.scene], Copies(servers), options))


if __name__ == "__main__":
    main()
