"""The class routes with no server, on a fresh SQLite file."""

import os
import secrets
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg
import pytest
from anyio.from_thread import start_blocking_portal
from sqlalchemy import NullPool, create_engine
from starlette.responses import PlainTextResponse
from starlette.testclient import TestClient

from maxent_core.classes import keys, store
from maxent_core.classes.migrating import migrate
from maxent_core.web.routes import Site, routes
from tests.support.postgres import INITDB, start_postgres


class Caller:
    """Sends actions with its credentials: caller("about") gives the reply, and caller.post the response."""

    def __init__(self, client, **credentials):
        self.client, self.credentials = client, credentials

    def post(self, action, headers=None, **fields):
        return self.client.post(f"/lab/class/{action}", json=self.credentials | fields, headers=headers)

    def __call__(self, action, **fields):
        response = self.post(action, **fields)
        assert response.status_code == 200, response.text
        return response.json()


@cache
def empty_records():
    """An SQLite file's bytes. Its migrations take longer than most tests do."""
    with TemporaryDirectory() as folder:
        with create_engine(f"sqlite:///{folder}/empty", poolclass=NullPool).connect() as db:
            migrate(db)
        return Path(folder, "empty").read_bytes()


class Room:
    """A class that has been started."""

    def __init__(self, client):
        file = Path(store.database_url().database)
        if store.is_unused() and file.parent.exists():
            file.touch(0o600)
            file.write_bytes(empty_records())
        started = Caller(client, key=keys.server_key())("start", title="A class")
        self.client, self.code = client, started["code"]
        self.teacher = Caller(client, secret=started["secret"])

    def student(self):
        joined = Caller(self.client, code=self.code)("join")
        return Caller(self.client, **{"class": joined["class"], "device": secrets.token_hex(16)})


@pytest.fixture(scope="session")
def portal():
    """One event loop for all clients, which would otherwise start one for each request."""
    with start_blocking_portal() as portal:
        yield portal


@pytest.fixture
def client(tmp_path, monkeypatch, portal):
    monkeypatch.setenv(store.DATABASE, str(tmp_path / "classes.sqlite"))
    app = routes(PlainTextResponse("", 404), lambda: Site("127.0.0.1", "/"))
    client = TestClient(app, "http://127.0.0.1", client=(secrets.token_hex(4), 0))
    client.portal = portal
    return client


@pytest.fixture(scope="session")
def postgres():
    if not INITDB:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PostgreSQL is not installed.")
    with start_postgres() as url:
        yield url


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, client, monkeypatch):
    """Gives `client` an empty store of each kind in turn."""
    if request.param == "postgres":
        server, name = request.getfixturevalue("postgres"), f"test_{secrets.token_hex(4)}"
        with psycopg.connect(server, autocommit=True) as db:
            db.execute(f"CREATE DATABASE {name}")
        monkeypatch.setenv(store.DATABASE, f"{server.rpartition('/')[0]}/{name}")
    yield request.param
    store._store_at(store.database_url()).engine.dispose()


@pytest.fixture
def room(client):
    return Room(client)
