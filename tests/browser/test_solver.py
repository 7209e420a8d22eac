from pathlib import Path

from playwright.sync_api import expect

from maxent_core.maths import scratch
from tests.browser.driver import query, visit


def test_walking_down_the_dual(page):
    curve = visit(page, "/solver", "dual-curve").drag_handle("lam", right=60)
    assert float(query(page)["lam"]) > -0.4
    curve.type("lam", "0.37105")
    expect(curve.readout("Dual g")).to_have_text("1.6136 nats")
    expect(curve.readout("Mean E[x]")).to_have_text("4.5000")


def test_dragging_over_the_map_moves_both_multipliers(page):
    visit(page, "/solver", "dual-map").drag_handle("place", right=100, down=80)
    assert float(query(page)["lam1"]) > 0 > float(query(page)["lam2"])


def test_years_stop_gradient_descent_but_not_newton(page):
    race = visit(page, "/solver", "optimiser-race")
    before = race.table("The race")
    after = race.choose("scale", "years").table("The race")
    assert (before[0][1], after[0][1]) == ("arrived", "ran out of iterations")
    assert before[3][:3] == after[3][:3]
    expect(race.choose("target", "7").sentence).to_contain_text("falls without bound")


def test_the_download_is_the_module(page):
    demo = visit(page, "/solver", "scratch-solver")
    with page.expect_download() as download:
        demo.node.get_by_text("Download maxent_scratch.py").click()
    assert download.value.path().read_text() == Path(scratch.__file__).read_text()


def test_editing_a_worked_example(page):
    worked = visit(page, "/solver?unit=nats", "worked-examples").choose("example", "gaussian")
    expect(worked.readout("H + log Δx")).to_have_text("1.4189 nats")
    worked.choose("example", "die").type("targets", "3.5")
    expect(worked.readout("Entropy H")).to_have_text("1.7918 nats")  # ln 6
