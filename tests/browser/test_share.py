"""A shared link opens the problem that is shown, and holds nothing else. Where none can, there is a file."""

from urllib.parse import parse_qsl, quote, urlsplit

from playwright.sync_api import expect

from tests.browser.test_kept_work import LONG_GRID
from tests.browser.test_own_table import PETS, upload
from tests.browser.test_workbench import PASTE, cell
from tests.support.driver import enter, query, visit


def shared(demo):
    demo.press("Share")
    link = demo.page.locator(".ml-link").inner_text()
    demo.press("Close")
    return dict(parse_qsl(urlsplit(link).query))


def offered_file(demo, reason):
    dialog = demo.press("Share").page.get_by_role("dialog")
    expect(dialog).to_contain_text(reason)
    expect(dialog.locator(".ml-link, .ml-qr, .ml-snippet")).to_have_count(0)
    with demo.page.expect_download() as saved:
        demo.press("Save the file")
    demo.press("Close")
    return saved.value.path()


def test_a_link_holds_no_other_interactive_and_no_other_kind(tab):
    explorer = enter(tab, "/explorer?mean=4&wolf_formula=x^2&unit=nats#demo-explorer", "explorer")
    assert shared(explorer) == {"mean": "4", "unit": "nats"}

    bench = enter(tab, "/workbench?kind=joint&joint=1%092%0A3%094&distributions=secret%091", "workbench")
    assert shared(bench) == {"kind": "joint", "joint": "1\t2\n3\t4"}
    assert query(tab)["distributions"] == "secret\t1"


def test_a_long_grid_is_offered_as_a_file_that_opens_the_same_problem(tab):
    bench = enter(tab, "/workbench", "workbench")
    cell(bench, "A1").evaluate(PASTE, LONG_GRID)
    file = offered_file(bench.settled(), "too long for a link")
    assert shared(bench.choose("kind", "joint")) == {"kind": "joint"}
    enter(tab, "/workbench", "workbench").node.locator("[type=file]").set_input_files(file)
    expect(bench.readout("H(p)")).to_have_text("7.0000 bits")


def test_text_that_a_server_would_refuse_in_an_address_is_offered_as_a_file(tab):
    labels = " ".join(["猫猫猫", "犬犬犬"] * 200)
    demo = enter(tab, f"/entropy?labels={quote(labels)}", "entropy-labels")
    assert labels in offered_file(demo, "too long for a link").read_text("utf-8")


def test_an_upload_is_offered_as_the_file(page):
    tree = upload(visit(page, "/splits#demo-own-table", "own-table"), PETS)
    assert offered_file(tree, "No link can open this").read_text("utf-8") == PETS
