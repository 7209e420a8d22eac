"""Records of release 2443394 open with the same links, questions and marks, and outlast a migration."""

import html
import json
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from sqlalchemy import MetaData, create_engine, text

from maxent_core.classes import migrating, store
from maxent_core.questions import Number
from maxent_core.quiz.bank import bank
from maxent_core.web.classroom import actions
from tests.classes.conftest import Caller

RELEASED = Path(__file__).parents[1] / "released"
SQL = (RELEASED / "classes-2443394.sql").read_text("utf-8")
THEN = json.loads((RELEASED / "classes-2443394.json").read_text("utf-8"))
MIGRATION = """
from alembic import op
from sqlalchemy import Column, String

revision, down_revision = "test", "{head}"

def upgrade():
    {body}
"""
REBUILD = """with op.batch_alter_table("classes") as table:
        table.add_column(Column("extra", String(8)))
        table.create_unique_constraint("one_extra", ["extra"])"""


@pytest.fixture
def teacher(client, database, tmp_path, monkeypatch):
    """Of the released class, in a store that no later code has opened yet."""
    monkeypatch.setattr(actions.REQUESTS, "take", lambda _: True)
    with closing(sqlite3.connect(tmp_path / "classes.sqlite")) as db:
        db.executescript(SQL)
    if database == "postgres":
        copy_to_postgres(create_engine(f"sqlite:///{tmp_path / 'classes.sqlite'}"))
    return Caller(client, secret=THEN["teacher link"].partition("#class=")[2])


def copy_to_postgres(source):
    (tables := MetaData()).reflect(source, only=lambda name, _: name != "alembic_version")
    target = create_engine(store.database_url())
    with source.connect() as old, target.connect() as new:
        migrating.migrate(new, "3")
        for table in tables.sorted_tables:
            new.execute(table.insert(), [row._asdict() for row in old.execute(table.select())])
        new.commit()
    target.dispose()


def in_any_order(export):
    """The tables and columns that the release exported."""
    return {
        name: sorted(json.dumps([row[column] for column in then[0]], sort_keys=True) for row in export[name])
        for name, then in THEN["export"].items()
        if isinstance(then, list)
    }


def plain(markup):
    return html.unescape(re.sub("<[^>]+>", "", markup)).strip()


def test_the_teachers_link_opens_the_same_gradebooks_and_export(teacher):
    assert (teacher("about")["code"], teacher("about")["title"]) == (THEN["code"], THEN["title"])
    books = {
        each["title"]: teacher("homework-gradebook", homework=each["id"])["file"]["text"].removeprefix(
            "\ufeff"
        )
        for each in teacher("console-homework")["homeworks"]
    }
    assert books == THEN["gradebooks"]
    assert in_any_order(teacher("export")) == in_any_order(THEN["export"])


def test_each_students_link_opens_the_same_questions_answers_and_marks(client, teacher):
    for then in THEN["students"]:
        code, secret = re.fullmatch(r"/homework/(\w+)#me=(\w+)", then["link"]).groups()
        student = Caller(client, **{"class": Caller(client, code=code)("join")["class"], "device": secret})
        now = student("homework-mine")
        assert (now["name"], now["id"]) == (then["name"], then["id"])
        assert {each["title"]: each["marks"] for each in now["homeworks"]} == then["marks"]
        ids = {each["title"]: each["id"] for each in now["homeworks"]}
        for asked in then["answers"]:
            shown = student("homework-question", homework=ids[asked["homework"]], number=asked["number"])
            told = shown["question"].get("feedback") or {}
            assert plain(shown["question"]["prompt"]) == asked["prompt"]
            assert (told.get("typed") or plain(told.get("chosen") or "") or None) == asked["given"]


def test_once_opened_the_records_no_longer_depend_on_the_bank(client, teacher, monkeypatch):
    teacher("about")
    for id, (lesson, template) in bank().items():
        monkeypatch.setitem(bank(), id, (lesson, replace(template, make=lambda _: Number("Changed", 1))))
    test_each_students_link_opens_the_same_questions_answers_and_marks(client, teacher)


def test_a_poll_from_the_quiz_is_stored_whole(teacher):
    asked = {
        "kind": "estimate",
        "prompt": "…",
        "answer": 2,
        "within": 0.001,
        "why": "",
        "quiz": ["surprise-of-a-draw", 0],
    }
    engine = create_engine(store.database_url())
    with engine.begin() as db:
        db.execute(text("UPDATE polls SET question = :asked WHERE number = 2"), {"asked": json.dumps(asked)})
    engine.dispose()
    assert "16" in teacher("poll-screen")["question"]["prompt"]
    (poll,) = (each["question"] for each in teacher("export")["polls"] if each["number"] == 2)
    assert (poll["kind"], poll["answer"], poll["unit"]) == ("number", 2, "bits")


def test_the_vote_that_was_closed_goes_on_to_its_reveal(teacher):
    state = teacher("poll-screen")
    assert (state["stage"], state["count"]) == ("closed", 3)
    teacher("poll-move", poll=state["poll"], stage="revealed")
    assert teacher("poll-screen")["results"][0]["sentence"] == "2 of 3 were right. The median is 2.6."


def add_migration(body, folder, monkeypatch):
    scripts = shutil.copytree(migrating.SCRIPTS, folder / "migrations")
    source = MIGRATION.format(head=migrating.revisions()[-1], body=body)
    (scripts / "versions" / "test.py").write_text(source)
    monkeypatch.setattr(migrating, "SCRIPTS", scripts)


def test_a_migration_that_rebuilds_classes_keeps_every_student(teacher, tmp_path, monkeypatch):
    add_migration(REBUILD, tmp_path, monkeypatch)
    assert in_any_order(teacher("export")) == in_any_order(THEN["export"])
    teacher("delete")  # which must still cascade
    with store.transaction() as db:
        assert db.exec_driver_sql("SELECT extra FROM classes").all() == []
        assert db.exec_driver_sql("SELECT * FROM students").all() == []


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_a_migration_that_would_leave_orphans_changes_nothing(teacher, tmp_path, monkeypatch):
    add_migration('op.execute("DELETE FROM classes")', tmp_path, monkeypatch)
    before = (tmp_path / "classes.sqlite").read_bytes()
    assert teacher.post("about").status_code == 503
    assert (tmp_path / "classes.sqlite").read_bytes() == before


def test_records_that_the_release_left_in_its_log_move_into_the_file(client, tmp_path):
    killed = (
        "import os, sqlite3, sys; db = sqlite3.connect('classes.sqlite'); "
        "db.executescript(sys.argv[1]); os._exit(0)"
    )
    subprocess.run(
        [sys.executable, "-c", killed, f"PRAGMA journal_mode=WAL; {SQL}"], cwd=tmp_path, check=True
    )
    assert b"Student One" not in (tmp_path / "classes.sqlite").read_bytes()
    assert Caller(client, code=THEN["code"])("join")["title"] == THEN["title"]
    assert [path.name for path in tmp_path.iterdir()] == ["classes.sqlite"]
    assert b"Student One" in (tmp_path / "classes.sqlite").read_bytes()
