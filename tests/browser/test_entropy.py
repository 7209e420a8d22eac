from playwright.sync_api import expect

from tests.browser.driver import query, visit


def test_dragging_a_bar_to_the_top_leaves_no_uncertainty(page):
    bars = visit(page, "/entropy", "entropy-bars").drag_handle("p.2", down=-200)
    assert bars.trace("Your bars") == [0, 0, 1, 0, 0]
    expect(bars.readout("Entropy H")).to_have_text("0.0000 bits")
    bars.press("Add outcome").press("Make equal")
    expect(bars.readout("Entropy H")).to_have_text("2.5850 bits")  # log₂ 6


def test_a_shuffle_keeps_the_entropy_and_the_code_length(page):
    bars = visit(page, "/entropy?p=0.5,0.25,0.125,0.125&show=questions", "entropy-bars")
    variance = bars.readout("Variance of the outcome")
    expect(variance).to_have_text("1.1094")  # 71/64
    bars.press("Shuffle")
    expect(variance).not_to_have_text("1.1094")
    expect(bars.readout("Entropy H")).to_have_text("1.7500 bits")
    expect(bars.readout("Average length L")).to_have_text("1.7500 bits")


def test_typed_labels_are_counted(page):
    labels = visit(page, "/entropy", "entropy-labels").type("labels", "Кот\nкот\n犬\nfox")
    expect(labels.readout("Entropy H")).to_have_text("1.5000 bits")
    expect(labels.sentence).to_contain_text("count as one class")
    assert labels.table("Every class")[0] == ["Кот", "2", "0.5000", "1.0000", "0.5000"]


def test_a_narrow_gaussian_is_negative_until_the_ruler_changes(page):
    gaussian = visit(page, "/entropy", "entropy-gaussian").drag_slider("sigma", 0)
    expect(gaussian.readout("Differential entropy h, x in m")).to_have_text(
        "−1.2748 bits"
    )  # 2.0471 − log₂ 10
    gaussian.choose("ruler", "cm")
    expect(gaussian.readout("Differential entropy h, x in cm")).to_have_text("5.3690 bits")
    assert query(page) == {"sigma": "0.1", "ruler": "cm"}
