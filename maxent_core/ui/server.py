"""Where the site's files are, and what happens as the server starts."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

import streamlit as st

from maxent_core.ui import privacy, sharing
from maxent_core.ui.tuning import tune

_PACKAGE = Path(__file__).resolve().parents[1]

# The folder that holds app.py and pages/: inside the package in a wheel, beside it in a checkout.
SITE = _PACKAGE / "site" if (_PACKAGE / "site" / "app.py").is_file() else _PACKAGE.parent

# Each is called with the site's address once the server is listening.
when_ready: list[Callable[[str], object]] = []


def local_url(host: str, port: int, base_path: str = "") -> str:
    """The address to open in a browser on this machine."""
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    host = f"[{host}]" if ":" in host else host
    return f"http://{host}:{port}/{base_path.strip('/')}".rstrip("/") + "/"


@asynccontextmanager
async def lifespan(_app: object) -> AsyncIterator[None]:
    """Runs before the first request is read."""
    privacy.forbid_address_lookups()
    privacy.keep_uploads_in_memory()
    tune()
    host, port, path = (st.get_option(f"server.{name}") for name in ("address", "port", "baseUrlPath"))
    url = local_url(host, port, path)
    print(f"MaxEnt Lab is running at {url} (Ctrl-C stops it)", flush=True)
    if host in sharing.EVERY_ADDRESS:
        others = [local_url(address, port, path) for address in sharing.network_addresses()]
        print(f"Give the class {' or '.join(others)}" if others else sharing.NO_NETWORK, flush=True)
    for callback in when_ready:
        callback(url)
    yield
