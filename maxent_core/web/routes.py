"""Every address that the course answers itself. Of Streamlit's own, only those that a page needs are open."""

from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import quote

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from maxent_core.syllabus.catalogue import demos_of
from maxent_core.syllabus.outline import LESSONS, OUTLINE
from maxent_core.web import assets, classroom, document, exports, health, notebooks, sharing
from maxent_core.web.api import channel

PAGES = {page.address: page for page in OUTLINE}
STREAMLITS = "_stcore/health", "_stcore/host-config"  # besides its websocket


class Site(NamedTuple):
    host: str  # the address that the server listens on
    root: str  # the path of the home page, with a slash at each end


def routes(app: ASGIApp, site: Callable[[], Site]) -> ASGIApp:
    """Middleware, so that these requests skip Streamlit's own routing, sessions and compression."""

    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        response = await _route(Request(scope, receive), site()) if scope["type"] == "http" else None
        await (response or app)(scope, receive, send)

    return answer


async def _route(request: Request, site: Site) -> Response | None:
    if not request.scope["path"].startswith(site.root):
        return None
    address = request.scope["path"].removeprefix(site.root)
    if address == "lab/class/stream":
        return await classroom.stream.respond(request)
    if address.partition("/")[0] == "join":
        return classroom.join_page.respond(site.root)
    if address.startswith("lab/class/"):
        return await classroom.respond(request, address.removeprefix("lab/class/"))
    if address.startswith("lab/"):
        return await channel.respond(request, address.removeprefix("lab/"))
    if address.startswith(("lab-assets/", "static/")):
        return await assets.respond(address, request.headers.get("Accept-Encoding", ""))
    if address.partition("/")[0] == "homework":
        return classroom.homework_page.respond(address)
    if address == "lab-health":
        return await health.respond()
    if address == "lab-share":
        return await run_in_threadpool(sharing.share, request, site.host)
    if address.startswith(notebooks.FOLDER):
        return await run_in_threadpool(notebooks.download, address)
    if address == "lab-export":
        return await exports.download(request)
    if address == "teach" and "key" in request.query_params:  # behind a #, it is in no request or Referer
        return RedirectResponse(f"teach#key={quote(request.query_params['key'], safe='')}", 303)
    if page := PAGES.get(address):
        alone = "" if "present" in request.query_params else request.query_params.get("alone")
        kind = next((kind for kind in demos_of(page) if kind.name == alone), None)
        with_chart = bool(demos_of(page)) and (
            page not in LESSONS or bool(request.query_params.keys() - {"unit"})
        )
        html = document.embed(page, kind) if kind else document.whole_page(page, with_chart)
        return HTMLResponse(html, headers={"Cache-Control": "no-cache"})
    if "text/html" in request.headers.get("Accept", "") and not {"/", "."} & set(address):
        return HTMLResponse(document.not_found(), 404)
    if address.rstrip("/") in PAGES:
        return RedirectResponse(
            request.url.replace(scheme="", netloc="", path=site.root + address.rstrip("/"))
        )
    return None if address in STREAMLITS else PlainTextResponse("Not found", 404)
