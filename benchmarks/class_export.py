"""Exports a class of a million answers while phones vote. All on 127.0.0.1, with SQLite. Needs Linux.

python -m benchmarks.class_export
"""

import json
import os
import re
import secrets
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from maxent_core.classes import store
from maxent_core.classes.schema import homework_answers, homeworks, students
from tests.support.serving import Server, start_server

STUDENTS, HOMEWORKS, QUESTIONS = 1000, 50, 20
PICK = {"kind": "pick", "prompt": "Which?", "options": ["This", "That"]}


def fill(class_id: str) -> None:
    shared, ids = {"class_id": class_id, "created": 0}, [f"S-{k:04}" for k in range(STUDENTS)]
    answer = shared | {"correct": False, "given": "0.5", "option": "", "diagnosis": "The sign is wrong."}
    with store.transaction(writes=True) as db:
        db.execute(
            students.insert(), [shared | {"id": id, "name": id, "seed": 1, "secret_hash": id} for id in ids]
        )
        for work in (secrets.token_hex(16) for _ in range(HOMEWORKS)):
            db.execute(homeworks.insert(), shared | {"id": work, "title": "Week", "questions": []})
            rows = [
                answer | {"homework_id": work, "student_id": id, "question": f"question-{k}"}
                for id, k in product(ids, range(QUESTIONS))
            ]
            db.execute(homework_answers.insert(), rows)


def call(server: Server, action: str, message: dict[str, Any]) -> Any:
    response = server.post(f"/lab/class/{action}", message)
    if response.status != 200:
        raise RuntimeError(f"{action} was refused: {response.body}")
    return json.loads(response.body)


def download(server: Server, teacher: dict[str, str]) -> int:
    with server.open("POST", "/lab/class/export", json.dumps(teacher).encode(), {}) as response:
        return sum(map(len, iter(lambda: response.read(2**16), b"")))


def vote_until(done: Callable[[], bool], server: Server, vote: dict[str, Any]) -> str:
    """The median wait, and the 95th percentile."""
    waits: list[float] = []
    while not done():
        began = time.monotonic()
        call(
            server,
            "vote",
            vote | {"device": f"{len(waits) % 500:016}", "sequence": time.monotonic_ns() // 1000},
        )
        waits.append(time.monotonic() - began)
        time.sleep(0.1)
    return " | ".join(f"{1000 * wait:.0f} ms" for wait in np.quantile(waits, [0.5, 0.95]))


def peak_memory(server: Server) -> str:
    (kilobytes,) = re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())
    return f"{int(kilobytes) / 1024:.0f} MB"


def measure(server: Server, exports: int, teacher: dict[str, str], vote: dict[str, Any]) -> str:
    began = time.monotonic()
    with ThreadPoolExecutor() as pool:
        jobs = [pool.submit(download, server, teacher) for _ in range(exports)] or [
            pool.submit(time.sleep, 5)
        ]
        waits = vote_until(lambda: all(job.done() for job in jobs), server, vote)
    taken = f"{jobs[0].result() / 2**20:.0f} MB in {time.monotonic() - began:.0f} s" if exports else ""
    return f"| {exports} | {taken} | {waits} | {peak_memory(server)} |"


def main() -> None:
    with TemporaryDirectory() as folder:
        os.environ.update({store.DATABASE: f"{folder}/classes.sqlite", "MAXENT_LAB_KEY": "key"})
        with start_server() as server:
            taught = call(server, "start", {"key": "key"})
            teacher = {"secret": taught["secret"]}
            fill(taught["class"])
            call(server, "poll-ask", teacher | {"source": PICK})
            vote = {
                "class": taught["class"],
                "poll": call(server, "poll-screen", teacher)["poll"],
                "given": 0,
            }
            print(
                "| Exports | Each | A vote's median | 95% | The server's peak memory |\n" + "|---" * 5 + "|"
            )
            for exports in (0, 1, 3):
                print(measure(server, exports, teacher, vote), flush=True)


if __name__ == "__main__":
    main()
