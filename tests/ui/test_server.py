import gzip
import json
import re
import socket
import sys
from unittest.mock import Mock

import brotli
import plotly.offline
import pytest
from starlette.requests import Request
from streamlit import net_util
from streamlit.web.server.server_util import is_url_from_allowed_origins

from maxent_core.classes import keys, store
from maxent_core.quiz.export import FORMATS
from maxent_core.quiz.export.paper import set_paper
from maxent_core.ui import server
from maxent_core.web import assets, waiting
from tests.support.serving import ROOT, run, start_server

GZIP = {"Accept-Encoding": "gzip"}
STREAMLIT_RUN = (sys.executable, "-m", "streamlit", "run", str(ROOT / "app.py"))


@pytest.fixture(scope="module", params=["maxent-lab", "streamlit run under a base path"])
def site(request):
    if request.param == "maxent-lab":
        yield request.getfixturevalue("course")
        return
    env = {"STREAMLIT_SERVER_BASE_URL_PATH": "/maxent"}
    with start_server(command=STREAMLIT_RUN, port_option="--server.port", env=env) as running:
        yield running


def test_it_listens_on_this_machine_and_serves_pages_and_demos(site, request):
    base = "/maxent" * ("base path" in request.node.name)
    assert re.fullmatch(rf"http://127\.0\.0\.1:\d+{base}", site.url)
    assert b"<title>Information gain" in site.get("/splits").body
    assert site.get("/_stcore/health").status == 200
    assert site.get("/_stcore/metrics").status == 404
    reply = site.post("/lab/demo", {"name": "ratings", "events": [["average", "3"]]})
    assert json.loads(reply.body)["query"] == {"average": "3"}


def test_an_export_is_what_the_command_writes(site):
    response = site.get("/lab-export?seed=12")
    assert response.headers["Content-Disposition"] == 'attachment; filename="maxent-lab-all-12.xml"'
    assert response.body == FORMATS["moodle-xml"].write(set_paper(3, 12))


def test_plotly_is_compressed_and_cached_for_ever(site):
    response = site.get(f"/{assets.ASSET_PATH}plotly.min.js", GZIP)
    assert gzip.decompress(response.body).decode() == plotly.offline.get_plotlyjs()
    assert response.headers["Content-Type"].startswith("text/javascript")
    assert "immutable" in response.headers["Cache-Control"]


def test_our_own_files_are_served(site):
    files = assets.listing(assets.STATIC)
    served = {name: site.get(f"/{assets.ASSET_PATH}{name}").body for name in files}
    assert served == {name: path.read_bytes() for name, path in files.items()}


def test_brotli_is_preferred_and_plotly_starts_with_a_page_that_opens_on_a_chart(course):
    response = course.get(f"/{assets.ASSET_PATH}plotly.min.js", {"Accept-Encoding": "gzip, deflate, br"})
    assert brotli.decompress(response.body).decode() == plotly.offline.get_plotlyjs()
    links = ["/explorer", "/explorer?unit=nats", "/explorer?mean=4", "/explorer?alone=wolf", "/workbench"]
    assert [b"plotly.min.js" in course.get(link).body for link in links] == [False, False, True, True, True]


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


@pytest.fixture
def started(monkeypatch):
    """Run the server's start-up in this process, and undo it afterwards."""
    for name in ("get_external_ip", "get_internal_ip"):
        monkeypatch.setattr(net_util, name, getattr(net_util, name))
    monkeypatch.setattr(server, "_tune", Mock())
    monkeypatch.setattr(server.workers, "stop", Mock())
    monkeypatch.setattr(store, "close", Mock())  # it would bar every later write in this process
    monkeypatch.setattr(server, "local_url", lambda *options: "the address/")
    monkeypatch.setattr(server, "when_ready", [ready := Mock()])

    async def start():
        async with server.lifespan(None):
            ready.assert_called_once_with(f"the address/teach?key={keys.server_key()}")

    run(start())


def test_another_origin_is_refused_with_no_outside_request(started, monkeypatch):
    network = Mock(side_effect=AssertionError("The network was used"))
    monkeypatch.setattr("requests.get", network)
    monkeypatch.setattr(socket, "socket", network)
    assert not is_url_from_allowed_origins("http://course.example")
    network.assert_not_called()


def test_a_large_upload_stays_in_memory(monkeypatch):
    monkeypatch.setattr("tempfile.TemporaryFile", Mock(side_effect=AssertionError("Spooled to disk")))
    content = b"1,2\n" * 1_000_000

    async def receive():
        return {"type": "http.request", "body": content}

    assert run(waiting.read_body(Request({"type": "http"}, receive), len(content))) == content
