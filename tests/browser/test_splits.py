from playwright.sync_api import expect

from tests.browser.driver import OnScreen, query, visit


def test_dragging_to_an_even_mix_gives_one_bit(page):
    mix = visit(page, "/splits", "mix").drag_slider("cats", 0.5)
    expect(mix.readout("Entropy")).to_have_text("1.0000 bits")
    expect(mix.switch("gini").readout("Gini impurity")).to_have_text("0.50")
    assert query(page) == {"cats": "5", "gini": "on"}


def test_the_threshold_can_be_dragged_and_typed(page):
    demo = visit(page, "/splits", "threshold").drag_handle("threshold", right=60)
    assert float(query(page)["threshold"]) > 195
    expect(demo.type("threshold", "206.5").readout("Information gain")).to_have_text("0.8113 bits")


def test_a_link_opens_the_best_threshold_in_nats(page):
    demo = visit(page, "/splits?threshold=206.5&unit=nats", "threshold")
    expect(demo.readout("Information gain")).to_have_text("0.5624 nats")
    expect(demo.sentence).to_contain_text("No threshold on this column does better")


def test_an_uploaded_table_shows_its_best_threshold(page):
    visit(page, "/splits", "mix")
    content = b"weight,animal\n3.5,cat\n4.5,cat\n9.5,dog\n30.5,dog\n4.1,cat\n12.2,dog\n"
    page.locator("input[type=file]").set_input_files(
        {"name": "pets.csv", "mimeType": "text/csv", "buffer": content}
    )
    demo = OnScreen(page, "own-threshold").settled()
    expect(demo.sentence).to_contain_text("weight is at most 7 removes 100.0%")
    expect(demo.type("threshold", "10").readout("Information gain")).to_have_text("0.4591 bits")
    assert query(page) == {"own_left": "4"}


def test_a_table_of_words_gets_code_and_no_empty_threshold(page):
    visit(page, "/splits", "mix")
    content = b"coat,animal\nlong,cat\nshort,dog\nlong,cat\nshort,dog\n"
    page.locator("input[type=file]").set_input_files(
        {"name": "pets.csv", "mimeType": "text/csv", "buffer": content}
    )
    expect(page.get_by_text("there is no threshold to drag")).to_be_visible()
    expect(OnScreen(page, "own-threshold").node).to_have_count(0)
    page.locator("summary", has_text="Grow a tree on your table").click()
    expect(page.get_by_text("where your table is saved")).to_be_visible()
