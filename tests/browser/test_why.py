from playwright.sync_api import expect

from tests.browser.driver import query, visit


def test_dragging_a_pile_changes_the_ways(page):
    pebbles = visit(page, "/why", "pebbles")
    expect(pebbles.readout("Ways, W")).to_have_text("1,260")
    expect(pebbles.drag_handle("pile.2", down=-200).readout("Ways, W")).to_have_text("1")
    assert query(page) == {"pebbles": "0,0,10,0,0"}
    expect(pebbles.press("Even").type("times", "2").readout("Ways, W")).to_have_text(
        "305,540,235,000"
    )  # 20!/4!⁵


def test_a_link_opens_a_step_and_its_algebra_follows_the_button(page):
    steps = visit(page, "/why?step=7&mean=3.5", "derivation").press("Next step →")
    assert steps.table("This step, for the die")[0][1].endswith("= 1.7918 nats")  # ln 6
    expect(page.get_by_text("Step 8: The entropy")).to_be_visible()


def test_a_lesson_links_to_its_terms_in_the_glossary(page):
    visit(page, "/why", "pebbles")
    page.goto(page.get_by_role("link", name="Lagrangian", exact=True).get_attribute("href"))
    expect(page.get_by_role("heading", name="Lagrangian")).to_be_in_viewport()
