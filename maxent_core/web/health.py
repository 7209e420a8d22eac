"""Tells a monitor, and the teacher's page, whether this copy can teach and whether it can save a class."""

from threading import Lock

from cachetools import TTLCache, cached
from sqlalchemy import URL
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse

from maxent_core.classes import store
from maxent_core.classes.trouble import FULL, READ_ONLY, StoreError
from maxent_core.web.api import demos
from maxent_core.web.api.message import Message
from maxent_core.web.classroom.lanes import in_lane

REMEMBER_SECONDS = 2  # anyone may ask, so not every request gets to write


async def respond(_: Request) -> JSONResponse:
    """200 even with no store, as lessons need none. If the home page's demo fails, so does this."""
    await run_in_threadpool(demos.answer, Message("ratings"))
    try:
        state = await in_lane("health", lambda: _state_of(store.database_url()), threads=1)
    except StoreError as error:
        state = _failing(error)
    return JSONResponse({"lessons": "ok", **state}, headers={"Cache-Control": "no-store"})


@cached(TTLCache(1, REMEMBER_SECONDS), lock=Lock())
def _state_of(_: URL) -> dict[str, str]:
    try:
        return {"store": "ok" if store.try_writing() else "unused"}
    except StoreError as error:
        return _failing(error)


def _failing(error: StoreError) -> dict[str, str]:
    return {
        "store": "unwritable" if error.cause in (FULL, READ_ONLY) else "unreachable",
        "cause": error.cause,
    }
