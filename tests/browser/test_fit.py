"""A fitted axis under the learner's hand."""

from playwright.sync_api import expect

from tests.support.driver import enter

TOP = "plot => plot.layout.yaxis.range[1]"


def test_an_axis_is_still_while_a_grip_is_dragged_past_its_top_and_refits_on_release(tab):
    bars = enter(tab, "/entropy", "entropy-bars")
    plot, grip = bars.node.locator(".ml-plot").first, bars.node.locator(".ml-handle").first
    plot.evaluate("plot => plot.scrollIntoView({block: 'end'})")
    top, box = plot.evaluate(TOP), plot.bounding_box()
    bars.approach(grip)
    tab.mouse.down()
    tab.mouse.move(box["x"] + 80, box["y"] - 40, steps=4)
    expect(bars.node.locator(".ml-runs-off").first).to_contain_text("▲ up to 0.")
    assert plot.evaluate(TOP) == top

    tallest = bars.release().node.locator(".ml-handle").first.get_attribute("aria-valuenow")
    assert top < float(tallest) < plot.evaluate(TOP)
    expect(bars.node.locator(".ml-runs-off").first).to_be_hidden()
