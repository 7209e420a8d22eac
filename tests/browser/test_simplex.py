import pytest
from playwright.sync_api import expect

from tests.browser.driver import query, visit


def to_the_top(triangle):
    """How many pixels to the right of the grip the middle of the triangle lies."""
    middle = """plot => plot.getBoundingClientRect().left + plot._fullLayout.xaxis._offset
        + plot._fullLayout.xaxis.c2p(0.5)"""
    grip = triangle.handle("point").bounding_box()
    return triangle.node.locator(".ml-plot").first.evaluate(middle) - grip["x"] - grip["width"] / 2


def test_the_mouse_drags_the_point_along_the_line_and_the_bars_follow(page):
    triangle = visit(page, "/simplex?value1=0.5&point=0.5,0.45", "triangle")
    across = to_the_top(triangle)
    triangle.handle("point").hover()
    grip = triangle.handle("point").bounding_box()
    page.mouse.down()
    page.mouse.move(grip["x"] + grip["width"] / 2 + across, grip["y"] + 60, steps=6)
    expect(triangle.readout("Entropy at your point")).to_have_text("1.5000 bits")
    assert query(page)["point"] == "0.5,0.45"  # the button is still down
    triangle.release()
    assert triangle.trace("Yours") == [0.5, 0.25, 0.25]
    assert query(page)["point"] == "0.5,0.25"


def test_a_finger_drags_the_point_on_a_phone(new_page):
    page = new_page(has_touch=True, viewport={"width": 390, "height": 844})
    triangle = visit(page, "/simplex", "triangle")
    triangle.touch_handle("point", right=to_the_top(triangle))
    expect(triangle.sentence).to_contain_text("Your point is there")
    assert triangle.trace("Yours") == [0.35, 0.325, 0.325]


def test_arrow_keys_move_the_point(page):
    triangle = visit(page, "/simplex", "triangle")
    for key in ["ArrowRight"] * 3 + ["ArrowLeft", "ArrowUp"]:
        triangle.handle("point").press(key)
    assert triangle.settled().trace("Yours") == pytest.approx([0.35, 0.505, 0.145])


def test_a_second_constraint_pins_a_point_and_then_leaves_nothing(page):
    triangle = visit(page, "/simplex", "triangle").choose("kind2", "exact")
    assert triangle.trace("MaxEnt") == [0.35, 0.2, 0.45]
    expect(triangle.handle("point")).to_have_count(0)
    triangle.type("value2", "0.8")
    expect(triangle.sentence).to_contain_text("E[f₂] must lie between 0 and 0.65")
    triangle.drag_slider("value1", 0)
    assert triangle.trace("MaxEnt") == [0, 0.8, 0.2]


def test_a_link_opens_a_slack_band_on_the_surface(page):
    triangle = visit(page, "/simplex?kind1=range&low1=0.2&surface=on&unit=nats", "triangle")
    expect(triangle.readout("Entropy at the MaxEnt point")).to_have_text("1.0986 nats")  # ln 3
    expect(triangle.readout("Active constraints")).to_have_text("None")
    assert triangle.trace("MaxEnt on the hill", "z") == [1.0986]
    expect(triangle.node.locator(".gl-container canvas")).to_be_visible()
