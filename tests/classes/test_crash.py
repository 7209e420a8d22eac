"""A real server on each real store: no acknowledged answer is lost, and none gets in after the close."""

import json
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException
from itertools import count
from urllib.request import ProxyHandler, build_opener

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from maxent_core.classes import polls, store
from maxent_core.classes.schema import metadata
from tests.classes.conftest import Room
from tests.classes.test_polls import ESTIMATE, ask
from tests.support.serving import start_server


@pytest.fixture
def room(client, database):
    """This process is one copy of the server. Any that a test starts shares its store."""
    return Room(client)


def test_the_migrations_give_the_schema(room):
    with store.transaction() as db:
        assert compare_metadata(MigrationContext.configure(db), metadata) == []


def test_kill_9_during_a_vote_loses_no_acknowledged_answer(room):
    poll, joined, numbers = ask(room, ESTIMATE), room.student().credentials, count()
    sent, acknowledged = [], set()

    def vote(k):
        return joined | {"device": f"{k:016}", "poll": poll, "given": str(k), "sequence": 1}

    def keep_voting():
        with suppress(OSError, HTTPException):
            while True:
                sent.append(k := next(numbers))
                assert server.post("/lab/class/vote", vote(k)).status == 200
                acknowledged.add(k)
                if len(acknowledged) >= 40:
                    server.process.kill()

    def stored():
        return sorted(int(row["answer"]["given"]) for row in room.teacher("export")["votes"])

    with start_server() as server, ThreadPoolExecutor(8) as pool:
        for voter in [pool.submit(keep_voting) for _ in range(8)]:
            voter.result()
        assert server.process.wait() == -signal.SIGKILL
    assert len(sent) > len(acknowledged) >= 40
    assert acknowledged <= set(stored())
    for k in sent:  # every phone tries again, on the copy that is left
        assert room.client.post("/lab/class/vote", json=vote(k)).status_code == 200
    assert stored() == sorted(sent)


def test_of_a_devices_answers_that_arrive_together_the_latest_counts(room):
    poll, student = ask(room, ESTIMATE), room.student()
    with ThreadPoolExecutor(12) as pool:
        list(pool.map(lambda k: student("vote", poll=poll, given=str(k), sequence=k), range(12, 0, -1)))
    assert [row["answer"]["given"] for row in room.teacher("export")["votes"]] == ["12"]


def test_a_vote_that_meets_the_close_waits_for_it_and_is_refused(room):
    poll, student = ask(room, ESTIMATE), room.student()
    with ThreadPoolExecutor() as pool:
        with store.transaction(writes=True) as db:
            polls.move(db, polls.locked(db, student.credentials["class"], poll), polls.CLOSED)
            late = pool.submit(student.post, "vote", poll=poll, given="1", sequence=1)
            time.sleep(0.3)  # for the vote to arrive before the close is committed
        assert "closed" in late.result().json()["error"]


@pytest.mark.parametrize("database", ["postgres"], indirect=True)
def test_another_copy_pushes_the_question_and_stops_on_ctrl_c(room):
    who = json.dumps(room.student().credentials).encode()
    with start_server(env={"STREAMLIT_SERVER_BASE_URL_PATH": "maxent"}) as server:
        assert b'<base href="/maxent/">' in server.get(f"/join/{room.code}").body
        with build_opener(ProxyHandler({})).open(f"{server.url}/lab/class/stream", who, 60) as stream:
            assert stream.headers["X-Accel-Buffering"] == "no"  # which nginx obeys
            poll = ask(room, ESTIMATE)
            assert any(poll.encode() in line for line in stream)
            server.process.send_signal(signal.SIGINT)
            server.process.wait(30)
        assert "ERROR" not in server.log.read_text("utf-8")
