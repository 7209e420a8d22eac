import csv

import pytest
from playwright.sync_api import expect

from tests.browser.driver import query, visit


def test_the_answer_follows_a_drag_before_release(page):
    explorer = visit(page, "/explorer", "explorer")
    expect(explorer.readout("Entropy")).to_have_text("2.3279 bits")
    explorer.hold_slider("mean", 0.5)
    expect(explorer.readout("Efficiency")).to_have_text("100.0%")
    assert query(page) == {}
    explorer.release()
    assert query(page) == {"mean": "3.5"}


def test_an_impossible_mean_is_explained_and_kept(page):
    explorer = visit(page, "/explorer", "explorer").type("mean", "7")
    expect(explorer.sentence).to_contain_text("between 1 and 6")
    expect(explorer.control("mean").locator(".ml-number")).to_have_value("7")
    expect(explorer.node.locator(".ml-plot")).to_be_visible()


def test_a_link_poses_a_problem_whose_answer_downloads(page):
    explorer = visit(page, "/explorer?outcomes=1..3&mean=1.75", "explorer")
    with page.expect_download() as download:
        explorer.press("Download CSV")
    table = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert [float(row["probability"]) for row in table] == pytest.approx(
        [0.46624, 0.31752, 0.21624], abs=1e-5
    )


def test_a_bad_link_falls_back_with_a_notice(page):
    explorer = visit(page, "/explorer?mean=abc", "explorer")
    expect(page.get_by_text("Part of this link could not be used")).to_be_visible()
    assert explorer.table("Target against achieved") == [["mean", "4.5", "4.5", "0.37105"]]


def test_a_dragged_guess_loses_once_it_fits(page):
    explorer = visit(page, "/explorer", "explorer").switch("beat").drag_handle("guess.3", down=-50)
    expect(explorer.sentence).to_contain_text("does not count")
    explorer.press("Make my guess fit")
    expect(explorer.sentence).to_contain_text("meets every constraint, but gives up")
    assert sum(x * p for x, p in enumerate(explorer.trace("Your guess"), 1)) == pytest.approx(4.5, abs=1e-4)
