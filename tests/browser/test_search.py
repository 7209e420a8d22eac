"""The search box, by keyboard and on a phone."""

import re

from playwright.sync_api import expect

from tests.browser.accessibility import grave_violations
from tests.support.driver import PHONE, enter, move, visit

FETCHED = "performance.getEntriesByType('resource').filter(({name}) => /search(\\.|$)/.test(name)).length"


def search(page, typed):
    page.get_by_role("button", name="Search", exact=True).click()
    page.keyboard.type(typed)
    expect(page.locator(".ml-search [role=status]")).to_contain_text(typed, timeout=30_000)
    return page.locator("#ml-found a")


def test_it_loads_on_first_use_and_loses_no_key(page):
    visit(page, "/", "ratings")
    assert page.evaluate(FETCHED) == 0
    page.keyboard.type("/surprisal")
    expect(page.locator("#ml-found strong").first).to_have_text("Surprise", timeout=30_000)
    assert page.evaluate(FETCHED) > 0
    for key in ("ArrowDown", "ArrowDown", "ArrowUp"):
        page.keyboard.press(key)
    expect(page.get_by_label("Search the course")).to_have_attribute("aria-activedescendant", "ml-found-2")
    page.keyboard.press("Escape")
    page.keyboard.type("/KL relative\n")
    expect(page).to_have_url(re.compile("/glossary#kl-divergence$"))
    expect(page.locator("#kl-divergence")).to_be_in_viewport()


def test_enter_counts_though_the_script_is_still_on_its_way(page):
    visit(page, "/", "ratings")
    held = []
    page.route("**/search.js", lambda route: held.append(route), times=1)
    with page.expect_request("**/search.js"):
        page.keyboard.type("/KL relative\n")
    held[0].continue_()
    expect(page).to_have_url(re.compile("/glossary#kl-divergence$"))


def test_on_a_phone_it_passes_axe_and_gives_the_focus_back(tab):
    tab.set_viewport_size(PHONE)
    move(tab, "/glossary")
    search(tab, "H(X|Y)")
    expect(tab.locator("#ml-found .katex").first).to_be_visible()
    assert grave_violations(tab, ".ml-search") == []
    tab.get_by_label("Search the course").fill("<b>zzzz</b>")
    expect(tab.locator(".ml-search [role=status]")).to_contain_text("<b>zzzz</b>")
    assert tab.evaluate("document.documentElement.scrollWidth") <= 390
    tab.get_by_role("button", name="Close").click()
    expect(tab.get_by_role("button", name="Search", exact=True)).to_be_focused()


def test_a_result_lands_on_its_card_interactive_or_question(tab):
    move(tab, "/glossary")
    search(tab, "Jaynes").filter(has_text="A short history").click()
    expect(tab.locator("#a-short-history")).to_be_in_viewport()
    search(tab, "Wolf").and_(tab.locator("[href$=demo-wolf]")).click()
    expect(tab.locator("#demo-wolf .ml-drawn")).to_be_in_viewport()
    for words in ("tie for the most entropy", "How many unknowns does the dual have"):
        search(tab, words).and_(tab.locator("[href*=quiz]")).filter(has_text=words).first.click()
        expect(tab.locator("[data-widget=quiz]")).to_contain_text(words)


def test_a_slash_is_left_alone_in_a_box_and_while_presenting(tab):
    ratings = enter(tab, "/", "ratings")
    ratings.node.locator("input:not([type=range], [type=radio], [type=checkbox])").first.press("/")
    expect(tab.locator(".ml-search")).to_have_count(0)
    expect(enter(tab, "/?present=ratings", "ratings").node).to_have_attribute("data-mode", "present")
    tab.keyboard.press("/")
    expect(tab.locator(".ml-search")).to_have_count(0)
    tab.keyboard.press("Escape")
