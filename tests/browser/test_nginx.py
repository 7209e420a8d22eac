"""deploy/nginx.conf in front of two copies of the course, all on 127.0.0.1."""

import json
import os
import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from maxent_core.quiz.export import FORMATS
from maxent_core.quiz.export.paper import set_paper
from tests.browser.driver import OnScreen, query, visit
from tests.serving import start_nginx, start_server

NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
PETS = b"weight,animal\n3.5,cat\n4.5,cat\n9.5,dog\n30.5,dog\n"


class Site:
    def __init__(self, stack):
        self.stack, self.copies = stack, {}
        self.proxy = stack.enter_context(start_nginx(NGINX, [self.start(), self.start()]))

    def start(self, port=None):
        server = start_server(env={"STREAMLIT_SERVER_BASE_URL_PATH": "maxent"}, port=port)
        copy = self.stack.enter_context(server)
        self.copies[copy.port] = copy
        return copy

    def copy_of(self, page):
        [address] = [c["value"] for c in page.context.cookies() if c["name"] == "maxent_copy"]
        return self.copies[int(address.split(":")[1])]


@pytest.fixture(scope="module")
def site():
    if not NGINX:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("No nginx was found. Install nginx-light.")
    with ExitStack() as stack:
        yield Site(stack)


@pytest.fixture
def server(site):
    for port, copy in list(site.copies.items()):
        if copy.process.poll() is not None:  # an earlier test stopped it
            site.start(port)
    return site.proxy.url


@pytest.fixture
def page(new_page):
    return new_page()


def upload(page, file):
    with page.expect_response("**/upload_file/**") as sent:
        page.locator("input[type=file]").set_input_files(file)
    assert sent.value.ok


def check_upload(page):
    upload(page, {"name": "pets.csv", "mimeType": "text/csv", "buffer": PETS})
    expect(OnScreen(page, "own-threshold").settled().sentence).to_contain_text("weight is at most 7")


def check_download(page):
    page.get_by_role("button", name="Draw the questions").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download maxent-lab").click()
    assert download.value.path().read_bytes() == FORMATS["moodle-xml"].write(set_paper(3, 1))


def stop_copy(site, page):
    """Kills the learner's copy, and waits for their page to hear from another."""
    copy = site.copy_of(page)
    with page.expect_websocket(timeout=60_000) as socket:
        copy.process.kill()
        copy.process.wait()
    socket.value.wait_for_event("framereceived")
    assert site.copy_of(page) != copy
    return copy


@pytest.mark.parametrize("address", ["/", "/maxent"])
def test_short_addresses_lead_to_the_course(site, address):
    assert site.proxy.get(f"{address}?average=3").getheader("Location") == "/maxent/?average=3"


def test_learners_at_one_address_are_spread_and_each_keeps_to_one_copy(site):
    def copy_for(cookie):  # nginx names the copy that answers any request for a websocket
        response = site.proxy.get("/maxent/_stcore/stream", {"Cookie": cookie, "Upgrade": "websocket"})
        return response.getheader("Set-Cookie").split(";")[0]

    learners = [site.proxy.get("/maxent/").getheader("Set-Cookie").split(";")[0] for _ in range(40)]
    given = [copy_for(cookie) for cookie in learners]
    assert set(given) == {f"maxent_copy=127.0.0.1:{port}" for port in site.copies}
    assert [copy_for(cookie) for cookie in learners] == given
    assert copy_for(f"{learners[0]}; maxent_copy=nonsense") == given[0]


def test_a_deep_link_draws_is_shared_and_takes_the_largest_upload(page, server, tmp_path):
    demo = visit(page, "/maxent/splits?threshold=206.5", "threshold")
    expect(demo.readout("Information gain")).to_have_text("0.8113 bits")
    expect(demo.node.locator(".ml-plot .trace").first).to_be_attached()
    with page.expect_response(f"{server}/maxent/lab-share?*"):
        demo.press("Share")
    expect(page.get_by_alt_text("A QR code of the link")).to_be_visible()
    expect(page.locator(".ml-link")).to_have_text(f"{server}/maxent/splits?threshold=206.5")
    page.keyboard.press("Escape")
    largest = tmp_path / "largest.csv"
    largest.write_bytes(bytes(25_000_000))
    upload(page, largest)


def test_a_lesson_carries_on_when_its_copy_stops_and_when_it_comes_back(site, page):
    demo = visit(page, "/maxent/splits?unit=nats", "threshold").type("threshold", "206.5")
    check_upload(page)
    page.evaluate("window.neverReloaded = true")

    stopped = stop_copy(site, page)
    expect(OnScreen(page, "own-threshold").node).to_have_count(0)
    OnScreen(page, "mix").switch("gini")
    assert query(page) == {"unit": "nats", "threshold": "206.5", "gini": "on"}
    expect(demo.readout("Information gain")).to_have_text("0.5624 nats")

    site.start(stopped.port)
    check_upload(page)
    assert page.evaluate("window.neverReloaded")


def test_a_quiz_keeps_its_score_and_downloads_when_its_copy_stops(site, page):
    page.goto("/maxent/quiz")
    expect(page.get_by_text("Score: 0 of 0")).to_be_visible()
    page.get_by_text("Equal chances for all six").click()
    page.get_by_role("button", name="Check answer").click()
    expect(page.get_by_text("Score: 1 of 1")).to_be_visible()
    progress = "localStorage.getItem('maxent-lab.progress')"
    before, address = page.wait_for_function(progress).json_value(), page.url
    assert len(json.loads(before)["attempts"]) == 1
    check_download(page)

    stop_copy(site, page)
    expect(page.get_by_role("button", name="Download maxent-lab")).to_have_count(0)  # a fresh session
    expect(page.get_by_text("Score: 1 of 1")).to_be_visible()
    assert (page.evaluate(progress), page.url) == (before, address)
    check_download(page)
