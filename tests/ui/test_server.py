import asyncio
import gzip
import re
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import plotly.offline
import pytest
from starlette.datastructures import Headers
from starlette.formparsers import MultiPartParser
from streamlit import net_util
from streamlit.web.server.server_util import is_url_from_allowed_origins

from maxent_core.ui import assets, server
from tests.serving import COMMAND, ROOT, start_server

GZIP = {"Accept-Encoding": "gzip"}
STREAMLIT_RUN = (sys.executable, "-m", "streamlit", "run", str(ROOT / "app.py"))


@pytest.fixture(
    scope="module",
    params=[(COMMAND, "--port", ""), (STREAMLIT_RUN, "--server.port", "/maxent")],
    ids=["maxent-lab", "streamlit run under a base path"],
)
def site(request):
    command, port_option, base = request.param
    env = {"STREAMLIT_SERVER_BASE_URL_PATH": base}
    with start_server(command=command, port_option=port_option, env=env) as running:
        assert re.fullmatch(rf"http://127\.0\.0\.1:\d+{base}", running.url)
        yield running


def test_plotly_is_compressed_and_cached_for_ever(site):
    response = site.get(f"/{assets.ASSET_PATH}plotly.min.js", GZIP)
    assert gzip.decompress(response.body).decode() == plotly.offline.get_plotlyjs()
    assert response.headers["Content-Type"].startswith("text/javascript")
    assert "immutable" in response.headers["Cache-Control"]


def test_our_own_files_are_served(site):
    served = {path.name: site.get(f"/{assets.ASSET_PATH}{path.name}").body for path in assets.WEB.iterdir()}
    assert served == {path.name: path.read_bytes() for path in assets.WEB.iterdir()}


def test_streamlit_scripts_are_compressed_for_browsers_that_ask(site):
    script = re.search(r'src="\.(/static/js/[^"]+)"', site.get("/").body.decode())[1]
    plain, packed = site.get(script), site.get(script, GZIP)
    assert (plain.headers["Content-Encoding"], packed.headers["Content-Encoding"]) == (None, "gzip")
    assert gzip.decompress(packed.body) == plain.body


@pytest.mark.parametrize(
    "path", [f"/{assets.ASSET_PATH}assets.py", "/lab-assets/old/plotly.min.js", "/static/js/missing.js"]
)
def test_a_file_that_is_not_listed_is_not_found(site, path):
    assert site.get(path).status == 404


def test_the_fingerprint_follows_the_content(tmp_path):
    prints = []
    for content in ("one", "two", "one"):
        (tmp_path / "chart.js").write_text(content)
        prints.append(assets.fingerprint(assets.listing(tmp_path)))
    assert prints[0] == prints[2] != prints[1]


@pytest.mark.parametrize(
    ("host", "url"),
    [("0.0.0.0", "http://127.0.0.1:80/"), ("::", "http://[::1]:80/"), ("localhost", "http://localhost:80/")],
)
def test_the_printed_address_opens_on_this_machine(host, url):
    assert server.local_url(host, 80) == url


def run(coroutine):
    with ThreadPoolExecutor(1) as pool:  # Playwright may be running a loop on this thread
        return pool.submit(asyncio.run, coroutine).result()


@pytest.fixture
def started(monkeypatch):
    """Run the server's start-up in this process, and undo it afterwards."""
    for name in ("get_external_ip", "get_internal_ip"):
        monkeypatch.setattr(net_util, name, getattr(net_util, name))
    monkeypatch.setattr(MultiPartParser, "spool_max_size", MultiPartParser.spool_max_size)
    monkeypatch.setattr(server, "tune", Mock())
    monkeypatch.setattr(server, "local_url", lambda *options: "the address")
    monkeypatch.setattr(server, "when_ready", [ready := Mock()])

    async def start():
        async with server.lifespan(None):
            ready.assert_called_once_with("the address")

    run(start())


def test_another_origin_is_refused_with_no_outside_request(started, monkeypatch):
    network = Mock(side_effect=AssertionError("The network was used"))
    monkeypatch.setattr("requests.get", network)
    monkeypatch.setattr(socket, "socket", network)
    assert not is_url_from_allowed_origins("http://course.example")
    network.assert_not_called()


def test_a_large_upload_stays_in_memory(started, monkeypatch):
    monkeypatch.setattr("tempfile.TemporaryFile", Mock(side_effect=AssertionError("Spooled to disk")))
    content = b"1,2\n" * 1_000_000

    async def body():
        yield b'--cut\r\nContent-Disposition: form-data; name="file"; filename="rows.csv"\r\n\r\n'
        yield content + b"\r\n--cut--\r\n"

    form = run(
        MultiPartParser(Headers({"Content-Type": "multipart/form-data; boundary=cut"}), body()).parse()
    )
    assert form["file"].file.read() == content
