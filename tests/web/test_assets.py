"""The files that a browser is sent."""

import gzip
import re
from collections import Counter

import brotli
import pytest
from starlette.testclient import TestClient

from maxent_core.web import assets, shared_scripts
from maxent_core.web.routes import routes


def sent(address, accepted):
    """The response, and its body as it was sent."""
    client = TestClient(routes(None, lambda: assets.Site("127.0.0.1", "/")))
    with client.stream("GET", address, headers={"Accept-Encoding": accepted}) as response:
        return response, b"".join(response.iter_raw())


@pytest.mark.parametrize(
    ("accepted", "encoding", "unpack"),
    [("gzip, br", "br", brotli.decompress), ("gzip", "gzip", gzip.decompress), ("", None, bytes)],
)
def test_a_script_is_compressed_as_well_as_the_browser_allows(accepted, encoding, unpack):
    response, body = sent(f"{assets.ASSET_PATH}core/page.js", accepted)
    assert response.headers.get("Content-Encoding") == encoding
    assert unpack(body) == (assets.STATIC / "core/page.js").read_bytes()


def test_the_shared_scripts_can_be_joined():
    exported = Counter()
    for name in shared_scripts.names():
        source = (assets.STATIC / name).read_text("utf-8")
        exported.update(re.findall(r"^export (?:async )?\w+ (\w+)", source, re.MULTILINE))
        assert not re.search(r"^import [^;]*\bas\b", source, re.MULTILINE), f"{name} renames an import"
    assert [name for name, count in exported.items() if count > 1] == []
    assert set(re.findall(r"^(?:import|export) \S+ \S", shared_scripts.joined(), re.MULTILINE)) == {
        "export const {"
    }
