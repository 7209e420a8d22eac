"""Holding a control mid-drag, and comparing what is drawn with what Plotly draws from nothing."""

import re

import pytest

CONTROL_ID = "grip => grip.closest('[data-control]').dataset.control"
MARKS = """plot =>
[...plot.querySelectorAll(".trace :is(path, text), .shapelayer path, .xtick text")].map(mark => {
  const { x, y, width, height } = mark.getBBox();
  const path = ["d", "transform", "x", "y"].map(name => mark.getAttribute(name)).join(" ");
  const box = mark.closest(".trace") ? null : [x, y, width, height];
  const fill = mark.style.fill.startsWith("url") ? "a pattern" : mark.style.fill;
  return [mark.tagName, mark.textContent, fill, mark.style.stroke, path, box];
})"""
SHOWN = f"""async plots => {{
  await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
  return plots.map({MARKS});
}}"""
# In a new element: Plotly.react on the old one would find its data up to date, and leave a wrong drawing.
# A fitted axis has moved on release, so it is given the range that it had while held.
AFRESH = f"""(plots, ranges) => Promise.all(plots.map(async (plot, k) => {{
  const layout = structuredClone(plot.layout);
  if (layout.meta?.fit) layout.yaxis.range = ranges[k];
  const fresh = plot.parentElement.appendChild(document.createElement("div"));
  await Plotly.newPlot(fresh, structuredClone(plot.data), layout);
  const marks = ({MARKS})(fresh);
  Plotly.purge(fresh);
  fresh.remove();
  return marks;
}}))"""
COUNT_REDRAWS = """plots => {
  window.react ??= Plotly.react;
  Plotly.react = (plot, ...rest) => (plot.redraws++, react(plot, ...rest));
  for (const plot of plots) plot.redraws = 0;
}"""


def hold_first_control(demo, live):
    """Presses one of the `live` controls. Gives where the mouse is, or None if none is on show."""
    for selector in (".ml-range", ".ml-handle:not(.ml-pressable)"):
        grips = demo.node.locator(f"{selector}:visible")
        for k, id in enumerate(grips.evaluate_all(f"grips => grips.map({CONTROL_ID})")):
            if id in live:
                demo.approach(grips.nth(k))
                box = grips.nth(k).bounding_box()
                demo.page.mouse.down()
                return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    return None


def check_a_held_frame(demo, x, y):
    """Drags on from (x, y) and lets go. Gives the ways in which charts changed: "quick", "full" or both."""
    plots = demo.node.locator(".ml-plot")
    before = plots.evaluate_all(SHOWN)
    plots.evaluate_all(COUNT_REDRAWS)
    demo.page.mouse.move(x - 45, y + 20, steps=2)
    held, sentence = plots.evaluate_all(SHOWN), demo.sentence.inner_text()
    redraws = plots.evaluate_all("plots => plots.map(plot => plot.redraws)")
    ranges = plots.evaluate_all("plots => plots.map(plot => plot.layout.yaxis?.range)")
    assert demo.release().sentence.inner_text() == sentence, demo.name
    for drawing, full in zip(held, plots.evaluate_all(AFRESH, ranges), strict=True):
        assert [mark[:4] for mark in drawing] == [mark[:4] for mark in full], demo.name
        assert _places(drawing) == pytest.approx(_places(full), abs=1.01), demo.name
    return {
        "full" if count else "quick"
        for count, old, new in zip(redraws, before, held, strict=True)
        if old != new
    }


def _places(marks):
    places = [box or map(float, re.findall(r"-?\d+\.?\d*(?:e-?\d+)?", path)) for *_, path, box in marks]
    return [number for place in places for number in place]
