"""A running course, a Chromium, and pages that fail their test on any error or outside request."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

from tests.support.driver import CHROMIUM_FLAGS, visit

# The headless shell is the same engine with no window to build, so a fresh context costs far less.
CHROMIUM_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
# These change how Chromium works, and not what it lays out. They save about two fifths of its CPU time.
THRIFTY_FLAGS = [
    "--disable-gpu",  # frames are put together directly, and only WebGL has an emulated graphics card
    "--in-process-gpu",
    "--force-gpu-mem-available-mb=1",  # few tiles become pixels, which no test of Chromium reads
    # Collect garbage seldom, keep compiled scripts, never parse Plotly again for a stack trace, and leave out
    # the optimising compilers.
    "--js-flags=--min-semi-space-size=32 --initial-old-space-size=512 --single-threaded-gc "
    "--no-flush-bytecode --no-enable-lazy-source-positions --no-turbofan --no-maglev",
]
SCREEN = {"width": 1280, "height": 720}
NO_BROWSER = "No Chromium was found. Put one on PATH, or run: .venv/bin/playwright install chromium"


@pytest.fixture(scope="session")
def server(course):
    """The course's address, with no slash at the end."""
    return course.url


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        path = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), playwright.chromium.executable_path)
        if not Path(path).exists():
            (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_BROWSER)
        chromium = playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS + THRIFTY_FLAGS)
        yield chromium
        chromium.close()


def watched_page(browser, base_url, faults, **options):
    """A page in a fresh context. Its errors and outside requests are added to `faults`."""

    def check(url):
        address = urlsplit(url)
        if address.scheme not in {"data", "blob"} and address.netloc != urlsplit(base_url).netloc:
            faults.append(f"Request to another host: {url}")

    context = browser.new_context(base_url=base_url, **{"viewport": SCREEN} | options)
    context.on("request", lambda request: check(request.url))
    context.on("weberror", lambda event: faults.append(f"Page error: {event.error.stack or event.error}"))
    page = context.new_page()
    page.on("websocket", lambda socket: check(socket.url))
    return page


@pytest.fixture
def new_page(browser, server):
    """Make a page in a fresh context. Keywords are Playwright's: viewport, color_scheme, has_touch..."""
    pages, faults = [], []

    def make(base_url=server, **options):
        pages.append(watched_page(browser, base_url, faults, **options))
        return pages[-1]

    yield make
    for page in pages:
        page.context.close()
    assert not faults, "\n".join(faults)


@pytest.fixture(scope="session")
def borrow_page(browser, course):
    """Lends one tab, and wipes it after each use. Its scripts stay compiled, which halves a visit's time."""
    faults = []
    page = watched_page(browser, course.url, faults, reduced_motion="reduce")

    @contextmanager
    def borrowed():
        faults.clear()
        yield page
        page.mouse.up()
        page.goto("/_stcore/health")
        page.evaluate("localStorage.clear(), sessionStorage.clear()")
        page.context.clear_cookies()
        page.emulate_media(color_scheme="light", reduced_motion="reduce")
        page.set_viewport_size(SCREEN)
        assert not faults, "\n".join(faults)

    return borrowed


@pytest.fixture
def page(borrow_page):
    with borrow_page() as page:
        yield page


@pytest.fixture(scope="session")
def open_tab(browser, course):
    faults = []
    page = watched_page(browser, course.url, faults, reduced_motion="reduce")
    page.add_init_script("performance.setResourceTimingBufferSize(1e5)")
    visit(page, "/", "ratings")
    return page, faults


@pytest.fixture
def screen():
    """The size of `tab`. Each change redraws every chart, so tests of one size are best kept together."""
    return SCREEN


@pytest.fixture
def tab(open_tab, screen):
    """The quickest page: it already shows the course, and is never reloaded. Use `enter`, not `visit`.

    Its storage outlasts a test, so one that reads progress or uploads a file needs `page`.
    """
    page, faults = open_tab
    page.set_viewport_size(screen)
    yield page
    page.mouse.up()
    found, faults[:] = faults[:], []
    assert not found, "\n".join(found)
