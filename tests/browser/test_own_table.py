from playwright.sync_api import expect

from tests.browser.driver import OnScreen, query, visit

RANKING = "Columns that part this node's rows"
PETS = "weight,coat,pet\n3,long,cat\n4,short,Cat\n10,long,dog\n12,short,dog\n7,long,?\n"


def upload(page, text):
    visit(page, "/splits", "tree")
    file = {"name": "table.csv", "mimeType": "text/csv", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(file)
    return OnScreen(page, "own-tree").settled()


def test_the_weather_tree_grows_from_its_rings_and_undoes(page):
    tree = visit(page, "/splits", "tree")
    assert tree.table(RANKING)[0][:3] == ["outlook", "0.2467", "0.1564"]
    tree.handle("by-0").click()
    tree.handle("at-2").click()
    expect(tree.sentence).to_contain_text("windy has the largest gain")
    tree.settled().press("Whole tree")
    expect(tree.readout("Your tree")).to_have_text("5 leaves")
    tree.press("Undo")
    assert query(page) == {"splits": "root:0"}


def test_an_upload_shows_its_best_split_and_stays_out_of_the_link(page):
    own = upload(page, PETS)
    assert own.table(RANKING)[0] == ["weight", "1.0000", "1.0000", "2", "≤ 7"]
    expect(page.get_by_text("Left out 1 row")).to_be_visible()
    expect(page.get_by_text("differ only in case or spaces").first).to_be_visible()
    own.press("One split")
    expect(own.readout("Your tree")).to_have_text("2 leaves")
    assert query(page) == {"own_splits": "root:0"}


def test_another_target_starts_a_new_tree(page):
    own = upload(page, PETS).press("One split")
    menu = page.get_by_role("combobox", name="Column to predict")
    menu.evaluate("node => node.scrollIntoView({block: 'center'})")
    page.wait_for_timeout(200)  # a late scroll event would close the menu
    menu.click()
    page.get_by_role("listbox").get_by_role("option", name="coat", exact=True).click()
    expect(own.readout("Entropy of this node")).to_have_text("0.9710 bits")  # three long, two short
    expect(own.readout("Your tree")).to_have_text("1 leaf")
    assert query(page) == {}


def test_markup_in_a_table_stays_text(page):
    name, label = "<i>$x$</i> **b**", "<u>%{y}</u>"
    own = upload(page, f"{name},class\n{label},[a](b)\n{label.upper()},[a](b)\nz,<s>n\nz,<s>n\n")
    assert own.table(RANKING)[0][0] == name
    own.press("One split")
    drawn = own.node.locator(".annotation-text").all_text_contents()
    assert label in drawn
    assert any(f"{name}?" in text for text in drawn)
    expect(page.get_by_role("status").filter(has_text=f"“{label}”")).to_be_visible()
