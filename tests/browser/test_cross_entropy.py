from playwright.sync_api import expect

from tests.browser.driver import query, visit


def test_dragging_snow_to_zero_costs_infinitely_much_one_way_only(page):
    forecast = visit(page, "/cross-entropy?p=0.5,0.25,0,0.25&q=0.5,0.25,0,0.25", "forecast")
    forecast.drag_handle("q.3", down=90)
    expect(forecast.readout("KL: D(p‖q)")).to_have_text("∞ bits")
    expect(forecast.sentence).to_contain_text("rules out snow")
    forecast.press("Swap p and q")
    expect(forecast.readout("KL: D(p‖q)")).to_have_text("0.4150 bits")  # log₂(4/3)


def test_a_typed_truth_is_scored_against_an_even_belief(page):
    forecast = visit(page, "/cross-entropy", "forecast").type("p", "4 2 1 1").press("Make q even")
    assert forecast.trace("Entropy") == [1.75, 2]
    assert forecast.trace("KL divergence") == [0.25, 0.25]
    expect(forecast.readout("Perplexity")).to_have_text("4")
    assert query(page)["p"] == "0.5,0.25,0.125,0.125"


def test_a_confident_mistake_has_the_same_perplexity_in_nats(page):
    photo = visit(page, "/cross-entropy?unit=nats", "log-loss").type("cat", "0.01")
    expect(photo.readout("Log loss")).to_have_text("4.6052 nats")  # ln 100
    expect(photo.readout("Perplexity")).to_have_text("100")
    photo.choose("animal", "dog")
    expect(photo.readout("Log loss")).to_have_text("0.0101 nats")  # −ln 0.99
