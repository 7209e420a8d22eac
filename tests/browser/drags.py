"""Holding a control mid-drag, and reading what is drawn."""

import re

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
