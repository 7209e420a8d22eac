"""What each lesson needs a browser for: drags, downloads and marked words. They are in the course's order,
so that the tab changes page seldom. tests/web/test_changes.py has the numbers that need none."""

import csv
from pathlib import Path

import pytest
from playwright.sync_api import expect

from maxent_core.course.sentiment import builtin_sentiment, corpus, train_sentiment
from maxent_core.maths import scratch
from tests.support.driver import PHONE, enter, query


def test_dragging_to_the_end_leaves_no_uncertainty(tab):
    ratings = enter(tab, "/", "ratings").drag_slider("average", 1)
    assert ratings.trace("MaxEnt guess") == [0, 0, 0, 0, 1]
    expect(ratings.readout("Entropy of the MaxEnt guess")).to_have_text("0.0000 bits")
    assert query(tab) == {"average": "5"}


def test_dragging_a_bar_to_the_top_leaves_no_uncertainty(tab):
    bars = enter(tab, "/entropy", "entropy-bars").drag_handle("p.2", down=-420)  # past the axis
    assert bars.trace("Your bars") == [0, 0, 1, 0, 0]
    expect(bars.readout("Entropy H")).to_have_text("0.0000 bits")
    bars.press("Add outcome").press("Make equal")
    expect(bars.readout("Entropy H")).to_have_text("2.5850 bits")  # log₂ 6


def test_the_threshold_can_be_dragged_and_typed(tab):
    demo = enter(tab, "/splits", "threshold").drag_handle("threshold", right=60)
    assert float(query(tab)["threshold"]) > 195
    expect(demo.type("threshold", "206.5").readout("Information gain")).to_have_text("0.8113 bits")


def test_dragging_snow_to_zero_costs_infinitely_much_one_way_only(tab):
    forecast = enter(tab, "/cross-entropy?p=0.5,0.25,0,0.25&q=0.5,0.25,0,0.25", "forecast")
    forecast.drag_handle("q.3", down=220)
    expect(forecast.readout("KL: D(p‖q)")).to_have_text("∞ bits")
    expect(forecast.sentence).to_contain_text("rules out snow")
    forecast.press("Swap p and q")
    expect(forecast.readout("KL: D(p‖q)")).to_have_text("0.4150 bits")  # log₂(4/3)


def test_the_answer_follows_a_drag_before_release(tab):
    explorer = enter(tab, "/explorer", "explorer")
    expect(explorer.readout("Entropy")).to_have_text("2.3279 bits")
    explorer.hold_slider("mean", 0.5)
    expect(explorer.readout("Efficiency")).to_have_text("100.0%")
    assert query(tab) == {}
    explorer.release()
    assert query(tab) == {"mean": "3.5"}


def test_an_impossible_mean_is_explained_and_kept(tab):
    explorer = enter(tab, "/explorer", "explorer").type("mean", "7")
    expect(explorer.sentence).to_contain_text("between 1 and 6")
    expect(explorer.control("mean").locator(".ml-number")).to_have_value("7")
    expect(explorer.node.locator(".ml-plot")).to_be_visible()


def test_a_link_poses_a_problem_whose_answer_downloads(tab):
    explorer = enter(tab, "/explorer?outcomes=1..3&mean=1.75", "explorer")
    with tab.expect_download() as download:
        explorer.press("Download CSV")
    table = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert [float(row["probability"]) for row in table] == pytest.approx(
        [0.46624, 0.31752, 0.21624], abs=1e-5
    )


def test_a_bad_link_falls_back_with_a_notice(tab):
    explorer = enter(tab, "/explorer?mean=abc", "explorer")
    expect(tab.get_by_text("Part of this link could not be used")).to_be_visible()
    assert explorer.table("Target against achieved") == [["mean", "4.5", "4.5", "0.37105"]]


def test_a_dragged_guess_loses_once_it_fits(tab):
    explorer = enter(tab, "/explorer", "explorer").switch("beat").drag_handle("guess.3", down=-50)
    expect(explorer.sentence).to_contain_text("does not count")
    explorer.press("Make my guess fit")
    expect(explorer.sentence).to_contain_text("meets every constraint, but gives up")
    assert sum(x * p for x, p in enumerate(explorer.trace("Your guess"), 1)) == pytest.approx(4.5, abs=1e-4)


def test_dragging_a_pile_changes_the_ways(tab):
    pebbles = enter(tab, "/why", "pebbles")
    expect(pebbles.readout("Ways, W")).to_have_text("1,260")
    expect(pebbles.drag_handle("pile.2", down=-200).readout("Ways, W")).to_have_text("1")
    assert query(tab) == {"pebbles": "0,0,10,0,0"}
    expect(pebbles.press("Even").type("times", "2").readout("Ways, W")).to_have_text(
        "305,540,235,000"
    )  # 20!/4!⁵


def test_a_link_opens_a_step_and_its_algebra_follows_the_button(tab):
    steps = enter(tab, "/why?step=7&mean=3.5", "derivation").press("Next step →")
    assert steps.table("This step, for the die")[0][1].endswith("= 1.7918 nats")  # ln 6
    expect(tab.get_by_text("Step 8: The entropy")).to_be_visible()


def test_a_lesson_links_to_its_terms_in_the_glossary(tab):
    enter(tab, "/why", "pebbles")
    tab.get_by_role("link", name="Lagrangian", exact=True).click()
    expect(tab.get_by_role("heading", name="Lagrangian")).to_be_in_viewport()


