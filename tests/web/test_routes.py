"""The public routes, called as ASGI with no server."""

import threading

import orjson
import pytest
from starlette.responses import PlainTextResponse
from starlette.testclient import TestClient

from maxent_core import limits
from maxent_core.ui import internals
from maxent_core.web.api import channel
from maxent_core.web.routes import Site, routes


@pytest.fixture(scope="module")
def client():
    streamlit = PlainTextResponse("Streamlit's", 418)
    site = Site("127.0.0.1", "/maxent/", internals.borrowed())
    return TestClient(routes(streamlit, lambda: site), "http://127.0.0.1/maxent/")


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"", 400, "JSON"),
        (b"\xff{", 400, "JSON"),
        (b"[" * 5000, 400, "JSON"),
        ([], 400, "object"),
        ({"demo": "ratings"}, 400, "unknown field `demo`"),
        ({"name": 3}, 400, "“name”: Expected text"),
        ({"name": "nothing"}, 404, "no interactive"),
        ({"name": "ratings", "query": ["average"]}, 400, "query"),
        ({"name": "ratings", "query": {"average": 3}}, 400, "query"),
        ({"name": "ratings", "events": "ab"}, 400, "events"),
        ({"name": "ratings", "events": [["average"]]}, 400, "events"),
        ({"name": "ratings", "events": [["average", None]]}, 400, "events"),
        ({"name": "ratings", "frames": "rival"}, 404, "frames"),
        ({"name": "ratings", "events": [["rival", "on"]] * (limits.MESSAGE_EVENTS + 1)}, 413, "events"),
        ({"name": "ratings", "query": dict.fromkeys(map(str, range(101)), "")}, 413, "parameters"),
        ({"name": "a" * limits.MESSAGE_BYTES}, 413, "limit"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_malformed_message_gets_its_cause(client, body, status, cause):
    response = client.post("lab/demo", content=body if isinstance(body, bytes) else orjson.dumps(body))
    assert response.status_code == status
    assert cause in response.json()["error"]


def test_only_known_services_are_answered_and_only_by_post(client):
    assert client.get("lab/demo").status_code == 405
    assert client.post("lab/nothing", json={}).status_code == 404


def test_a_value_is_limited_as_in_a_link(client):
    long = "a," * limits.LINK_TEXT_CHARACTERS
    reply = client.post("lab/demo", json={"name": "entropy-labels", "events": [["labels", long]]}).json()
    assert "limit" in reply["refused"]["labels"]
    reasons = client.post("lab/link", json={"name": "entropy", "query": {"labels": long, "x": ""}}).json()
    assert reasons == {"labels": reply["refused"]["labels"], "x": "This page has no such setting."}


def test_computation_stays_off_the_event_loop(client, monkeypatch):
    where = channel.Service(lambda _: orjson.dumps(threading.current_thread().name))
    monkeypatch.setitem(channel.SERVICES, "where", where)
    assert "worker" in client.post("lab/where").json().lower()


def test_an_embed_loads_no_streamlit_and_a_lesson_does(client):
    assert "static/js/index" not in client.get("explorer?alone=wolf").text
    assert "static/js/index" in client.get("explorer?alone=ratings").text  # not on that page


def test_an_unknown_page_says_so_and_streamlit_keeps_its_own_addresses(client):
    assert client.get("nowhere", headers={"Accept": "text/html"}).status_code == 404
    assert client.get("_stcore/health", headers={"Accept": "text/html"}).status_code == 418


@pytest.mark.parametrize(
    "address",
    [
        "_stcore/metrics",
        "_stcore/metrics/",
        "_stcore/script-health-check",
        "_stcore/upload_file/a/b",
        "_stcore/bidi-components/a",
        "component/a",
        "media/a.png",
        "app/static/a",
        "auth/login",
    ],
)
def test_what_no_page_needs_of_streamlit_is_closed(client, address):
    assert [client.request(method, address).status_code for method in ("GET", "PUT")] == [404, 404]


def test_a_slash_after_a_page_is_dropped(client):
    assert client.get("why/?times=2", follow_redirects=False).headers["Location"] == "/maxent/why?times=2"


@pytest.mark.parametrize(
    ("message", "answers"),
    [
        ({"name": "ratings", "query": {"average": "2"}}, 1),
        ({"name": "ratings", "events": [["average", "2"]]}, 2),
        ({"name": "own-table", "query": {"own_upload": "0" * 32}}, 2),
    ],
    ids=["opens", "changes", "private"],
)
def test_only_a_reply_that_everyone_gets_is_kept(client, monkeypatch, message, answers):
    asked, service = [], channel.SERVICES["demo"]
    counted = service._replace(answer=lambda body: asked.append(body) or service.answer(body))
    monkeypatch.setitem(channel.SERVICES, "demo", counted)
    monkeypatch.setattr(channel, "_kept", {})
    first, second = (client.post("lab/demo", json=message) for _ in range(2))
    assert (first.status_code, first.json()) == (200, second.json())
    assert len(asked) == answers
