"""Textbook problems, typed into the page as a student would."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import grave_violations
from tests.support.driver import OnScreen, enter, query, visit
from tests.support.textbook import PROBLEMS

PASTE = """(box, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  box.dispatchEvent(new ClipboardEvent("paste", {clipboardData, cancelable: true}));
}"""


def cell(demo, name):
    return demo.node.locator(f'.ml-grid [aria-label="{name}"]')


@pytest.mark.parametrize("name", PROBLEMS)
def test_a_problem_typed_as_stated_gives_its_answer(tab, name):
    kind, unit, rows, answers = PROBLEMS[name]
    demo = enter(tab, f"/workbench?unit={unit}", "workbench").choose("kind", kind).press("Clear the grid")
    for number, row in enumerate(rows, 1):
        cell(demo, f"A{number}").focus()
        for text in row.split("|"):
            tab.keyboard.insert_text(text)
            tab.keyboard.press("Tab")
    shown = " ".join(demo.settled().node.locator(".ml-stage").inner_text().split())
    assert [answer for answer in answers if answer not in shown] == []


def test_13_codes_that_name_categories_are_split_three_ways(page):
    reader = visit(page, "/splits#demo-own-table", "own-table")
    rows = zip("000111222", "001111000", strict=True)
    reader.node.locator("textarea").fill("code,label\n" + "\n".join(map(",".join, rows)))
    reader.press("Use this text")
    reader.node.get_by_label("code", exact=True).select_option("names")
    expect(OnScreen(page, "own-tree").node).to_contain_text("0.6850")


def test_a_paste_is_marked_at_its_fault_and_a_long_problem_is_kept_saved_and_opened(page):
    demo = visit(page, "/workbench", "workbench")
    cell(demo, "A1").evaluate(PASTE, "Outcome\tp\r\nheads\t1\r\ntails\tone\r\n")
    expect(cell(demo, "B3")).to_have_attribute("aria-invalid", "true")
    expect(cell(demo, "B3")).to_have_value("one")
    assert grave_violations(page, "#demo-workbench") == []

    cell(demo, "A1").evaluate(PASTE, "\n".join(f"the outcome called {k}\t1" for k in range(128)))
    expect(demo.readout("H(p)")).to_have_text("7.0000 bits")
    assert query(page) == {}
    page.reload()
    expect(demo.settled().readout("H(p)")).to_have_text("7.0000 bits")
    with page.expect_download() as saved:
        demo.press("Save the problem")
    demo.press("Counts").node.locator("input[type=file]").set_input_files(Path(saved.value.path()))
    expect(demo.readout("H(p)")).to_have_text("7.0000 bits")


def test_the_reading_is_tinted_and_said_and_a_choice_of_one_outlasts_a_reload(page):
    demo = visit(page, "/workbench?kind=joint", "workbench")
    cell(demo, "A1").evaluate(PASTE, "Smoker \\ Cancer\tY\tN\nY\t30\t20\nN\t10\t40")
    expect(demo.readout("I(Cancer; Smoker)")).to_have_text("0.1245 bits")
    expect(demo.node.locator(".ml-reading")).to_contain_text("Smoker is the row (Y and N)")
    roles = [cell(demo, name).get_attribute("data-role") for name in ("A1", "C1", "C2")]
    assert roles == ["heading", "outcome", "count"]

    cell(demo.choose("kind", "distributions"), "A1").evaluate(PASTE, "10 4\n20 2\n40 2")
    expect(demo.control("readings")).to_contain_text("Which do you mean?")
    expect(demo.node.locator(".ml-readout")).to_have_count(0)
    assert grave_violations(page, "#demo-workbench") == []
    demo.control("read-names").get_by_role("button").dblclick()
    expect(demo.readout("H(p)")).to_have_text("1.5000 bits")
    page.reload()
    expect(demo.settled().readout("H(p)")).to_have_text("1.5000 bits")


def test_the_address_holds_only_the_problem_shown_and_the_tab_keeps_the_rest(page):
    demo = visit(page, "/workbench?distributions=mine%091%0Atoo%093", "workbench").choose("kind", "joint")
    assert query(page) == {"kind": "joint"}
    page.reload()
    expect(cell(demo.settled().choose("kind", "distributions"), "A1")).to_have_value("mine")
