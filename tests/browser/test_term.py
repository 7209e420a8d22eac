"""A teacher's own course, from a roster and a workbench problem to next term's copy."""

import csv
import json
import re
import secrets
from urllib.parse import urlencode, urlsplit

from playwright.sync_api import expect
from scipy.stats import entropy

from tests.browser.accessibility import grave_violations
from tests.browser.test_homework import press
from tests.classes.test_own_questions import CHOICE, digests
from tests.support.driver import PHONE, visit

PROBLEM = {"kind": "distributions", "distributions": "Outcome\tp\nsun\t0.5\nrain\t0.3\nsnow\t0.2"}
COINS = "How many bits are in three fair coins?"


def follow(page, *links):
    for name in links:
        page.get_by_role("link", name=name, exact=True).first.click()


def check(page, words):
    """Once the page says these `words`, it passes axe and fits a phone."""
    expect(page.locator("main")).to_contain_text(words)
    size = page.viewport_size
    page.set_viewport_size(PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], page.url
    assert not grave_violations(page, "main")
    page.set_viewport_size(size)


def hand_out_links(teacher):
    follow(teacher, "Students")
    teacher.get_by_label("Paste names").fill("Ann Lee <ann@example.edu>\nRay, Bo\nCy Young")
    press(teacher, "Check the roster")
    check(teacher, "3 new")
    press(teacher, "Save the roster")
    check(teacher, "None yet")
    teacher.locator("[name=format]").select_option("csv")
    with teacher.expect_download() as download:
        press(teacher, "Make the links")
    rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    return [urlsplit(row["Link"])._replace(scheme="", netloc="").geturl() for row in rows]


def set_homework(teacher):
    """Its first question has a wrong key, and its second is from the workbench."""
    visit(teacher, f"/workbench?{urlencode(PROBLEM)}", "workbench")
    press(teacher, "Set this as a question")
    check(teacher, "What to vary")
    teacher.get_by_label("A title").fill("Weather")
    press(teacher, "Try it, and see five draws")
    check(teacher, "Student 5")
    press(teacher, "Save")
    check(teacher, "is saved")
    follow(teacher, "Write a question")
    teacher.locator("[name=prompt]").fill(COINS)
    teacher.locator("[name=answer]").fill("4")
    press(teacher, "Preview and save")
    check(teacher, "look it over")
    press(teacher, "Save")
    follow(teacher, "Set it as homework")
    teacher.get_by_label("Title", exact=True).fill("Week 1")
    teacher.get_by_label("Due, in your local time").fill("2999-01-02T09:00")
    teacher.get_by_role("checkbox", name="Weather").check()
    check(teacher, "2 questions")
    press(teacher, "Set this homework")
    expect(teacher.get_by_role("heading", name="Week 1")).to_be_visible()


def extend(teacher, name):
    follow(teacher, name)
    teacher.get_by_text("Give them more time").click()
    teacher.get_by_label("New due time, in your local time").fill("2999-01-09T09:00")
    press(teacher, "Extend")
    check(teacher, re.compile(r"Extended\s+· due \w+,? 9 Jan 2999\D+0?9:00"))  # in the teacher's own zone


def correct_the_key(teacher):
    follow(teacher, "Questions", COINS)
    check(teacher, "Answer it as a student")
    follow(teacher, "Edit")
    teacher.locator("[name=answer]").fill("3")
    press(teacher, "Preview and save")
    check(teacher, "3 marks will change")
    press(teacher, "Save, and change 3 marks")
    expect(teacher.locator("main")).to_contain_text("is saved")


def copy_for_next_term(teacher):
    follow(teacher, "Settings")
    teacher.get_by_label("A name for the copy").fill("Next term")
    teacher.get_by_label("Its first day").fill("2998-03-01")
    check(teacher, "Copy for a new term")
    press(teacher, "Copy the class")
    expect(teacher.get_by_role("heading", level=1)).to_have_text("Next term")


def tab_to(page, target):
    expect(target).to_be_visible()
    for _ in range(40):
        if target.evaluate("node => node === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {target}")


