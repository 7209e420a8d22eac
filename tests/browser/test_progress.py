import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.test_quiz import KEY, answer_opener, press, progress_row, stored
from tests.support.driver import visit

MANUAL = (Path(__file__).parents[2] / "docs" / "progress.md").read_text("utf-8")
VERSION_1 = (Path(__file__).parents[1] / "released" / "progress-version-1.json").read_text("utf-8")
VERSION_2 = (Path(__file__).parents[1] / "released" / "progress-version-2.json").read_text("utf-8")


def restore(page, text):
    file = {"name": "p.json", "mimeType": "application/json", "buffer": text.encode("utf-8-sig")}
    page.locator(".ml-progress input").set_input_files(file)


def test_two_tabs_both_keep_their_progress_and_another_browser_sees_none(page, new_page):
    other = page.context.new_page()
    ratings = visit(other, "/", "ratings")
    answer_opener(page)
    ratings.press("3").press("Show me")
    expect(progress_row(other, "The big picture")).to_have_text(["1 of 2", re.compile("^0 of")])
    assert len(json.loads(stored(page))["attempts"]) == 1
    other.close()
    stranger = new_page()
    stranger.goto("/quiz")
    expect(stranger.get_by_text("Score: 0 of 0")).to_be_visible()


def test_a_version_1_file_restores_whole_and_can_be_downloaded_and_reset(page):
    visit(page, "/", "ratings")
    restore(page, VERSION_1)
    onward = page.get_by_role("link", name="Continue: Constraint explorer")
    expect(onward).to_have_attribute("href", "./explorer?mean=3")
    with page.expect_download() as download:
        press(page, "Download progress")
    assert json.loads(download.value.path().read_text()) == json.loads(VERSION_1) | {
        "version": 3,
        "stories": {},
        "route": "",
    }

    example = json.loads(MANUAL.split("```json")[1].split("```")[0])
    restore(page, json.dumps(example))
    page.wait_for_function("key => localStorage[key].includes('guess')", arg=KEY)
    assert json.loads(stored(page)) == example | {
        "attempts": json.loads(VERSION_1)["attempts"] | example["attempts"]
    }
    press(page, "Reset progress")
    press(page, "Yes, erase it")
    expect(onward).to_be_hidden()
    assert stored(page) is None


def test_two_browsers_answers_to_one_sitting_both_survive_and_are_counted(page):
    answer_opener(page)
    [opener] = mine = json.loads(stored(page))["attempts"]
    file = VERSION_2.replace("check/all/1/1/1/normalisation-alone", opener)  # the same sitting as here
    theirs = json.loads(file)
    assert mine.keys() < theirs["attempts"].keys()
    visit(page, "/", "ratings")
    said = page.locator(".ml-progress [role=status]").last
    restore(page, file)
    expect(said).to_contain_text("Added 5 answers, 1 prediction, 1 finished task")
    expect(said).to_contain_text("1 question was answered twice")
    whole = json.loads(stored(page))
    kept = list(whole["attempts"].values())
    assert len(kept) == 6
    assert all(attempt in kept for attempt in [*mine.values(), *theirs["attempts"].values()])
    assert (whole["tasks"], whole["stories"]["entropy"]) == (theirs["tasks"], theirs["stories"]["entropy"])


def test_an_unreadable_record_is_reported_and_never_overwritten(page):
    record = VERSION_1[:90]
    page.goto("/_stcore/health")
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, record])
    answer_opener(page)
    expect(page.locator(".ml-quiz > .ml-warning")).to_contain_text("is damaged")
    page.get_by_role("link", name="MaxEnt Lab").click()
    expect(progress_row(page, "The big picture").last).to_be_visible()
    restore(page, VERSION_1)
    expect(page.locator(".ml-progress .ml-hint")).to_contain_text("Nothing was changed")
    assert stored(page) == record


def test_the_quiz_works_with_storage_blocked(new_page):
    page = new_page()
    refuse = "() => { throw new DOMException('no', 'SecurityError'); }"
    page.add_init_script(f"Object.defineProperty(window, 'localStorage', {{get: {refuse}}})")
    answer_opener(page)
    expect(page.locator(".ml-quiz > .ml-warning")).to_contain_text("does not let the course save")


def test_practice_saves_each_confirmed_answer_and_no_other(page):
    def saved():
        return [attempt["right"] for attempt in json.loads(stored(page))["attempts"].values()]

    page.goto("/#practice")
    card = page.locator(".ml-practice").first
    card.get_by_role("button", name="Practise", exact=True).press("Enter")
    expect(card.locator(".ml-prompt")).to_be_focused()
    card.locator("form input").first.focus()
    for key in ("9", "ArrowDown", "ArrowDown"):
        page.keyboard.press(key)
    assert stored(page) is None
    card.get_by_role("button", name="I don't know").press("Enter")
    expect(card.locator(".ml-feedback")).to_be_focused()
    assert saved() == [False]
    press(page, "Reset progress")
    press(page, "Yes, erase it")
    expect(card.get_by_role("button", name="Practise", exact=True)).to_be_visible()
    assert stored(page) is None


@pytest.mark.parametrize("agrees", [True, False])
def test_the_browser_is_asked_to_keep_progress_and_a_refusal_is_warned_of(new_page, agrees):
    page = new_page(reduced_motion="reduce")
    page.add_init_script(f"""window.asked = 0;
        navigator.storage.persist = async () => ++asked && {json.dumps(agrees)};
        navigator.storage.persisted = async () => asked > 0 && {json.dumps(agrees)};""")
    visit(page, "/", "ratings")
    expect(progress_row(page, "The big picture").first).to_have_text(re.compile("^0 of"))
    restore(page, VERSION_1)
    expect(page.get_by_text("Restored.")).to_be_visible()
    expect(page.get_by_text("may erase your progress")).to_be_visible(visible=not agrees)
    assert page.evaluate("asked") == 1
