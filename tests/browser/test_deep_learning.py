from playwright.sync_api import expect

from tests.browser.driver import query, visit


def test_cooling_a_tie_leaves_a_fair_coin(page):
    demo = visit(page, "/deep-learning?prompt=coin", "next-word").drag_slider("temperature", 0)
    assert demo.trace("Softmax") == [0.5, 0.5, 0, 0, 0, 0, 0, 0]
    expect(demo.readout("Perplexity")).to_have_text("2.00")
    assert query(page) == {"prompt": "coin", "temperature": "0.05"}


def test_the_greatest_entropy_needs_infinite_heat(page):
    demo = visit(page, "/deep-learning", "thermostat").type("bits", "3")
    expect(demo.readout("Temperature")).to_have_text("T → ∞")


def test_dragging_a_level_down_turns_the_temperature_negative(page):
    demo = visit(page, "/deep-learning?levels=0,1,1,1,9&energy=0.9", "energy-levels")
    expect(demo.sentence).to_contain_text("positive temperature")
    demo.drag_handle("levels.4", down=220)
    expect(demo.sentence).to_contain_text("negative temperature")


def test_l1_reaches_zero_and_l2_does_not(page):
    demo = visit(page, "/deep-learning", "one-weight").type("fit", "0.8")
    expect(demo.readout("MAP estimate")).to_have_text("0")
    expect(demo.choose("penalty", "l2").readout("MAP estimate")).to_have_text("0.4")