def to_the_top(triangle):
    """How many pixels to the right of the grip the middle of the triangle lies."""
    middle = """plot => plot.getBoundingClientRect().left + plot._fullLayout.xaxis._offset
        + plot._fullLayout.xaxis.c2p(0.5)"""
    grip = triangle.handle("point").bounding_box()
    return triangle.node.locator(".ml-plot").first.evaluate(middle) - grip["x"] - grip["width"] / 2


def test_the_mouse_drags_the_point_along_the_line_and_the_bars_follow(tab):
    triangle = enter(tab, "/simplex?value1=0.5&point=0.5,0.45", "triangle")
    across = to_the_top(triangle)
    triangle.handle("point").hover()
    grip = triangle.handle("point").bounding_box()
    tab.mouse.down()
    tab.mouse.move(grip["x"] + grip["width"] / 2 + across, grip["y"] + 60, steps=6)
    expect(triangle.readout("Entropy at your point")).to_have_text("1.5000 bits")
    assert query(tab)["point"] == "0.5,0.45"  # the button is still down
    triangle.release()
    assert triangle.trace("Yours") == [0.5, 0.25, 0.25]
    assert query(tab)["point"] == "0.5,0.25"


def test_a_finger_drags_the_point_on_a_phone(tab):
    tab.set_viewport_size(PHONE)
    triangle = enter(tab, "/simplex", "triangle")
    triangle.touch_handle("point", right=to_the_top(triangle))
    expect(triangle.sentence).to_contain_text("Your point is there")
    assert triangle.trace("Yours") == [0.35, 0.325, 0.325]


def test_arrow_keys_move_the_point(tab):
    triangle = enter(tab, "/simplex", "triangle")
    for key in ["ArrowRight"] * 3 + ["ArrowLeft", "ArrowUp"]:
        triangle.handle("point").press(key)
    assert triangle.settled().trace("Yours") == pytest.approx([0.35, 0.505, 0.145])


def test_a_second_constraint_pins_a_point_and_then_leaves_nothing(tab):
    triangle = enter(tab, "/simplex", "triangle").choose("kind2", "exact")
    assert triangle.trace("MaxEnt") == [0.35, 0.2, 0.45]
    expect(triangle.handle("point")).to_have_count(0)
    triangle.type("value2", "0.8")
    expect(triangle.sentence).to_contain_text("E[f₂] must lie between 0 and 0.65")
    triangle.drag_slider("value1", 0)
    assert triangle.trace("MaxEnt") == [0, 0.8, 0.2]


def test_choosing_a_family_and_typing_its_parameter(tab):
    gallery = enter(tab, "/gallery", "families").choose("family", "uniform").type("width", "0.5")
    expect(gallery.readout("Differential entropy")).to_have_text("−1.0000 bits")
    expect(tab.get_by_role("heading", name="The uniform distribution")).to_be_visible()
    expect(tab.locator(".katex-error")).to_have_count(0)


def test_walking_down_the_dual(tab):
    curve = enter(tab, "/solver", "dual-curve").drag_handle("lam", right=60)
    assert float(query(tab)["lam"]) > -0.4
    curve.type("lam", "0.37105")
    expect(curve.readout("Dual g")).to_have_text("1.6136 nats")
    expect(curve.readout("Mean E[x]")).to_have_text("4.5000")


def test_dragging_over_the_map_moves_both_multipliers(tab):
    enter(tab, "/solver", "dual-map").drag_handle("place", right=100, down=80)
    assert float(query(tab)["lam1"]) > 0 > float(query(tab)["lam2"])


def test_the_download_is_the_module(tab):
    demo = enter(tab, "/solver", "scratch-solver")
    with tab.expect_download() as download:
        demo.node.get_by_text("Download maxent_scratch.py").click()
    assert download.value.path().read_text() == Path(scratch.__file__).read_text()


def positive(text, model=None):
    model = model or train_sentiment(*corpus(), groups=("words", "negations"))
    return model.predict_proba([text])[0, 1]


def test_a_weight_is_dragged_and_restored(tab):
    toggles, trained = enter(tab, "/sentiment", "toggles"), positive("great, good, boring")
    toggles.drag_handle("great.positive", right=-60)
    assert toggles.trace("Positive", "x")[0] < trained - 0.01
    expect(toggles.sentence).to_contain_text("1 weight by hand")
    assert toggles.press("Restore trained weights").trace("Positive", "x") == pytest.approx(
        [trained], abs=1e-6
    )


def test_a_ring_is_not_covered_by_the_next_rows(tab):
    enter(tab, "/sentiment", "toggles").drag_handle("good.positive", right=30)
    assert query(tab)["weights"].startswith("good.positive:")


def test_a_review_full_of_markup_appears_as_typed(tab):
    review = "<b>good</b> &amp; **dull** $x$ [frabjous](y) $5"
    sentence = enter(tab, "/sentiment", "sentence").type("review", review)
    words = sentence.node.locator(".ml-words")
    unmarked = "p => [...p.childNodes].map(node => (node.firstChild ?? node).textContent).join('')"
    assert words.evaluate(unmarked) == review
    expect(words.locator(".ml-word", has_text="frabjous").locator("small")).to_have_text("?")
    expect(sentence.readout("Probability of positive")).to_have_text(
        f"{positive(review, builtin_sentiment()):.1%}"
    )


def test_dragging_a_level_down_turns_the_temperature_negative(tab):
    demo = enter(tab, "/deep-learning?levels=0,1,1,1,9&energy=0.9", "energy-levels")
    expect(demo.sentence).to_contain_text("positive temperature")
    demo.drag_handle("levels.4", down=340)
    expect(demo.sentence).to_contain_text("negative temperature")
