"""Works a demo as a learner does: by mouse, touch and keyboard, reading what is on the screen."""

import time
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

expect.set_options(timeout=30_000)

CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-domain-reliability",
    "--disable-sync",
    "--no-pings",
    "--no-proxy-server",
    # An outside request cannot leave. To a browser, localhost is another site than 127.0.0.1.
    "--host-resolver-rules=MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--enable-unsafe-swiftshader",  # WebGL with no graphics card, for 3D charts
]
PHONE = {"width": 390, "height": 844}
POLLING = 10  # ms. By default Playwright looks once a frame, and the frames cost five times as much.
HEADLINE = ".ml-block:not([hidden]) .ml-headline"
# A chart waits for its card to be open and to be near the screen, so it is opened and scrolled to.
SETTLED = """name => {
  const demo = document.querySelector(`section.ml-demo.ml-drawn[data-demo="${name}"]`);
  const card = document.querySelector(`.ml-block:not([hidden]) > .ml-fold:has(#demo-${name})`);
  if (card) card.open = true;
  if (!demo) document.getElementById(`demo-${name}`)?.scrollIntoView();
  const waiting = demo?.querySelector(".ml-plot:empty");
  const box = waiting?.getBoundingClientRect();
  if (box && (box.top > 1.9 * innerHeight || box.bottom < -0.9 * innerHeight)) waiting.scrollIntoView();
  return demo?.matches('[aria-busy="false"]:not(:has(.ml-plot:not(.js-plotly-plot)))');
}"""
# Every widget outside the cards has its first reply.
FILLED = """() => [...document.querySelectorAll("[data-widget]:empty, [aria-busy=true]")]
  .every((waiting) => waiting.closest(".ml-fold"))"""
# As go() in address.js, but the last test's unit and scroll position do not come along.
MOVE = """address => {
  history.pushState(null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}"""


def visit(page, address, name):
    """Opens `address`, and returns the demo called `name` once it is drawn."""
    page.goto(address)
    return OnScreen(page, name).settled()


def move(tab, address):
    """Goes to `address` with no reload, in a tab that already shows the course."""
    tab.evaluate(MOVE, address)


def open_afresh(tab, address):
    """As `move`, but a lesson that the tab already shows is left first, with its open cards and its focus."""
    if urlsplit(tab.url).path == urlsplit(address).path:
        move(tab, "/why" if urlsplit(address).path == "/" else "/")
        drawn_to_the_end(tab, ".ml-story")
    move(tab, address)


def enter(tab, address, name):
    """As `visit`, with no reload."""
    move(tab, address)
    return OnScreen(tab, name).settled()


def drawn_to_the_end(page, last="#going-further"):
    """Waits for Streamlit to draw a lesson, or the page that holds the selector `last`."""
    page.wait_for_function(
        """last => document.querySelector(`.ml-block:not([hidden]) ${last}`)
        && !document.querySelector(".ml-block[hidden], .math:not(:has(*))")
        && document.querySelector('[data-test-script-state="notRunning"]')""",
        arg=last,
        polling=POLLING,
    )


def open_cards(page):
    page.locator(".ml-fold").evaluate_all("cards => cards.forEach((card) => (card.open = true))")


def query(page):
    return dict(parse_qsl(urlsplit(page.url).query, keep_blank_values=True))


def swipe(page, x, y, right, down):
    device = page.context.new_cdp_session(page)
    for kind, part in [("touchStart", 0), *(("touchMove", k / 6) for k in range(1, 7))]:
        finger = {"x": x + part * right, "y": y + part * down}
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
    rested = time.time() + 0.2  # a finger that lifts while it moves would fling the page on
    device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [], "timestamp": rested})
    device.detach()


class OnScreen:
    def __init__(self, page, name):
        self.page, self.name = page, name
        self.node = page.locator(f'//section[@data-demo="{name}"]')  # CSS would look for shadow roots too
        self.sentence = self.node.locator(".ml-sentence")

    def settled(self):
        """Waits until Python has answered and every chart is drawn."""
        self.page.wait_for_function(SETTLED, arg=self.name, polling=POLLING, timeout=40_000)
        return self

    def control(self, id):
        return self.node.locator(f'.ml-control[data-control="{id}"]')

    def handle(self, id):
        return self.node.locator(f'.ml-handle[data-control="{id}"]')

    def readout(self, label):
        term = self.page.locator("dt").get_by_text(label, exact=True)
        return self.node.locator(".ml-readout", has=term).locator("dd")

    def table(self, caption):
        """The rows of a table, as lists of text."""
        rows = self.node.get_by_role("group", name=caption).locator("tbody tr")
        return [row.locator("th, td").all_inner_texts() for row in rows.all()]

    def trace(self, name, coordinate="y"):
        """What Plotly is drawing for the trace called `name`."""
        read = "(plots, [name, c]) => plots.flatMap(p => p.data).find(t => t.name === name)[c]"
        return self.node.locator(".ml-plot").evaluate_all(read, [name, coordinate])

    def type(self, id, text):
        box = self.control(id).locator(".ml-number, textarea")
        box.fill(text)
        box.press("Enter")
        return self.settled()

    def switch(self, id):
        self.control(id).get_by_role("switch").click()
        return self.settled()

    def choose(self, id, value):
        control = self.control(id)
        if control.locator("select").count():
            control.locator("select").select_option(value)
        else:
            control.locator(f'input[value="{value}"]').check()
        return self.settled()

    def press(self, label):
        self.node.get_by_role("button", name=label, exact=True).first.click()
        return self.settled()

    def teach(self, label):
        """Presses one of the buttons behind "For teachers"."""
        if self.node.locator(".ml-teaching").is_hidden():
            self.press("For teachers")
        return self.press(label)

    def unfold(self, label):
        self.node.locator("summary", has_text=label).click()
        return self

    def approach(self, grip):
        """Rests the mouse on a slider or a grip, until its frames are in."""
        grip.hover()
        grip.evaluate("() => new Promise((done) => setTimeout(done, 60))")  # queued behind hand.js's timer
        return self.settled()

    def hold_slider(self, id, share):
        """Presses a slider at `share` of its length, and keeps the button down."""
        self.approach(self.control(id).locator(".ml-range"))
        self.page.mouse.down()
        self.move_slider(id, share)
        return self

    def move_slider(self, id, share, steps=5):
        box = self.control(id).locator(".ml-range").bounding_box()
        thumb = 20
        x = box["x"] + thumb / 2 + share * (box["width"] - thumb)
        self.page.mouse.move(x, box["y"] + box["height"] / 2, steps=steps)

    def release(self):
        self.page.mouse.up()
        return self.settled()

    def drag_slider(self, id, share):
        return self.hold_slider(id, share).release()

    def drag_handle(self, id, right=0, down=0):
        """Drags a grip by so many pixels."""
        x, y = self._centre(id)
        self.page.mouse.move(x, y)
        self.page.mouse.down()
        self.page.mouse.move(x + right, y + down, steps=6)
        return self.release()

    def touch_handle(self, id, right=0, down=0):
        """The same with a finger. The page needs has_touch=True."""
        swipe(self.page, *self._centre(id), right, down)
        return self.settled()

    def _centre(self, id):
        self.handle(id).evaluate("grip => grip.scrollIntoView({block: 'center'})")
        box = self.handle(id).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
