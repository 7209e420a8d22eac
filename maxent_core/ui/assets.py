"""Serve the browser's files: ours, Plotly's and Streamlit's. Each is compressed once and kept in memory.

Streamlit would send its own scripts uncompressed, and a gzip middleware would compress them
again for every learner. A first visit asks for about fifty files, so they skip Streamlit's routing too.
"""

import gzip
import hashlib
import re
from collections.abc import Mapping
from importlib.resources import files
from mimetypes import guess_type
from pathlib import Path
from threading import Lock

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

WEB = Path(__file__).parent / "web"
_PLOTLY = Path(str(files("plotly") / "package_data" / "plotly.min.js"))
_STREAMLIT = Path(str(files("streamlit") / "static" / "static"))

# Stated here because Windows' registry can call a script "text/plain", which browsers refuse to run.
_TEXT_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_HEADERS = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
_preparing = Lock()  # when a class arrives at once, one request does the work


def listing(folder: Path) -> dict[str, Path]:
    """Every file under `folder`, by its address relative to it."""
    return {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}


def fingerprint(served: Mapping[str, Path]) -> str:
    """Changes whenever a name or a content does, so browsers may keep the files for ever."""
    digest = hashlib.sha256()
    for name in sorted(served):
        digest.update(name.encode() + served[name].read_bytes())
    return digest.hexdigest()[:10]


_OURS = {**listing(WEB), "plotly.min.js": _PLOTLY}
ASSET_PATH = f"lab-assets/{fingerprint(_OURS)}/"  # relative to the site's root

_SERVED = {ASSET_PATH + name: path for name, path in _OURS.items()}
_SERVED |= {f"static/{name}": path for name, path in listing(_STREAMLIT).items()}
_ready: dict[tuple[Path, bool], Response] = {}


def _prepare(path: Path, gzipped: bool) -> Response:
    with _preparing:
        if (path, gzipped) not in _ready:
            body, headers = path.read_bytes(), _HEADERS
            if gzipped:
                body, headers = gzip.compress(body, compresslevel=6), headers | {"Content-Encoding": "gzip"}
            media_type = _TEXT_TYPES.get(path.suffix) or guess_type(path)[0]
            _ready[path, gzipped] = Response(body, headers=headers, media_type=media_type)
    return _ready[path, gzipped]


def compress_opening_scripts() -> None:
    """Plotly, and the scripts that Streamlit's own page names."""
    index = (_STREAMLIT.parent / "index.html").read_text(encoding="utf-8")
    for path in [_PLOTLY, *(path for path in _STREAMLIT.glob("js/*.js") if path.name in index)]:
        _prepare(path, gzipped=True)


async def _response(address: str, accepted: str) -> Response:
    path = _SERVED.get(address)
    if path is None:  # such as an older fingerprint, which should not get the home page
        return Response("Not found", status_code=404, media_type="text/plain")
    key = path, path.suffix in _TEXT_TYPES and "gzip" in accepted
    return _ready.get(key) or await run_in_threadpool(_prepare, *key)


def serve_assets(app: ASGIApp) -> ASGIApp:
    """Answers for the listed files, and no others, under any base path. The rest goes on to `app`."""

    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        respond = app
        if scope["type"] == "http" and (asked := re.search("/((?:lab-assets|static)/.*)", scope["path"])):
            respond = await _response(asked[1], Headers(scope=scope).get("Accept-Encoding", ""))
        await respond(scope, receive, send)

    return answer