def do_homework(page, coins, slip=0, by_keyboard=False):
    def use(control, keys=""):
        if by_keyboard:
            tab_to(page, control)
            page.keyboard.type(f"{keys}\n")
        elif keys:
            control.fill(keys)
            press(page, "Hand in this answer")
        else:
            control.click()

    use(page.get_by_role("textbox"), str(coins))
    expect(page.get_by_role("group", name="Feedback")).to_be_visible()
    use(page.get_by_role("button", name="Next question"))
    card = page.locator("[data-card]")
    expect(card).to_contain_text("snow")
    p = [float(cell) for cell in card.locator("td").all_inner_texts() if re.fullmatch(r"0\.\d+", cell)]
    use(page.get_by_role("textbox"), f"{entropy(p, base=2) + slip:.3f}")
    expect(page.locator("main")).to_contain_text("2 of 2 answered")


def test_a_term_from_the_roster_to_next_terms_copy(new_page, course):
    teacher = new_page(timezone_id="Asia/Tokyo", locale="en-GB", reduced_motion="reduce")
    teacher.goto(f"/teach?key={course.key}")
    press(teacher, "Start a class")
    check(teacher, "First steps")
    links = hand_out_links(teacher)
    set_homework(teacher)

    ann, bo, cy = new_page(viewport=PHONE, reduced_motion="reduce"), new_page(), new_page()
    for page, link in zip((ann, bo, cy), links, strict=True):
        page.goto(link)
    check(ann, COINS)
    do_homework(ann, 3)
    check(ann, "1 of 2 points")
    do_homework(bo, 4, by_keyboard=True)
    do_homework(cy, 3, slip=1)
    press(teacher, "Refresh")
    expect(teacher.locator("[data-student] > td:first-of-type")).to_have_text(["1", "2", "0"])
    check(teacher, "3 of 3 students")

    extend(teacher, "Cy Young")
    cy.reload()
    expect(cy.locator("main")).to_contain_text("extended for you")

    correct_the_key(teacher)
    ann.reload()
    expect(ann.locator("main")).to_contain_text("2 of 2 points")

    follow(teacher, "Homework")
    check(teacher, "Week 1")
    teacher.locator("[data-homework]").click()
    follow(teacher, "Edit")
    teacher.get_by_label("Due, in your local time").fill("2020-01-02T09:00")
    press(teacher, "Save the changes")
    expect(teacher.locator("main")).to_contain_text("Was due")
    follow(teacher, "Gradebook")
    marks = teacher.get_by_role("group", name="The term's marks").locator("td")
    expect(marks).to_have_text(["100.0%", "2", "50.0%", "1", "–", "(1)"])  # Cy still has time
    check(teacher, "Gradebook")
    follow(teacher, "Ann Lee")
    check(teacher, "ann@example.edu")

    copy_for_next_term(teacher)
    follow(teacher, "Homework")
    expect(teacher.locator("[data-homework]")).to_contain_text(
        re.compile(r"Week 1.*1 Mar 2998\D+0?9:00", re.DOTALL)
    )
    follow(teacher, "Students")
    expect(teacher.get_by_label("Paste names")).to_be_visible()
    follow(teacher, "Lectures")
    check(teacher, "three-week unit")
    teacher.get_by_role("link", name=re.compile("three-week unit")).first.click()
    check(teacher, "Adopt the unit")


def test_a_missed_question_goes_to_the_room_and_the_teacher_comes_back(page, course):
    def call(action, **message):
        return json.loads(course.post(f"/lab/class/{action}", message).body)

    taught = call("start", key=course.key)
    teacher, ada = {"secret": taught["secret"]}, {"class": taught["class"], "device": secrets.token_hex(16)}
    form = teacher | CHOICE | {"token": secrets.token_hex(), "why1": "No."}
    saved = call("questions-save", **form, seen=digests(call("questions-save", **form))[0])
    work = call("homework-set", **teacher, token="t", questions=[f"own:{saved['go'].rpartition('=')[2]}"])
    call("homework-sign-up", **ada, name="Ada")
    place = ada | {"homework": work["id"], "number": 1}
    asked = call("homework-question", **place)["question"]
    call(
        "homework-question", **place, events=[[":answer", f"{asked['id']} {asked['options'].index('That')}"]]
    )

    page.goto(f"/teach#class={taught['secret']}")
    press(page, "Put it to the room")
    expect(page.locator(".ml-live-prompt")).to_have_text("Which?")
    page.reload()
    press(page, "Close the vote")
    press(page, "Put away")
    expect(page.get_by_role("heading", name="Most missed")).to_be_visible()

    press(page, "Put it to the room")
    expect(page.locator(".ml-live-prompt")).to_have_text("Which?")
    page.keyboard.press("Escape")
    expect(page.get_by_role("heading", name="Most missed")).to_be_visible()
