"""Each lesson's download, and its main chart's rate in a drag: `python -m benchmarks.browser [LESSON ...]`.

Chromium is headless, with no graphics card, and refreshes 60 times a second. At each refresh the first slider
moves one stop or, where there is none, the first grip jumps. The CPU time is that of the page's main thread.
"""

import sys

from benchmarks.first_visit import chromium
from maxent_core.kit.demo.controls import flatten
from maxent_core.syllabus.outline import LESSONS
from maxent_core.syllabus.page import page_of
from tests.support.driver import OnScreen
from tests.support.measure import open_lesson, record_downloads, record_messages, shake, sweep
from tests.support.serving import start_server

MOVES = 180


def drag(page, kind, sent):
    demo = OnScreen(page, kind.name).settled()
    live = [control for control in flatten(kind().controls()) if getattr(control, "live", False)]
    for control in live:
        if not control.hidden and demo.control(control.id).is_visible():
            return sweep(demo, control.id, sent, MOVES)
    return shake(demo, next(each.id for each in live if demo.handle(each.id).count()), sent, MOVES)


def measure(page, lesson) -> str:
    sent = record_messages(page)
    with record_downloads(page) as sizes:
        open_lesson(page, f"/{lesson.address}")
    kind = page_of(lesson).explore.demos[0]
    made = drag(page, kind, sent)
    return (
        f"/{lesson.address:14} {sum(sizes) / 1e6:5.2f} MB {kind.name:14} {made.charts / made.seconds:3.0f} "
        f"redraws/s, {1e3 * made.cpu / MOVES:4.1f} ms each; {made.blank} blank, {made.messages} messages"
    )


def main() -> None:
    with start_server() as server, chromium() as browser:
        for lesson in (each for each in LESSONS if each.slug in sys.argv or not sys.argv[1:]):
            with browser.new_context(base_url=server.url, viewport={"width": 1280, "height": 720}) as context:
                print(measure(context.new_page(), lesson), flush=True)


if __name__ == "__main__":
    main()
