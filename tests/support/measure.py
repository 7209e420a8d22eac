"""What a drag and a first visit cost, as the browser sees them. Tests and benchmarks share this."""

from contextlib import contextmanager
from dataclasses import dataclass

# Calls `move` at each refresh of the screen, and notes what is drawn.
WATCH = """async (demo, move, moves) => {
  const marks = () => [...demo.querySelectorAll(".ml-plot .trace path, .ml-drawing > *")];
  const place = (mark) => ["d", "transform", "style"].map((name) => mark.getAttribute(name));
  const [seen, start] = [[], performance.now()];
  for (let k = 0; k < moves; k++) {
    move(k);
    await new Promise(requestAnimationFrame);
    seen.push([marks().map(place).join(""), demo.querySelector(".ml-readouts").textContent]);
  }
  return [seen, (performance.now() - start) / 1000];
}"""
# A held slider goes one stop at a time, there and back.
SWEEP = f"""(demo, [id, moves]) => {{
  const range = demo.querySelector(`[data-control="${{id}}"] .ml-range`);
  let direction = 1;
  return ({WATCH})(demo, () => {{
    const before = range.value;
    range.stepUp(direction);
    if (range.value === before) range.stepUp((direction = -direction));
    range.dispatchEvent(new Event("input", {{ bubbles: true }}));
  }}, moves);
}}"""
# A held grip goes to and fro on a slant, far enough each time to reach another stop.
SHAKE = f"""(demo, [id, moves]) => {{
  const grip = demo.querySelector(`.ml-handle[data-control="${{id}}"]`);
  const {{ x, y, width, height }} = grip.getBoundingClientRect();
  return ({WATCH})(demo, (k) => {{
    const away = [-30, 0, 30, 0][k % 4];
    const at = {{ clientX: x + width / 2 + away, clientY: y + height / 2 - away, bubbles: true }};
    grip.dispatchEvent(new PointerEvent("pointermove", at));
  }}, moves);
}}"""


@dataclass(frozen=True)
class Drag:
    charts: int  # times that the chart changed
    readouts: int  # times that the readouts changed
    blank: int  # frames with nothing drawn
    messages: int  # sent to the server
    seconds: float
    cpu: float  # seconds, of the page's main thread


def record_messages(page):
    """A list that grows with each message that the page sends. A websocket must open after this."""
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request.post_data_buffer))
    page.on("websocket", lambda socket: socket.on("framesent", lambda message: sent.append(message)))
    return sent


def sweep(demo, slider, sent, moves):
    return _watched(demo.hold_slider(slider, 0.3), SWEEP, slider, sent, moves)


def shake(demo, grip, sent, moves):
    demo.approach(demo.handle(grip)).page.mouse.down()
    return _watched(demo, SHAKE, grip, sent, moves)


def _watched(demo, script, id, sent, moves):
    before, clock = len(sent), demo.page.context.new_cdp_session(demo.page)
    clock.send("Performance.enable", {"timeDomain": "threadTicks"})
    seen, seconds = demo.node.evaluate(script, [id, moves])
    metrics = {each["name"]: each["value"] for each in clock.send("Performance.getMetrics")["metrics"]}
    clock.detach()
    messages = len(sent) - before
    demo.release()
    changes = [sum(seen[k][part] != seen[k - 1][part] for k in range(1, moves)) for part in (0, 1)]
    return Drag(*changes, sum(not chart for chart, _ in seen), messages, seconds, metrics["TaskDuration"])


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
