"""The queue, the processes, and what they are given."""

import gzip
import json
import logging
import os
import signal
import sys
import time
from collections import deque
from functools import partial
from pathlib import Path
from threading import Event
from types import SimpleNamespace

import pytest

from maxent_core import limits
from maxent_core.kit.demo.controls import flatten
from maxent_core.kit.tables import uploads
from maxent_core.ui.server import without_messages
from maxent_core.web.api import demos
from maxent_core.web.api.message import Message, Refusal
from maxent_core.web.jobs import pace, worker, workers
from maxent_core.web.jobs.worker import Job, ProcessWorker, Worker
from tests.web import jobs


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.fixture
def held(monkeypatch):
    """The server's own worker, busy until the event is set."""
    busy, running, go = Worker("held"), Event(), Event()
    busy.submit(Job(lambda: running.set() or go.wait(), 0))
    running.wait()
    monkeypatch.setattr(workers, "WORKERS", [busy])
    monkeypatch.setattr(workers, "_worker_for", lambda _: busy)
    yield busy, go
    go.set()


@pytest.fixture(scope="module")
def process():
    made = ProcessWorker("tests", limits.FRAMES_MEMORY, 0)
    yield made
    made.stop()


def done_by(process, *call):
    return process.submit(Job(partial(*call), 0)).result.result(60)


def pid_of(process):
    return done_by(process, os.getpid)


def test_the_cheapest_goes_first_and_a_full_queue_refuses(held, monkeypatch):
    (busy, go), order = held, []
    monkeypatch.setattr(limits, "WAITING_JOBS", 3)
    queued = [busy.submit(Job(partial(order.append, seconds), seconds)) for seconds in (90, 10, 50)]
    with pytest.raises(Refusal, match="too much work") as refusal:
        busy.submit(Job(bytes, 0))
    assert refusal.value.status == 503
    busy.leave(queued[2])
    go.set()
    queued[0].result.result(60)
    assert order == [10, 90]


def test_equal_frames_are_computed_once_for_whoever_still_waits(held):
    def message(**query):
        return Message("ratings", {"rival": "on"} | query, frames="average")

    job = workers.answer(message(average="2"))
    assert workers.answer(message(average="4")) is job
    assert workers.answer(message(unit="nats")) is not job
    workers.leave(job)
    held[1].set()
    assert gzip.decompress(job.result.result(60)) == demos.answer(message())
    until(lambda: not held[0].jobs)
    assert workers.answer(message()) == job.result.result()


def test_a_class_gets_a_process_for_its_frames_and_a_trickle_of_visitors_does_not(monkeypatch):
    long_ago = time.monotonic() - 2 * workers.CLASS_SECONDS
    monkeypatch.setattr(workers, "_visits", deque([long_ago], workers.CLASS_VISITS))
    monkeypatch.setattr(workers, "CHEAP", cheap := Worker("cheap"))
    monkeypatch.setattr(workers, "OWN", own := Worker("own"))
    monkeypatch.setattr(workers, "class_is_here", here := Event())
    monkeypatch.setattr(workers, "_load_course", bytes)
    for _ in range(workers.CLASS_VISITS - 1):
        workers.note_visit()
    assert not cheap.started
    assert workers._worker_for(0.1) is own
    workers.note_visit()
    assert here.wait(60)
    assert workers._worker_for(0.1) is cheap
    assert workers._worker_for(2 * worker.DEAR_SECONDS) is workers.DEAR


def test_a_large_hall_gets_a_second_process_which_takes_frames_while_the_first_is_busy(monkeypatch):
    monkeypatch.setattr(workers, "_visits", deque(maxlen=workers.HALL_VISITS))
    for name in ("CHEAP", "SPARE"):
        monkeypatch.setattr(workers, name, Worker(name))
    for name in ("class_is_here", "_hall_is_here"):
        monkeypatch.setattr(workers, name, Event())
    monkeypatch.setattr(workers, "_load_course", bytes)
    for _ in range(workers.HALL_VISITS - 1):
        workers.note_visit()
    assert not workers.SPARE.started
    workers.note_visit()
    assert workers._hall_is_here.wait(60)
    assert workers.class_is_here.wait(60)
    assert workers._worker_for(0.1) is workers.CHEAP
    workers.CHEAP.submit(Job((go := Event()).wait, 0.1))
    chosen = workers._worker_for(0.1)
    go.set()
    assert chosen is workers.SPARE


def test_only_a_demo_that_was_lately_quick_and_takes_no_text_is_answered_without_a_thread(monkeypatch):
    monkeypatch.setattr(pace, "_slowest", {})
    ratings = Message("ratings", events=[("average", "3")])
    assert not pace.is_quick(ratings)
    for name in ("ratings", "explorer", "workbench", "own-tree"):
        pace.note(name, 0.001)
        assert pace.is_quick(Message(name)) == (name == "ratings")
    assert not pace.is_quick(Message("ratings", events=[("average", "3")] * 2))
    pace.note("ratings", 0.05)
    verdicts = [pace.note("ratings", 0.001) or pace.is_quick(ratings) for _ in range(165)]
    assert verdicts == [False] * 160 + [True] * 5  # 0.05 × 0.99¹⁶¹ is the first under 0.01


def test_frames_of_the_courses_own_states_are_cheap_whatever_the_clock_says(monkeypatch):
    monkeypatch.setattr(pace, "timed", lambda work: (1, work()))
    for kind in demos.demos_by_name().values():
        for control in (each for each in flatten(kind().offered) if getattr(each, "live", False)):
            assert pace.frames_seconds(kind(), control) <= pace.PLAINLY_CHEAP_SECONDS, (kind.name, control.id)
    own = demos.state_of(Message("explorer", {"outcomes": "1..7"}))
    assert pace.frames_seconds(own, own.control("mean")) == len(own.control("mean").stops)


