"""What every lesson must do in a browser. A lesson is opened once, and these tests take turns on it.

A change of size redraws every chart, so the tests on a phone come together.
"""

from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from maxent_core.kit.demo.controls import flatten
from maxent_core.syllabus.catalogue import demos_of
from maxent_core.syllabus.outline import LESSONS
from tests.browser.accessibility import grave_violations
from tests.browser.conftest import SCREEN
from tests.browser.drags import check_a_held_frame, hold_first_control
from tests.support.driver import (
    FILLED,
    HEADLINE,
    PHONE,
    OnScreen,
    drawn_to_the_end,
    open_afresh,
    query,
    swipe,
)
from tests.support.measure import record_downloads

# What the keyboard should reach: of a row of radio buttons, only the chosen one is a tab stop.
TAB_STOPS = """demo => [...demo.querySelectorAll(
  "button, select, textarea, summary, input:not([type=radio], [tabindex]), input:checked, [tabindex='0']"
)].filter((node) => node.checkVisibility())"""
MARK_RINGS = """demo => demo.addEventListener("focusin", ({target}) => {
  const style = getComputedStyle(target.type === "radio" ? target.parentElement : target);
  target.reached = style.outlineStyle !== "none" && parseFloat(style.outlineWidth) >= 2;
})"""
# The bytes of every file that the tab has loaded, for this page or any other: no first visit needs more.
FILES = """() => [...new Map(performance.getEntries().filter(({name}) => !name.includes("/lab/"))
  .map((file) => [file.name, file.encodedBodySize ?? 0])).values()].reduce((sum, bytes) => sum + bytes)"""
# How far an interactive's height is from the room that was kept for it, as a share of that height.
MISFIT = """demo => {
  const kept = 16 * parseFloat(getComputedStyle(demo.parentElement).getPropertyValue("--ml-kept"));
  return demo.offsetHeight && Math.abs(kept / demo.offsetHeight - 1);
}"""
FROM_CHART_TO_CONTROL = """demo => {
  const inputs = [...demo.querySelectorAll(".ml-controls :is(input, select, textarea, button)")];
  const parts = [".ml-chart", ".ml-sentence"].map((part) => demo.querySelector(part));
  const boxes = [...parts, inputs.find((input) => input.checkVisibility())]
    .filter(Boolean).map((part) => part.getBoundingClientRect());
  return Math.max(...boxes.map((box) => box.bottom)) - Math.min(...boxes.map((box) => box.top));
}"""
CLEAR_SPOT = """plot => {
  plot.scrollIntoView({block: "center"});
  const {x, y, width, height} = plot.getBoundingClientRect();
  const spots = [0.5, 0.4, 0.6, 0.3, 0.7].map((share) => [x + share * width, y + share * height]);
  return spots.find((spot) => plot.contains(document.elementFromPoint(...spot)));
}"""
on_a_phone = pytest.mark.parametrize("screen", [PHONE], ids=["phone"])


@pytest.fixture(scope="module", params=LESSONS, ids=lambda lesson: lesson.slug)
def visited(request, open_tab):
    (page, _), lesson = open_tab, request.param
    if request.config.getoption("lesson") not in (None, lesson.slug):
        pytest.skip("Another lesson was asked for.")
    with record_downloads(page) as sizes:
        page.set_viewport_size(SCREEN)
        open_afresh(page, f"/{lesson.address}")
        drawn_to_the_end(page)
        page.wait_for_function(FILLED)
        length = page.evaluate("document.documentElement.scrollHeight")
        placed = [kind for kind in demos_of(lesson) if page.locator(f"#demo-{kind.name}").count()]
        demos = {OnScreen(page, kind.name).settled(): kind for kind in placed}
    assert demos
    size = sum(sizes) + page.evaluate(FILES)
    return SimpleNamespace(page=page, lesson=lesson, demos=demos, size=size, length=length)


@pytest.fixture
def opened(visited, tab):
    """With `tab`, an error in the page fails the test."""
    return visited


