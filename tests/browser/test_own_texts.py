import csv

from playwright.sync_api import expect

from maxent_core.lessons.sentiment.own_model import CONFUSION
from tests.support.driver import OnScreen, query, visit


def test_slow_training_shows_markup_stays_text_and_formulas_are_inert_in_the_download(page):
    reader, demo = visit(page, "/sentiment", "own-texts"), OnScreen(page, "own-model").settled()
    page.get_by_label("Or paste").fill("text,label\n" + "it is fine =),=1+1\nit is dull,<b>$no$</b>\n" * 12)
    held = []

    def hold_training(route):
        return held.append(route) if "own-model" in route.request.post_data else route.continue_()

    reader.press("Use this text")
    expect(reader.control("text")).to_contain_text("“it is fine =)”")
    expect(demo.settled().node).to_be_hidden()
    page.route("**/lab/demo", hold_training)
    reader.press("Train on these columns")
    expect(demo.node.get_by_text("Working…")).to_be_visible()
    held[0].continue_()
    page.unroute("**/lab/demo")
    expect(demo.sentence).to_contain_text("“<b>$no$</b>”")
    expect(demo.node.locator(".ml-wait")).to_be_hidden()
    assert [row[0] for row in demo.settled().table(CONFUSION)] == ["<b>$no$</b>", "=1+1"]
    demo.choose("focus", "1")
    assert query(page) == {"own_focus": "1"}
    with page.expect_download() as download:
        demo.press("Download the weights (CSV)")
    rows = list(csv.reader(download.value.path().read_text(encoding="utf-8-sig").splitlines()))
    assert (rows[0][3], rows[2][0]) == ("'=1+1", "'=)")