def test_middling_frames_count_as_dear_while_dear_work_is_waiting(monkeypatch):
    monkeypatch.setattr(workers, "DEAR", dear := Worker("dear"))
    assert workers._worker_for(0.75 * worker.DEAR_SECONDS) is not dear
    dear.submit(Job((go := Event()).wait, 10))
    chosen = [workers._worker_for(share * worker.DEAR_SECONDS) for share in (0.15, 0.25)]
    go.set()
    assert [each is dear for each in chosen] == [False, True]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the idle policy")
def test_only_long_work_gives_way_and_only_to_a_class(process, monkeypatch):
    def policy_for(seconds):
        process.submit(Job(bytes, seconds)).result.result(60)
        return os.sched_getscheduler(pid_of(process))

    monkeypatch.setattr(worker, "class_is_here", here := Event())
    assert policy_for(10) == os.SCHED_OTHER
    here.set()
    assert policy_for(0.1) == os.SCHED_OTHER
    assert policy_for(10) == os.SCHED_IDLE
    process.stop()  # on a busy machine, the next test would wait for an idle core


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has this score")
def test_short_of_memory_the_kernel_ends_a_worker_first(process):
    assert Path(f"/proc/{pid_of(process)}/oom_score_adj").read_text() == "500\n"


def test_a_waiting_upload_is_told_its_place(held, monkeypatch):
    monkeypatch.setattr(workers, "SMALL", held[0])
    tokens = [uploads.keep(b"x,y\n1,a\n2,b\n") for _ in range(2)]
    for token in tokens:
        workers.answer(Message("own-table", events=[["upload", f"{token}/a.csv"]]))
    said = [json.loads(workers.progress(token.encode())) for token in (*tokens, "other")]
    assert said == ["Number 1 in the queue", "Number 2 in the queue", ""]


def test_a_process_reads_an_upload_and_the_server_keeps_only_its_bytes(process, monkeypatch):
    monkeypatch.setattr(workers, "SMALL", process)
    token = uploads.keep(data := b"x,y\n1,a\n2,b\n")
    message = Message("own-table", {"own_upload": token})
    reply = gzip.decompress(workers.answer(message).result.result(60))
    assert uploads.find(token).size == uploads.LEAST_BYTES + len(data)
    assert reply == demos.answer(message)


def test_a_failure_is_logged_without_its_message(process, caplog):
    with pytest.raises(Refusal, match="could not work that out"):
        done_by(process, int, "Ada")
    try:
        int(name := "Ada")
    except ValueError:
        record = logging.makeLogRecord({"exc_info": sys.exc_info()})
    assert without_messages(record)
    assert "ValueError" in caplog.text
    assert "Ada" not in caplog.text
    assert logging.Formatter().format(record).endswith("\nValueError")
    assert name not in record.exc_text.splitlines()[-1]


def started(process, *call):
    """A job that has reached its step of training."""
    job = process.submit(Job(partial(*call), 0))
    until(lambda: job.step == "training")
    return job


def test_an_abandoned_job_is_stopped_and_another_learners_model_is_kept(process):
    model = done_by(process, jobs.model, "Ada's")
    job = started(process, jobs.model, "Ben's", jobs.for_ever)
    process.leave(job)
    assert isinstance(job.result.exception(60), Refusal)
    assert done_by(process, jobs.model, "Ada's") == model
    assert done_by(process, jobs.model, "Ben's") != model  # and his file can still be used


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGKILL")
def test_a_killed_worker_is_replaced_and_is_not_said_to_lack_memory(process, tmp_path, caplog):
    process.stop()
    assert done_by(process, jobs.killed_once, tmp_path / "mark") == b"done"
    assert "status -9" in caplog.text

    os.kill(pid_of(process), signal.SIGKILL)  # between jobs
    assert done_by(process, bytes, 1) == b"\0"

    with pytest.raises(Refusal, match="stopped twice"):
        done_by(process, signal.raise_signal, signal.SIGKILL)
    assert "memory" not in caplog.text


def test_a_job_has_a_limit_on_its_time(process, monkeypatch):
    monkeypatch.setattr(worker, "LONGEST_SECONDS", 0.1)
    with pytest.raises(Refusal, match="takes longer"):
        done_by(process, jobs.for_ever)


def test_an_idle_worker_gives_up_its_process(monkeypatch):
    idle = Worker("idle", idle_seconds=0.01)
    monkeypatch.setattr(idle, "stop", (stopped := Event()).set)
    assert done_by(idle, bytes, 1) == b"\0"
    assert stopped.wait(60)
    idle.idle_seconds = None
    assert done_by(idle, bytes, 2) == b"\0\0"


@pytest.mark.parametrize(
    ("cpu", "wall", "seconds"),
    [(0, 0.003, 0.003), (1 / 64, 0.003, 0.003), (0, 0.2, 1 / 64), (0.003, 0.2, 0.003)],
    ids=["no tick", "one tick", "no tick on a busy server", "a fine clock on a busy server"],
)
def test_a_view_is_costed_even_by_the_coarse_clock_of_windows(monkeypatch, cpu, wall, seconds):
    clocks = SimpleNamespace(thread_time=iter([0, cpu]).__next__, perf_counter=iter([0, wall]).__next__)
    monkeypatch.setattr(pace, "time", clocks)
    assert pace.timed(demos.state_of(Message("ratings")).safe_view)[0] == seconds


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits a process's data")
def test_too_much_memory_ends_in_a_message_and_a_fresh_process(process):
    with pytest.raises(Refusal, match="more memory"):
        done_by(process, os.urandom, limits.FRAMES_MEMORY)
    assert done_by(process, bytes, 2) == b"\0\0"
