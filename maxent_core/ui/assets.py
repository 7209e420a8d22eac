"""Serve the browser's files: ours, Plotly's and Streamlit's. Each is compressed once and kept in memory.

Streamlit would send its own scripts uncompressed, and a gzip middleware would compress them
again for every learner.
"""

import gzip
import hashlib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from pathlib import Path
from threading import Lock

from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

WEB = Path(__file__).parent / "web"
_PLOTLY = Path(str(files("plotly") / "package_data" / "plotly.min.js"))
_STREAMLIT = Path(str(files("streamlit") / "static" / "static"))

# Stated here because Windows' registry can call a script "text/plain", which browsers refuse to run.
_TEXT_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_HEADERS = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
_compressing = Lock()  # when a class arrives at once, one request does the work


def listing(folder: Path) -> dict[str, Path]:
    """Every file under `folder`, by its address relative to it."""
    return {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}


def fingerprint(served: Mapping[str, Path]) -> str:
    """Changes whenever a name or a content does, so browsers may keep the files for ever."""
    digest = hashlib.sha256()
    for name in sorted(served):
        digest.update(name.encode() + served[name].read_bytes())
    return digest.hexdigest()[:10]


@cache
def _compressed(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), compresslevel=6)


def _route(folder: str, served: Mapping[str, Path]) -> Route:
    """Serve the listed files, and no others, from `folder` under any base path."""

    def respond(request: Request) -> Response:
        path = served.get(request.path_params["name"])
        if path is None:
            return Response("Not found", status_code=404, media_type="text/plain")
        media_type = _TEXT_TYPES.get(path.suffix)
        if media_type is None or "gzip" not in request.headers.get("Accept-Encoding", ""):
            return FileResponse(path, media_type=media_type, headers=_HEADERS)
        with _compressing:
            body = _compressed(path)
        return Response(body, media_type=media_type, headers={**_HEADERS, "Content-Encoding": "gzip"})

    return Route("/{base:path}" + folder + "{name:path}", respond)


_OURS = {**listing(WEB), "plotly.min.js": _PLOTLY}

ASSET_PATH = f"lab-assets/{fingerprint(_OURS)}/"  # relative to the site's root
ROUTES = [
    _route(ASSET_PATH, _OURS),
    _route("lab-assets/", {}),  # an older fingerprint gets a 404, not the home page
    _route("static/", listing(_STREAMLIT)),
]
