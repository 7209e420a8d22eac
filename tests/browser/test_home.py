from playwright.sync_api import expect

from tests.browser.driver import query, visit


def test_an_average_of_three_gives_equal_chances(page):
    ratings = visit(page, "/", "ratings").type("average", "3")
    assert ratings.trace("MaxEnt guess") == [0.2] * 5
    expect(ratings.readout("Entropy of the MaxEnt guess")).to_have_text("2.3219 bits")  # log₂ 5
    assert query(page) == {"average": "3"}


def test_dragging_to_the_end_leaves_no_uncertainty(page):
    ratings = visit(page, "/", "ratings").drag_slider("average", 1)
    assert ratings.trace("MaxEnt guess") == [0, 0, 0, 0, 1]
    expect(ratings.readout("Entropy of the MaxEnt guess")).to_have_text("0.0000 bits")
    assert query(page) == {"average": "5"}


def test_a_link_opens_the_rival_guess(page):
    ratings = visit(page, "/?average=3.5&rival=on&unit=nats", "ratings")
    assert ratings.trace("Rival guess") == [0, 0, 0.5, 0.5, 0]
    expect(ratings.readout("Entropy of the rival")).to_have_text("0.6931 nats")  # ln 2
