"""The one search: POST lab/search, with what was typed as the message's name."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from maxent_core import limits
from maxent_core.web.api.message import read_message
from maxent_core.web.waiting import read_body

# With a thread of its own, the index is built once, and a queue of searches holds up nothing else.
_THREAD = ThreadPoolExecutor(1, "search")


async def respond(request: Request) -> Response:
    typed = read_message(await read_body(request, limits.MESSAGE_BYTES)).name[: limits.SEARCH_CHARACTERS]
    return JSONResponse(await asyncio.wrap_future(_THREAD.submit(_answer, typed)))


def _answer(typed: str) -> dict[str, str]:
    from maxent_core.web.search.results import results  # on first use

    return results(typed)
