"""A double click, a double tap and a held Enter each act once. A stepper counts every press."""

import time

from playwright.sync_api import expect

from maxent_core.syllabus.plans import LECTURES
from tests.support.driver import PHONE, enter, query, visit

STEPS = len(LECTURES[0].slides)


def test_a_lecture_is_copied_once_and_loses_one_step_which_undo_restores_after_a_reload(page):
    page.goto("/teach")
    page.get_by_role("button", name="Copy lecture 1").dblclick()
    steps = page.locator(".ml-lecture li a")
    expect(steps).to_have_count(STEPS)
    before = steps.all_inner_texts()
    page.get_by_role("button", name="Delete step 2").dblclick()
    page.get_by_role("button", name="Delete step 2").click(click_count=3)
    expect(steps).to_have_count(STEPS - 2)
    page.reload()
    page.get_by_role("button", name="Undo").click()
    page.keyboard.press("Control+z")
    expect(steps).to_have_text(before)

    page.get_by_role("button", name="New lecture").focus()
    for _ in range(3):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    expect(page.locator(".ml-lecture")).to_have_count(2)


def test_a_step_advances_once_a_switch_turns_once_and_a_stepper_repeats(tab):
    derivation = enter(tab, "/why#demo-derivation", "derivation")
    derivation.control("next").get_by_role("button").dblclick()
    assert query(derivation.settled().page) == {"step": "2"}

    rolls = enter(tab, "/why?seed=1#demo-rolls", "rolls")
    rolls.control("again").get_by_role("button").dblclick()
    assert query(rolls.settled().page) == {"seed": "3"}

    ratings = enter(tab, "/#demo-ratings", "ratings")
    ratings.control("rival").locator("label").dblclick()
    assert query(ratings.settled().page) == {"rival": "on"}


def test_a_double_tap_acts_once(new_page):
    page = new_page(viewport=PHONE, has_touch=True, is_mobile=True)
    derivation = visit(page, "/why?alone=derivation", "derivation")
    button = derivation.control("next").get_by_role("button")
    button.scroll_into_view_if_needed()
    place = button.bounding_box()
    device = page.context.new_cdp_session(page)
    finger, start = {"x": place["x"] + 20, "y": place["y"] + 10}, time.time()
    for k, kind in enumerate(["touchStart", "touchEnd"] * 2):
        touch = {
            "type": kind,
            "touchPoints": [finger] * (kind == "touchStart"),
            "timestamp": start + 0.07 * k,
        }
        device.send("Input.dispatchTouchEvent", touch)
    page.wait_for_function("location.search.includes('step')")
    assert query(derivation.settled().page)["step"] == "2"
