"""The browser's files: ours, Plotly's and Streamlit's. Each is compressed once and kept in memory.

A gzip middleware would compress them again for every learner.
"""

import gzip
import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib.metadata import distribution
from mimetypes import guess_type
from pathlib import Path
from threading import Lock
from typing import NamedTuple

import brotli
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from maxent_core.web import shared_scripts
from maxent_core.web.shared_scripts import STATIC

_PLOTLY = Path(str(distribution("plotly").locate_file("plotly/package_data/plotly.min.js")))

# Stated here because Windows' registry can call a script "text/plain", which browsers refuse to run.
_TEXT_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_HEADERS = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
_preparing: dict[str, Lock] = {}  # when a class arrives at once, one request does each file's work

# Browsers ask for Brotli only over HTTPS or from this machine. Its top quality would save a tenth more, and
# take ten times as long.
_COMPRESS: dict[str, Callable[[bytes], bytes]] = {
    "br": lambda body: brotli.compress(body, quality=9, lgwin=23),
    "gzip": lambda body: gzip.compress(body, compresslevel=6),
}


@dataclass(frozen=True, eq=False)
class Borrowed:
    """What the site takes from Streamlit. Only ui/internals.py knows how to find it."""

    files: Mapping[str, Callable[[], bytes]] = field(default_factory=dict)  # by address
    head: str = ""  # the tags that start Streamlit in a document
    styles: str = ""  # the address of its styles, which include KaTeX's
    katex: str = ""  # and of KaTeX's script
    addresses: Sequence[str] = ()  # that Streamlit must answer itself


class Site(NamedTuple):
    host: str  # the address that the server listens on
    root: str  # the path of the home page, with a slash at each end
    streamlit: Borrowed = Borrowed()


def listing(folder: Path) -> dict[str, Path]:
    """Every file under `folder`, by its address relative to it."""
    return {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}


def fingerprint(served: Mapping[str, Path]) -> str:
    """Changes whenever a name or a content does, so browsers may keep the files for ever."""
    digest = hashlib.sha256()
    for name in sorted(served):
        digest.update(name.encode() + served[name].read_bytes())
    return digest.hexdigest()[:10]


_OURS = {**listing(STATIC), "plotly.min.js": _PLOTLY}
ASSET_PATH = f"lab-assets/{fingerprint(_OURS)}/"  # relative to the site's root
SHARED = f"{ASSET_PATH}core/shared.js"  # one folder down, like the scripts in it, so that their paths hold

# /join and the search each fetch a sheet of their own.
_STYLES = sorted(
    (path for path in STATIC.glob("*/*.css") if path.stem not in ("join", "search")),
    key=lambda path: path.name,
)
_SERVED: dict[str, Callable[[], bytes]] = {
    **{ASSET_PATH + name: path.read_bytes for name, path in _OURS.items()},
    f"{ASSET_PATH}all.css": lambda: b"".join(path.read_bytes() for path in _STYLES),
    SHARED: lambda: shared_scripts.joined().encode(),
}
_ready: dict[tuple[str, str], Response] = {}


def import_map(streamlit: Borrowed) -> dict[str, str]:
    shared = {f"./{ASSET_PATH}{name}": f"./{SHARED}" for name in shared_scripts.names()}
    return shared | {f"./{ASSET_PATH}katex.js": f"./{streamlit.katex}"}


def _prepare(address: str, encoding: str, read: Callable[[], bytes]) -> Response:
    with _preparing.setdefault(address, Lock()):
        if (address, encoding) not in _ready:
            body, headers = read(), _HEADERS
            if encoding:
                body, headers = _COMPRESS[encoding](body), headers | {"Content-Encoding": encoding}
            media_type = _TEXT_TYPES.get(Path(address).suffix) or guess_type(address)[0]
            _ready[address, encoding] = Response(body, headers=headers, media_type=media_type)
    return _ready[address, encoding]


def compress_opening_scripts(streamlit: Borrowed, script: str) -> None:
    plotly = f"{ASSET_PATH}plotly.min.js"
    for encoding in _COMPRESS:
        _prepare(script, encoding, streamlit.files[script])
        _prepare(plotly, encoding, _SERVED[plotly])


async def respond(request: Request) -> Response:
    site, accepted = request["site"], request.headers.get("Accept-Encoding", "")
    address = request["path"].removeprefix(site.root)
    read = _SERVED.get(address) or site.streamlit.files.get(address)
    if not read:  # such as an older fingerprint, which should not get the home page
        return Response("Not found", status_code=404, media_type="text/plain")
    offered = [name for name in _COMPRESS if name in accepted and address.endswith(tuple(_TEXT_TYPES))]
    key = address, offered[0] if offered else ""
    return _ready.get(key) or await run_in_threadpool(_prepare, *key, read)