def test_a_first_visit_is_small_whole_and_fits_the_screen(opened):
    expect(opened.page.locator(HEADLINE)).to_have_text(opened.lesson.question)
    expect(opened.page.locator('[data-testid="stException"], .katex-error')).to_have_count(0)
    opened.page.evaluate("scrollTo(0, 0)")
    expect(opened.page.locator(".ml-doors .ml-cards, .ml-picture, .ml-plot").first).to_be_in_viewport(
        ratio=0.95
    )
    assert 1e6 < opened.size <= 2.7e6  # 2.1 MB, plus what earlier tests have loaded


def test_a_lesson_opens_at_most_ten_thousand_pixels_long(opened):
    assert SCREEN["height"] < opened.length <= 10_000


@pytest.mark.parametrize("screen", [SCREEN, PHONE], ids=["laptop", "phone"])
def test_the_room_kept_for_an_interactive_fits_it(opened):
    misfits = {demo.name: demo.node.evaluate(MISFIT) for demo in opened.demos}
    assert max(misfits.values()) < 0.15, misfits


@on_a_phone
def test_on_a_phone_the_chart_its_sentence_and_the_first_control_share_a_screen(opened):
    for demo in opened.demos:
        assert demo.node.evaluate(FROM_CHART_TO_CONTROL) < PHONE["height"], demo.name


@on_a_phone
def test_on_a_phone_a_swipe_over_a_chart_scrolls_and_a_finger_moves_a_slider(opened):
    page = opened.page
    page.wait_for_function("() => document.documentElement.scrollWidth <= 390")
    demo = next(iter(opened.demos))
    x, y = demo.node.locator(".ml-plot").first.evaluate(CLEAR_SPOT)
    top, before = page.evaluate("scrollY"), query(page)
    swipe(page, x, y, 0, -120)
    page.wait_for_function("top => scrollY > top + 50", arg=top)
    assert query(demo.settled().page) == before

    sliders = demo.node.locator(".ml-range:visible, .ml-handle[role=slider]")
    grip = (sliders if sliders.count() else demo.node.locator(".ml-handle[role=application]")).first
    grip.evaluate("grip => grip.scrollIntoView({block: 'center'})")
    box = grip.bounding_box()
    down = 40 * (grip.get_attribute("data-along") == "y")
    swipe(page, box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, -110, down)
    assert query(demo.settled().page) != before
    demo.press("Reset")


def test_a_held_frame_is_what_plotly_draws_in_full(opened):
    for demo, kind in opened.demos.items():
        live = [control.id for control in flatten(kind().controls()) if getattr(control, "live", False)]
        if mouse := hold_first_control(demo, live):
            assert check_a_held_frame(demo, *mouse) != {"full"}, f"{kind.name} has left the quick path"


def test_tab_reaches_every_control_with_a_visible_ring(opened):
    for demo in opened.demos:
        demo.node.evaluate(MARK_RINGS)
        stops = demo.node.evaluate(f"demo => ({TAB_STOPS})(demo).length")
        demo.node.evaluate(f"demo => ({TAB_STOPS})(demo)[0]?.focus()")
        for key in ["Shift+Tab", *["Tab"] * stops]:
            opened.page.keyboard.press(key)
        missed = f"demo => ({TAB_STOPS})(demo).filter(node => !node.reached).map(node => node.outerHTML)"
        assert demo.node.evaluate(missed) == []


def test_an_arrow_key_moves_a_slider_or_a_grip(opened):
    for demo, kind in opened.demos.items():
        for grip in demo.node.locator(".ml-range:visible, .ml-handle[role=slider]").all()[:1]:
            addresses = set()
            for key in ("End", "ArrowLeft"):
                grip.press(key)
                addresses.add(demo.settled().page.url)
            assert len(addresses) == 2, kind.name


def test_each_chart_has_a_description_and_its_data_as_a_table(opened):
    for demo in opened.demos:
        charts = demo.node.locator(".ml-plot").all()
        if not charts:
            continue
        assert all(len(chart.get_attribute("aria-label")) > 20 for chart in charts)
        demo.node.get_by_role("button", name="Data", exact=True).press("Enter")
        expect(demo.node.locator(".ml-chart-data:has(td)")).to_have_count(len(charts))
        opened.page.keyboard.press("Enter")


def test_axe_finds_nothing_grave(opened):
    opened.page.locator(".ml-block > details").evaluate_all("all => all.map(fold => fold.open = true)")
    assert grave_violations(opened.page) == []
