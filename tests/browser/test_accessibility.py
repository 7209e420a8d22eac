"""The pages and modes that test_every_lesson.py does not reach."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import grave_violations
from tests.browser.driver import OnScreen, swipe, visit

EYE = "plot => Object.values(plot._fullLayout.scene._scene.getCamera().eye)"


@pytest.mark.parametrize(
    ("address", "last"),
    [("/quiz", "Draw the questions"), ("/teach", "Draw the questions"), ("/glossary", "Variance")],
)
def test_a_page_passes_axe_and_fits_a_phone(new_page, address, last):
    page = new_page(viewport={"width": 390, "height": 844})
    page.goto(address)
    expect(page.get_by_text(last, exact=True).last).to_be_visible()
    page.wait_for_load_state("networkidle")
    assert grave_violations(page) == []
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth") <= 390


def test_a_notice_feedback_sharing_and_presenting_pass_axe(page):
    ratings = visit(page, "/?average=9", "ratings")
    page.get_by_text("Half on each of the two ends").click()
    expect(page.get_by_text("Not quite.")).to_be_visible()
    assert grave_violations(page) == []
    ratings.type("average", "9").press("Data").press("Share")
    page.get_by_text("Embed in a course page").click()
    assert grave_violations(page) == []
    page.keyboard.press("Escape")
    expect(ratings.press("Present").node).to_have_attribute("data-mode", "present")
    assert grave_violations(page) == []


def test_axe_would_notice_a_fault(page):
    visit(page, "/", "ratings").sentence.evaluate("sentence => sentence.style.color = '#999'")
    assert ("light", "color-contrast") in [found[:2] for found in grave_violations(page)]


def test_reduced_motion_leaves_nothing_to_slide_or_fade(page):
    visit(page, "/", "ratings")
    moving = """() => [...document.querySelectorAll("body *")].map((node) => getComputedStyle(node))
      .flatMap((style) => [style.transitionDuration, style.animationDuration])
      .filter((seconds) => parseFloat(seconds) > 0.001).length"""
    assert page.evaluate(moving) == 0  # the shared tab asks for reduced motion
    page.emulate_media(reduced_motion="no-preference")
    assert page.evaluate(moving) > 0


def test_a_finger_scrolls_past_the_3d_chart_and_turns_it_sideways(new_page):
    page = new_page(viewport={"width": 390, "height": 844}, has_touch=True)
    plot = visit(page, "/simplex?surface=on", "triangle").node.locator(".ml-plot:has(canvas)")

    def swiped(right, down):
        plot.hover()
        box = plot.bounding_box()
        swipe(page, box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, right, down)
        page.wait_for_timeout(300)
        return plot.evaluate(EYE), box["y"] - plot.bounding_box()["y"]

    start = plot.evaluate(EYE)
    turned, scrolled = swiped(0, -100)
    assert turned == pytest.approx(start)
    assert scrolled > 50
    assert swiped(100, 0)[0] != pytest.approx(start, abs=0.1)


def test_arrow_keys_turn_the_3d_chart_and_it_stays_turned(page):
    triangle = visit(page, "/simplex?surface=on", "triangle")
    plot = triangle.node.locator(".ml-plot:has(canvas)")
    x, y, z = plot.evaluate(EYE)
    for _ in range(6):
        plot.press("ArrowLeft")
    assert plot.evaluate(EYE) == pytest.approx([-y, x, z])  # a quarter turn
    triangle.type("value1", "0.6")
    assert plot.evaluate(EYE) == pytest.approx([-y, x, z])


def test_an_uploaded_table_passes_axe_and_can_be_presented(page):
    visit(page, "/splits", "tree")
    file = {"name": "pets.csv", "mimeType": "text/csv", "buffer": b"kg,pet\n3,cat\n4,cat\n9,dog\n30,dog\n"}
    page.locator("input[type=file]").set_input_files(file)
    own = OnScreen(page, "own-threshold").settled()
    assert grave_violations(page) == []
    expect(own.press("Present").node).to_have_attribute("data-mode", "present")
    expect(own.sentence).to_contain_text("kg is at most 6.5")
    page.keyboard.press("Escape")
    expect(page.get_by_text("pets.csv")).to_be_visible()
    expect(own.sentence).to_contain_text("kg is at most 6.5")
