"""The files that a browser fetches on a first visit, and a cheap way to fetch them again."""

import asyncio
import re
import shutil
from contextlib import closing, contextmanager

from playwright.sync_api import sync_playwright

from tests.support.driver import CHROMIUM_FLAGS
from tests.support.measure import open_lesson

CONNECTIONS = 6  # as a browser opens to one host


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=CHROMIUM_FLAGS)


def files_of(server, address):
    """Recorded on the page's default state, so that the server has not yet seen the link itself."""
    paths = []
    with chromium() as browser:
        page = browser.new_page(base_url=server.url)
        page.on("response", lambda response: paths.append(response.url.removeprefix(server.url)))
        open_lesson(page, f"/{address.partition('?')[0]}")
    return [path for path in paths if path.startswith("/") and not path.startswith("/lab/")]


async def download(port, paths):
    async def fetch(some):
        reader, writer = await asyncio.open_connection("127.0.0.1", port, limit=2**22)
        with closing(writer):
            for path in some:
                writer.write(
                    f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAccept-Encoding: gzip\r\n\r\n".encode()
                )
                head = await reader.readuntil(b"\r\n\r\n")
                await reader.readexactly(int(re.search(rb"(?i)content-length: (\d+)", head)[1]))

    await asyncio.gather(*(fetch(paths[k::CONNECTIONS]) for k in range(CONNECTIONS)))
