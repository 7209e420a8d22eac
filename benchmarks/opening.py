"""Seconds to the first picture on a first visit over 4G, beside a bare page: `python -m benchmarks.opening`.

The bare page draws one chart with the same Plotly, from the same server. The visits take turns, and each
figure is a median.
"""

import statistics
from contextlib import contextmanager
from threading import Thread
from wsgiref.simple_server import WSGIRequestHandler, make_server

from benchmarks.first_visit import chromium
from maxent_core.web.assets import ASSET_PATH
from tests.support.measure import record_downloads
from tests.support.serving import start_server

ROUNDS = 9
FOUR_G = {"offline": False, "latency": 60, "downloadThroughput": 10e6 / 8, "uploadThroughput": 5e6 / 8}
CHART, DRAWING = ".js-plotly-plot .trace", ".ml-picture .ml-drawing > *"
VISITS = {
    "A story's opening guess": ("/explorer", DRAWING),
    "A lesson's first chart, by a link": ("/explorer?mean=4", CHART),
    "An embed": ("/explorer?alone=explorer", CHART),
}
SEEN = "selector => document.querySelector(selector) && performance.now()"


@contextmanager
def bare_page(server):
    """Its address. It is really served: intercepting a request would slow the page, and flatter us."""
    html = f"""<div id="chart"></div><script src="{server.url}/{ASSET_PATH}plotly.min.js"></script>
<script>Plotly.newPlot("chart", [{{type: "bar", y: [1, 2, 3]}}])</script>"""

    def answer(_, start_response):
        start_response("200 OK", [("Content-Type", "text/html; charset=utf-8")])
        return [html.encode()]

    quiet = type("Quiet", (WSGIRequestHandler,), {"log_message": lambda *_: None})
    with make_server("127.0.0.1", 0, answer, handler_class=quiet) as bare:
        Thread(target=bare.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{bare.server_port}/"


def first_visit(browser, server, address, selector):
    """Seconds until `selector` is drawn, and megabytes once the page has fetched Plotly too."""
    with browser.new_context(base_url=server.url, viewport={"width": 1280, "height": 720}) as context:
        page = context.new_page()
        with record_downloads(page, FOUR_G) as sizes:
            page.goto(address, wait_until="commit")
            seconds = page.wait_for_function(SEEN, arg=selector, timeout=90_000).json_value() / 1e3
            page.wait_for_function("window.Plotly", timeout=90_000)
            page.wait_for_load_state("networkidle")
        return seconds, sum(sizes) / 1e6


def main():
    with start_server() as server, bare_page(server) as bare, chromium() as browser:
        visits = {"A bare page": (bare, CHART)} | VISITS
        first_visit(browser, server, "/explorer?mean=4", CHART)  # so that all is compressed
        rounds = [[first_visit(browser, server, *visit) for visit in visits.values()] for _ in range(ROUNDS)]
    medians = [list(map(statistics.median, zip(*runs, strict=True))) for runs in zip(*rounds, strict=True)]
    for name, (seconds, megabytes) in zip(visits, medians, strict=True):
        print(f"{name:36}{seconds:5.1f} s {seconds / medians[0][0]:5.2f}× {megabytes:5.2f} MB")


if __name__ == "__main__":
    main()
