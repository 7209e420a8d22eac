"""The browser's files: ours, Plotly's and Streamlit's. Each is compressed once and kept in memory.

Streamlit would send its own scripts uncompressed, and a gzip middleware would compress them
again for every learner. Its files are read from its folder, without importing it.
"""

import gzip
import hashlib
import re
from collections.abc import Callable, Mapping
from importlib.metadata import distribution
from mimetypes import guess_type
from pathlib import Path
from threading import Lock

import brotli
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from maxent_core.web import shared_scripts
from maxent_core.web.shared_scripts import STATIC

STREAMLIT = Path(str(distribution("streamlit").locate_file("streamlit/static")))
_PLOTLY = Path(str(distribution("plotly").locate_file("plotly/package_data/plotly.min.js")))

# Stated here because Windows' registry can call a script "text/plain", which browsers refuse to run.
_TEXT_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_HEADERS = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
# Streamlit's script fetches its 375 KB of icons if its styles name them. No page shows one.
_ICON_FONT = re.compile(rb"@font-face{font-family:Material Symbols[^}]*}")
_preparing: dict[str, Lock] = {}  # when a class arrives at once, one request does each file's work

# Browsers ask for Brotli only over HTTPS or from this machine. Its top quality would save a tenth more, and
# take ten times as long.
_COMPRESS: dict[str, Callable[[bytes], bytes]] = {
    "br": lambda body: brotli.compress(body, quality=9, lgwin=23),
    "gzip": lambda body: gzip.compress(body, compresslevel=6),
}


def listing(folder: Path) -> dict[str, Path]:
    """Every file under `folder`, by its address relative to it."""
    return {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}


def fingerprint(served: Mapping[str, Path]) -> str:
    """Changes whenever a name or a content does, so browsers may keep the files for ever."""
    digest = hashlib.sha256()
    for name in sorted(served):
        digest.update(name.encode() + served[name].read_bytes())
    return digest.hexdigest()[:10]


def streamlit_file(pattern: str) -> str:
    """The address of one of Streamlit's files, whose names hold a hash."""
    return next(STREAMLIT.glob(f"static/{pattern}")).relative_to(STREAMLIT).as_posix()


_OURS = {**listing(STATIC), "plotly.min.js": _PLOTLY, "katex.js": STREAMLIT / streamlit_file("js/katex.*.js")}
ASSET_PATH = f"lab-assets/{fingerprint(_OURS)}/"  # relative to the site's root
STREAMLIT_STYLES = streamlit_file("css/index.*.css")
STREAMLIT_SCRIPT = streamlit_file("js/index.*.js")


def _for_older_phones(script: bytes) -> bytes:
    """As it loads, Streamlit's script needs an iterator's `toArray` (iOS 18.4), and the flag v (iOS 17).

    Without them no lesson is drawn. Its patterns mean the same under the older flag u, but for two that
    name Streamlit's own headings, which no page has.
    """
    script = re.sub(rb"=([\w$]+\.keys\(\))\.toArray\(\)", rb"=[...\1]", script)
    return re.sub(rb",`([giy]*)v([giy]*)`\)", rb",`\1u\2`)", script)


# /join has a sheet of its own.
_STYLES = sorted(
    (path for path in STATIC.glob("*/*.css") if path.name != "join.css"), key=lambda path: path.name
)
_SERVED: dict[str, Callable[[], bytes]] = {
    **{ASSET_PATH + name: path.read_bytes for name, path in _OURS.items()},
    **{f"static/{name}": path.read_bytes for name, path in listing(STREAMLIT / "static").items()},
    STREAMLIT_STYLES: lambda: _ICON_FONT.sub(b"", (STREAMLIT / STREAMLIT_STYLES).read_bytes()),
    STREAMLIT_SCRIPT: lambda: _for_older_phones((STREAMLIT / STREAMLIT_SCRIPT).read_bytes()),
    f"{ASSET_PATH}all.css": lambda: b"".join(path.read_bytes() for path in _STYLES),
    f"{ASSET_PATH}shared.js": lambda: shared_scripts.joined().encode(),
}
_ready: dict[tuple[str, str], Response] = {}


def _prepare(address: str, encoding: str) -> Response:
    with _preparing.setdefault(address, Lock()):
        if (address, encoding) not in _ready:
            body, headers = _SERVED[address](), _HEADERS
            if encoding:
                body, headers = _COMPRESS[encoding](body), headers | {"Content-Encoding": encoding}
            media_type = _TEXT_TYPES.get(Path(address).suffix) or guess_type(address)[0]
            _ready[address, encoding] = Response(body, headers=headers, media_type=media_type)
    return _ready[address, encoding]


def compress_opening_scripts() -> None:
    for address in (STREAMLIT_SCRIPT, f"{ASSET_PATH}plotly.min.js"):
        for encoding in _COMPRESS:
            _prepare(address, encoding)


async def respond(request: Request) -> Response:
    address = request["path"].removeprefix(request["site"].root)
    return await file_at(address, request.headers.get("Accept-Encoding", ""))


async def file_at(address: str, accepted: str) -> Response:
    if address not in _SERVED:  # such as an older fingerprint, which should not get the home page
        return Response("Not found", status_code=404, media_type="text/plain")
    offered = [name for name in _COMPRESS if name in accepted and address.endswith(tuple(_TEXT_TYPES))]
    key = address, offered[0] if offered else ""
    return _ready.get(key) or await run_in_threadpool(_prepare, *key)
