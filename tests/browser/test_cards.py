"""The closed cards under "Going further": links into them, and coming back to one."""

import pytest
from playwright.sync_api import expect

from maxent_core.syllabus.outline import LESSONS, entry
from maxent_core.syllabus.page import page_of
from tests.support.driver import OnScreen, drawn_to_the_end, move

IN_VIEW = """selector => [...document.querySelectorAll(`.ml-fold[open] ${selector}`)].some((node) => {
  const {top, bottom} = node.getBoundingClientRect();
  return top < innerHeight / 2 && bottom > 0;
})"""
WOLF = ".ml-fold:has(#demo-wolf)"


def a_short_story():
    return next(
        (f"/{lesson.address}#{name}-2", f'.ml-picture[data-at="{name}-2"]')
        for lesson in LESSONS
        for card in page_of(lesson).cards
        for name in card.stories
    )


def a_card():
    anchor = page_of(entry("explorer")).cards[1].anchor
    return f"/explorer#{anchor}", f"> summary:is(#{anchor} > *)"


@pytest.mark.parametrize(
    ("link", "shown"),
    [
        a_card(),
        a_short_story(),
        ("/explorer#demo-wolf", "#demo-wolf .ml-drawn"),
        ("/explorer?wolf_mean=on", "#demo-wolf .ml-drawn"),
        ("/explorer?present=wolf", '[data-mode="present"].ml-drawn'),
        ("/entropy#term-differential-entropy", '[data-term="differential-entropy"]'),
    ],
)
def test_a_link_opens_its_card_alone_and_scrolls_to_its_place(page, link, shown):
    page.goto(link)
    drawn_to_the_end(page)
    page.wait_for_function(IN_VIEW, arg=shown)
    expect(page.locator(".ml-fold[open]")).to_have_count(1)


def test_a_card_loads_when_opened_and_back_and_a_reload_return_to_it(page):
    page.goto("/explorer")
    drawn_to_the_end(page)
    expect(page.locator(".ml-fold [data-widget] > *")).to_have_count(0)
    page.locator(".ml-fold > summary").last.click()
    page.locator(f"{WOLF} > summary").click()
    for come_back in (page.reload, lambda: leave_and_return(page)):
        come_back()
        expect(page.locator(".ml-fold[open]")).to_have_count(2)
        expect(page.locator("#demo-wolf .ml-drawn")).to_be_visible()
        expect(page.locator(f"{WOLF} > summary")).to_be_in_viewport()

    OnScreen(page, "wolf").switch("wolf_mean")
    page.locator(f"{WOLF} > summary").click()
    page.reload()
    drawn_to_the_end(page)
    expect(page.locator(".ml-fold[open]")).to_have_count(1)
    expect(page.locator(WOLF)).not_to_have_attribute("open", "")


def leave_and_return(page):
    page.locator(".ml-brand").dispatch_event("click")  # a real click would scroll to the header first
    drawn_to_the_end(page, ".ml-doors")
    page.go_back()


def test_the_tools_of_a_teacher_wait_behind_one_button(tab):
    move(tab, "/entropy?unit=nats#explore")
    demo = OnScreen(tab, page_of(entry("entropy")).explore.demos[0].name).settled()
    tools = demo.node.locator(".ml-teaching").get_by_role("button")
    expect(tools).to_have_count(0)
    demo.press("For teachers")
    expect(tools).to_have_text(["Present", "Embed in a course page", "Add to my lecture"])
    demo.press("Present")
    tab.keyboard.press("Escape")
    expect(tools.first).to_be_focused()
    demo.press("For teachers")
