import pytest
from playwright.sync_api import expect

from tests.browser.driver import query, visit


def test_dragging_the_variance_to_four_adds_one_bit(page):
    gallery = visit(page, "/gallery", "families")
    expect(gallery.readout("Differential entropy")).to_have_text("2.0471 bits")
    gallery.drag_slider("variance", 1)
    expect(gallery.readout("Differential entropy")).to_have_text("3.0471 bits")
    expect(gallery.readout("Laplace rival")).to_have_text("2.9427 bits")
    assert query(page) == {"variance": "4"}


def test_choosing_a_family_and_typing_its_parameter(page):
    gallery = visit(page, "/gallery", "families").choose("family", "uniform").type("width", "0.5")
    expect(gallery.readout("Differential entropy")).to_have_text("−1.0000 bits")
    expect(page.get_by_role("heading", name="The uniform distribution")).to_be_visible()
    expect(page.locator(".katex-error")).to_have_count(0)


def test_a_link_opens_a_binomial(page):
    gallery = visit(page, "/gallery?family=binomial&trials=2&chance=0.5", "families")
    assert gallery.trace("Our solver")[:4] == [0.25, 0.5, 0.25, 0]
    expect(gallery.readout("Entropy relative to C(2, x)")).to_have_text("2.0000 bits")


def test_the_switch_turns_geometric_into_poisson(page):
    counts = visit(page, "/gallery", "base-measure")
    expect(counts.readout("Plain entropy")).to_have_text("3.2451 bits")
    counts.switch("factorial")
    expect(counts.readout("Plain entropy")).to_have_text("2.7865 bits")
    assert counts.trace("Our solver")[0] == pytest.approx(0.0498)  # e⁻³
