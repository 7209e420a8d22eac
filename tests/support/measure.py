"""What a drag and a first visit cost, as the browser sees them. Tests and benchmarks share this."""

from contextlib import contextmanager
from dataclasses import dataclass

# Moves a held slider one stop at each refresh of the screen, there and back, and notes what is drawn.
SWEEP = """async (demo, [id, moves]) => {
  const range = demo.querySelector(`[data-control="${id}"] .ml-range`);
  const read = () => [[...demo.querySelectorAll(".ml-plot .trace path")].map((path) => path.getAttribute("d") + path.getAttribute("transform")).join(""), demo.querySelector(".ml-readouts").textContent];
  const seen = [];
  let direction = 1;
  const start = performance.now();
  for (let k = 0; k < moves; k++) {
    const before = range.value;
    range.stepUp(direction);
    if (range.value === before) range.stepUp((direction = -direction));
    range.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise(requestAnimationFrame);
    seen.push(read());
  }
  return [seen, (performance.now() - start) / 1000];
}"""  # noqa: E501


@dataclass(frozen=True)
class Drag:
    charts: int  # times that the chart changed
    readouts: int  # times that the readouts changed
    blank: int  # frames with nothing drawn
    messages: int  # sent to the server
    seconds: float


def record_messages(page):
    """A list that grows with each message that the page sends. A websocket must open after this."""
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request.post_data_buffer))
    page.on("websocket", lambda socket: socket.on("framesent", lambda message: sent.append(message)))
    return sent


def sweep(demo, slider, sent, moves):
    demo.hold_slider(slider, 0.3)
    before = len(sent)
    seen, seconds = demo.node.evaluate(SWEEP, [slider, moves])
    messages = len(sent) - before
    demo.release()
    changes = [sum(seen[k][part] != seen[k - 1][part] for k in range(1, moves)) for part in (0, 1)]
    return Drag(*changes, sum(not chart for chart, _ in seen), messages, seconds)


@contextmanager
def record_downloads(page, conditions=None):
    """With no cache, a list that grows with the bytes sent for each response and websocket message."""
    sizes = []
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.send("Network.setCacheDisabled", {"cacheDisabled": True})
    if conditions:
        network.send("Network.emulateNetworkConditions", conditions)
    network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    network.on(  # in base 64
        "Network.webSocketFrameReceived",
        lambda event: sizes.append(len(event["response"]["payloadData"]) * 3 // 4),
    )
    yield sizes
    network.detach()


def open_lesson(page, address):
    """Opens a page, and waits for its first chart, its last question and everything that they load."""
    page.goto(address)
    page.locator('[data-widget="demo"]').first.scroll_into_view_if_needed(timeout=90_000)
    page.locator('section.ml-demo[aria-busy="false"] .js-plotly-plot').first.wait_for(timeout=90_000)
    page.locator('[data-testid="stApp"][data-test-script-state="notRunning"]').wait_for(timeout=90_000)
    page.wait_for_load_state("networkidle")
