"""A server on 127.0.0.1 with one full class in SQLite, and a phone that votes while it is busy."""

import json
import os
import random
import secrets
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from sqlalchemy import Connection, Table

from maxent_core.classes import records, schema, store
from maxent_core.classes.homework import Homework
from maxent_core.classes.homework_work import DAY, Given
from maxent_core.classes.own_questions import OwnQuestion, save_own, tried
from maxent_core.classes.records import Class
from maxent_core.questions import Choice, Number, Question, Template
from maxent_core.questions.formats import stored
from maxent_core.quiz.bank import bank
from tests.support.serving import Server, start_server

STUDENTS, HOMEWORKS = 1000, 30
NUMBERS, CHOICES = 7, 2  # from the course, in each homework. Its tenth question is the teacher's own.
VARIANTS = 100  # of each question
RIGHT = 0.7  # the share of answers
PICK = {"kind": "pick", "prompt": "Which?", "options": ["This", "That"]}
POSED = {
    "id": "meals",
    "kind": "workbench",
    "problem": "maxent",
    "cells": "Meal\tcost\nmean\t1.75\nburger\t1\nchicken\t2\nfish\t3",
    "asks": ["entropy"],
    "varied": [{"input": "E[cost]", "low": "1.4", "high": "2.6", "step": "0.01"}],
}
IDS = [f"S-{k:04}" for k in range(STUDENTS)]
OWN_IDS = [f"meals-{k}" for k in range(HOMEWORKS)]
HOMEWORK_IDS = [f"{k:032x}" for k in range(HOMEWORKS)]

Outcome = tuple[bool, str, str, str]  # correct, given, option and diagnosis
Variant = tuple[str, Outcome, Outcome]  # a question as JSON, a right answer and a wrong one


def _variant(question: Question) -> Variant:
    (part,), fields = question.split(), json.dumps(stored(question))
    if isinstance(part, Choice):
        right, wrong = (
            next(k for k, o in enumerate(part.options) if o.right == each) for each in (True, False)
        )
        sent = [str(right), str(wrong)]
    else:
        assert isinstance(part, Number)
        sent = [f"{value:.9f}" for value in (part.answer, part.mistakes[0].value if part.mistakes else -9)]
    marked = [(part.mark(answer), answer) for answer in map(part.read, sent)]
    good, bad = (
        (verdict.right, each.given, each.option, verdict.diagnosis) for verdict, each in marked if verdict
    )
    return fields, good, bad


def _from_the_course() -> dict[str, list[Variant]]:
    def first(kind: type[Question], count: int) -> list[Template]:
        drawn = ((template, template.draw(0)) for _, template in bank().values())
        return [template for template, each in drawn if type(each) is kind and not each.chart({})][:count]

    templates = first(Number, NUMBERS) + first(Choice, CHOICES)
    return {each.id: [_variant(each.draw(seed)) for seed in range(VARIANTS)] for each in templates}


def _insert(db: Connection, table: Table, columns: Sequence[str], rows: list[tuple[Any, ...]]) -> None:
    names = ["class_id", "homework_id", *columns]
    db.exec_driver_sql(
        f"INSERT INTO {table.name} ({', '.join(names)}) VALUES ({', '.join('?' * len(names))})", rows
    )


def _answer_all(db: Connection, homework: Homework, pools: dict[str, list[Variant]], ids: list[str]) -> None:
    key, draws = (homework.class_id, homework.id), random.Random(homework.id)
    named = {id: [(secrets.token_hex(16), *each) for each in pool] for id, pool in pools.items()}
    shown, answers, marks = [], [], []
    for student in ids:
        score = 0
        for id, pool in named.items():
            variant, _, good, bad = draws.choice(pool)
            outcome, at = good if draws.random() < RIGHT else bad, homework.created + draws.randrange(DAY)
            score += outcome[0]
            shown.append((*key, student, id, variant))
            answers.append((*key, student, id, 0, 1, 1, *outcome, at))
        marks.append((*key, student, score, len(pools), True))
    _insert(
        db, schema.variants, ["id", "question"], [(*key, *v[:2]) for pool in named.values() for v in pool]
    )
    _insert(db, schema.shown, ["student_id", "question", "variant_id"], shown)
    _insert(db, schema.homework_answers, ["student_id", *Given._fields], answers)
    _insert(db, schema.marks, ["student_id", "score", "answered", "choices"], marks)


def fill(db: Connection, taught: Class, now: int, ids: list[str]) -> None:
    """Every student has answered every question. The last three homeworks are still open."""
    row = {"class_id": taught.id, "seed": 1, "created": 0, "listed": True}
    people = [
        {"id": id, "name": f"Student {id}", "identifiers": {"email": f"{id}@example.edu"}} for id in ids
    ]
    db.execute(schema.students.insert().values(row), people)
    records.change(db, taught, drop_lowest=2)
    db.execute(schema.homeworks.delete())  # those of the ready unit
    posed, pools = tried(POSED)[0], _from_the_course()
    own_pool = list(map(_variant, posed.versions(VARIANTS)))
    for k, (id, own_id) in enumerate(zip(HOMEWORK_IDS, OWN_IDS, strict=True)):
        save_own(db, taught, own := OwnQuestion(POSED | {"id": own_id}, posed.seeds), now)
        due, asked = now + (k - HOMEWORKS + 4) * DAY - 60, pools | {own.name: own_pool}
        homework = Homework(taught.id, id, f"Homework {k + 1}", [*asked], due, due - 7 * DAY)
        db.execute(schema.homeworks.insert(), homework._asdict())
        _answer_all(db, homework, asked, ids)


@dataclass
class Teacher:
    server: Server
    secret: str

    def call(self, action: str, **fields: Any) -> bytes:
        response = self.server.post(f"/lab/class/{action}", {"secret": self.secret} | fields)
        if response.status != 200:
            raise RuntimeError(f"{action} was refused: {response.body}")
        return response.body

    def votes_during(self, *works: Callable[[], Any]) -> tuple[str, list[Any]]:
        """The cells of a table: the time taken, and a vote's median, 95% and longest. Then what each gave."""
        vote = {"class": json.loads(self.call("about"))["class"], "given": 0}
        vote["poll"] = json.loads(self.call("poll-screen"))["poll"]
        waits: list[float] = []
        began = time.monotonic()
        with ThreadPoolExecutor() as pool:
            jobs = [pool.submit(work) for work in works]
            while not all(job.done() for job in jobs):
                sent = time.monotonic()
                self.call("vote", **vote, device=f"{len(waits) % 500:016}", sequence=int(1000 * sent))
                waits.append(time.monotonic() - sent)
                time.sleep(0.05)
        cells = [f"{1000 * wait:.0f} ms" for wait in np.quantile(waits, [0.5, 0.95, 1])]
        return " | ".join([f"{time.monotonic() - began:.1f} s", *cells]), [job.result() for job in jobs]


@contextmanager
def full_class(students: int = STUDENTS) -> Iterator[Teacher]:
    """It has the ready unit's lectures, and a vote is open."""
    with TemporaryDirectory() as folder:
        os.environ.update({store.DATABASE: f"{folder}/classes.sqlite", "MAXENT_LAB_KEY": "key"})
        with start_server() as server:
            teacher, now = Teacher(server, secrets.token_hex(20)), int(time.time())
            teacher.call("start", key="key")
            teacher.call("adopt-unit", start=now)
            teacher.call("poll-ask", source=PICK)
            with store.transaction(writes=True) as db:
                fill(db, records.all_classes(db)[0], now, IDS[:students])
            print(f"Load average: {os.getloadavg()[0]:.1f}\n")
            yield teacher
