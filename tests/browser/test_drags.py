"""What a drag draws by its short cut is what Plotly draws in full once the control is let go."""

import re

import pytest

from maxent_core.course.outline import LESSONS
from maxent_core.interactives.catalogue import demos_of
from maxent_core.interactives.kit.controls import flatten
from tests.browser.driver import OnScreen
from tests.browser.measure import open_lesson

CONTROL_ID = "grip => grip.closest('[data-control]').dataset.control"
DRAWING = """demo =>
[...demo.querySelectorAll(".trace :is(path, text), .shapelayer path, .xtick text")].map(mark => {
  const { x, y, width, height } = mark.getBBox();
  const path = ["d", "transform", "x", "y"].map(name => mark.getAttribute(name)).join(" ");
  const box = mark.closest(".trace") ? null : [x, y, width, height];
  return [mark.tagName, mark.textContent, mark.style.fill, mark.style.stroke, path, box];
})"""


def drawing(demo):
    """Each mark's words and colours, and all the marks' coordinates."""
    demo.page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    marks = demo.node.evaluate(DRAWING)
    places = [box or map(float, re.findall(r"-?\d+\.?\d*(?:e-?\d+)?", path)) for *_, path, box in marks]
    return [mark[:4] for mark in marks], [number for place in places for number in place]


def hold_first_control(demo, live):
    """Drags one of the `live` controls some way, and keeps hold of it. False if none is on show."""
    for selector in (".ml-range", ".ml-handle:not(.ml-pressable)"):
        grips = demo.node.locator(f"{selector}:visible").all()
        if grip := next((grip for grip in grips if grip.evaluate(CONTROL_ID) in live), None):
            grip.hover()
            demo.page.wait_for_timeout(150)
            demo.settled()
            box = grip.bounding_box()
            demo.page.mouse.down()
            demo.page.mouse.move(box["x"] + box["width"] / 2 - 45, box["y"] + box["height"] / 2 + 20, steps=4)
            return True
    return False


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.slug)
def test_a_held_frame_matches_the_full_drawing(page, lesson):
    open_lesson(page, f"/{lesson.address}")
    kinds = {kind.name: kind for kind in demos_of(lesson)}
    for name in page.locator("section.ml-demo").evaluate_all("all => all.map(demo => demo.dataset.demo)"):
        demo = OnScreen(page, name).settled()
        live = [
            control.id for control in flatten(kinds[name]().controls()) if getattr(control, "live", False)
        ]
        if not hold_first_control(demo, live):
            continue
        (held_marks, held_places), sentence = drawing(demo), demo.sentence.inner_text()
        marks, places = drawing(demo.release())
        assert demo.sentence.inner_text() == sentence, name
        assert held_marks == marks, name
        assert held_places == pytest.approx(places, abs=1.01), name
