"""Bodies that stall or trickle, as on bad Wi-Fi."""

import asyncio

import pytest
from starlette.requests import Request

from maxent_core import limits
from maxent_core.web import waiting
from maxent_core.web.api.message import Refusal
from tests.support.serving import run

MB = 2**20


async def sent(*chunks, pause=0, ends=True):
    """The size of the body as read, or the status of its refusal."""
    left = list(chunks)

    async def receive():
        await (asyncio.sleep(pause) if left else asyncio.Event().wait())
        return {"type": "http.request", "body": bytes(left.pop(0)), "more_body": bool(left) or not ends}

    try:
        return len(await waiting.read_body(Request({"type": "http"}, receive), limits.TABLE_BYTES))
    except Refusal as refusal:
        return refusal.status


@pytest.mark.parametrize(
    ("chunks", "ends", "outcome"),
    [
        ([], False, 408),
        ([10], False, 408),
        ([MB], False, 408),
        ([1] * 60, True, 408),
        ([500] * 60, True, 30_000),
    ],
    ids=["silent", "a message stalls", "an upload stalls", "a trickle", "slow but steady"],
)
def test_a_body_must_keep_coming(monkeypatch, chunks, ends, outcome):
    monkeypatch.setattr(waiting, "STALL_SECONDS", 0.4)
    assert run(sent(*chunks, pause=0.01, ends=ends)) == outcome
    assert not waiting._large


@pytest.mark.parametrize(
    ("patience", "outcomes"), [(0, [MB, 408]), (60, [503, None])], ids=["stalled", "live"]
)
def test_only_a_stalled_upload_gives_up_its_room(monkeypatch, patience, outcomes):
    monkeypatch.setattr(waiting, "YIELD_SECONDS", patience)

    async def sixth_upload():
        five = [asyncio.create_task(sent(limits.ARRIVING_BYTES // 5, ends=False)) for _ in range(5)]
        while len(waiting._large) < 5:
            await asyncio.sleep(0)
        sixth = await sent(MB)
        await asyncio.sleep(0.05)
        return [sixth, *(each.result() if each.done() else None for each in five)]

    assert run(sixth_upload()) == outcomes + [None] * 4
