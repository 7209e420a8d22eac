"""Each lesson's download and drag rate, in headless Chromium: `python -m benchmarks.browser`."""

from benchmarks.first_visit import chromium
from maxent_core.kit import Slider
from maxent_core.kit.demo.controls import flatten
from maxent_core.syllabus.catalogue import demos_of
from maxent_core.syllabus.outline import LESSONS
from tests.support.driver import OnScreen
from tests.support.measure import open_lesson, record_downloads, record_messages, sweep
from tests.support.serving import start_server


def measure(page, lesson) -> str:
    sent = record_messages(page)
    with record_downloads(page) as sizes:
        open_lesson(page, f"/{lesson.address}")
    row = f"/{lesson.address:14} {sum(sizes) / 1e6:5.2f} MB"
    demo = demos_of(lesson)[0]()
    sliders = [c for c in flatten(demo.controls()) if isinstance(c, Slider) and c.live and not c.hidden]
    if sliders:
        drag = sweep(OnScreen(page, demo.name), sliders[0].id, sent, moves=200)
        row += f" {drag.charts / drag.seconds:4.0f} frames/s, {drag.blank} blank, {drag.messages} messages"
    return row


def main() -> None:
    with start_server() as server, chromium() as browser:
        for lesson in LESSONS:
            with browser.new_context(base_url=server.url, viewport={"width": 1280, "height": 720}) as context:
                print(measure(context.new_page(), lesson), flush=True)


if __name__ == "__main__":
    main()
