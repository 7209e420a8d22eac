"""The course needs nothing that came after iOS 16.4 or Chrome 111."""

import re

import pytest
from playwright.sync_api import expect

from maxent_core.web import assets
from tests.browser.too_new import SYNTAX, ageing_script, too_new
from tests.support.driver import PHONE, OnScreen


def test_our_scripts_and_styles_use_nothing_too_new():
    files = {name: path for name, path in assets.listing(assets.STATIC).items() if path.suffix in SYNTAX}
    found = {name: too_new(path.read_text("utf-8"), path.suffix) for name, path in files.items()}
    assert {name: features for name, features in found.items() if features} == {}


@pytest.mark.parametrize(
    ("suffix", "text", "feature"),
    [
        (".css", "a { color: light-dark(#000, #fff); }", "light-dark"),
        (".css", "a:popover-open { top: 0; }", "popover-open"),
        (".css", "@starting-style { a { top: 0; } }", "starting-style"),
        (".css", "a { top: 0; b { top: 1px; } }", "nesting"),
        (".css", "a { content-visibility: auto; }", "content-visibility"),
        (".css", "a { user-select: none; }", "user-select"),
        (".css", "a { top: 1rcap; }", "rcap"),
        (".js", "card.showPopover();", "showPopover"),
        (".js", 'card.matches(":popover-open");', "popover"),
        (".js", "Object.groupBy(rows, kind);", "Object.groupBy"),
        (".js", "AbortSignal.any(signals);", "AbortSignal.any"),
        (".js", "seen.isSubsetOf(more);", "isSubsetOf"),
        (".js", "seen.values().map(name);", "iterator helper"),
        (".js", "requestIdleCallback(draw);", "requestIdleCallback"),
    ],
)
def test_the_check_finds_what_is_too_new(suffix, text, feature):
    assert feature in too_new(text, suffix)


def test_a_lesson_works_in_a_browser_with_nothing_too_new(new_page):
    """This covers Streamlit's and Plotly's scripts too."""
    page = new_page(viewport=PHONE, has_touch=True, color_scheme="dark", reduced_motion="reduce")
    page.add_init_script(ageing_script())
    page.goto("/")
    assert page.evaluate("[typeof document.body.showPopover, typeof [].keys().toArray]") == ["undefined"] * 2
    expect(page.locator("body")).to_have_css("background-color", "rgb(21, 23, 28)")
    OnScreen(page, "ratings").settled().type("average", "5")
    expect(page).to_have_url(re.compile("average=5"))

    menu, opener = page.locator("#ml-menu"), page.get_by_role("button", name="Lessons")
    for close in (opener.tap, lambda: page.keyboard.press("Escape"), lambda: page.touchscreen.tap(200, 10)):
        opener.press("Enter")
        expect(menu).to_be_visible()
        close()
        expect(menu).to_be_hidden()
    opener.press("Enter")
    menu.get_by_text("Constraint explorer").tap()
    expect(menu).to_be_hidden()

    term, card = page.locator("#step-2 .ml-term").first, page.locator(".ml-meaning")
    term.tap()
    expect(card).to_be_in_viewport(ratio=1)
    card.get_by_text("Glossary").tap()
    expect(page).to_have_url(re.compile("/glossary#"))
