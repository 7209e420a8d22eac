import pytest
from playwright.sync_api import expect

from tests.browser.driver import query, visit

GAP = "2NΔH, with H in nats"


def test_kangaroos_stay_independent_as_a_fact_moves(page):
    classics = visit(page, "/explorer", "classics").type("classic_left", "0.2")
    assert classics.trace("MaxEnt answer") == pytest.approx([0.15, 0.05, 0.6, 0.2])
    classics.drag_slider("classic_beer", 1)
    assert classics.trace("MaxEnt answer") == pytest.approx([0.2, 0, 0.8, 0])
    assert query(page) == {"classic_left": "0.2", "classic_beer": "1"}


def test_an_impossible_link_is_explained_and_can_be_mended(page):
    classics = visit(page, "/explorer?classic_off=dans&classic_both=0.4", "classics")
    expect(classics.sentence).to_contain_text("between 0.5 and 0.75")
    classics.switch("know_both")
    assert classics.trace("MaxEnt answer") == [9 / 16, 3 / 16, 3 / 16, 1 / 16]
    classics.choose("classic", "translation")
    assert classics.trace("MaxEnt answer")[0] == pytest.approx(0.18586, abs=1e-5)


def test_wolfs_gap_falls_one_constraint_at_a_time(page):
    wolf = visit(page, "/explorer", "wolf")
    expect(wolf.readout(GAP)).to_have_text("270.8")
    expect(wolf.switch("wolf_mean").readout(GAP)).to_have_text("204.5")
    expect(wolf.switch("wolf_axis").readout(GAP)).to_have_text("9.38")
    expect(wolf.sentence).to_contain_text("a little above")


def test_pasted_counts_take_a_formula(page):
    wolf = visit(page, "/explorer", "wolf").type("counts", "10\n20\n30\n60").type("wolf_formula", "x == 4")
    assert wolf.trace("MaxEnt fit") == pytest.approx([20, 20, 20, 60])
    expect(wolf.readout(GAP)).to_have_text("10.46")  # 2 (10 ln ½ + 30 ln 1.5)
    expect(wolf.readout("Degrees of freedom")).to_have_text("2")
