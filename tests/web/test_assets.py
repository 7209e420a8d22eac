"""The files that a browser is sent."""

import asyncio
import gzip
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import brotli
import pytest

from maxent_core.web import assets, shared_scripts


def sent(address, accepted=""):
    with ThreadPoolExecutor() as pool:  # Playwright may have a loop running in this thread
        return pool.submit(asyncio.run, assets.file_at(address, accepted)).result()


@pytest.mark.parametrize(
    ("accepted", "encoding", "unpack"),
    [("gzip, br", "br", brotli.decompress), ("gzip", "gzip", gzip.decompress), ("", None, bytes)],
)
def test_a_script_is_compressed_as_well_as_the_browser_allows(accepted, encoding, unpack):
    response = sent(f"{assets.ASSET_PATH}core/page.js", accepted)
    assert response.headers.get("Content-Encoding") == encoding
    assert unpack(response.body) == (assets.STATIC / "core/page.js").read_bytes()


def test_streamlits_styles_lose_the_icon_font_and_keep_the_mathematics():
    assert b"Material Symbols" in (assets.STREAMLIT / assets.STREAMLIT_STYLES).read_bytes()
    styles = sent(assets.STREAMLIT_STYLES).body
    assert b"MaterialSymbols" not in styles
    assert b"KaTeX_Main" in styles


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
