"""A projector and three phones, through all three kinds of live question."""

import json

from playwright.sync_api import expect

from tests.browser.accessibility import grave_violations
from tests.support.driver import PHONE, swipe, visit
from tests.support.serving import start_server

TYPED = "<b>Which</b> $x$?"


def test_a_projector_and_three_phones(new_page):
    with start_server(env={"MAXENT_LAB_KEY": "key", "STREAMLIT_SERVER_BASE_URL_PATH": "maxent"}) as server:
        taught = json.loads(server.post("/lab/class/start", {"key": "key"}).body)
        projector = new_page(server.url, reduced_motion="reduce")
        held = json.dumps({"classes": [taught]})
        projector.add_init_script(f"localStorage.setItem('maxent-lab.teacher', {held!r})")
        phones = [new_page(server.url, viewport=PHONE, has_touch=True) for _ in range(3)]
        for phone in phones:
            phone.goto(f"{server.url}/join")
            phone.get_by_label("The code").fill(taught["code"].lower())
            phone.keyboard.press("Enter")
        visit(projector, f"{server.url}/?present=ratings", "ratings")
        a_choice_in_two_rounds(projector, phones)
        a_number(projector, phones)
        a_sketch(projector, phones)


def ask(projector, kind, fields):
    projector.get_by_role("button", name="Ask the room").click()
    projector.get_by_text("Type a question").click()
    projector.get_by_label("Answered by").select_option(kind)
    for name, text in {"prompt": TYPED, **fields}.items():
        projector.locator(f"dialog [name={name}]").fill(text)
    projector.get_by_role("button", name="Ask it").click()
    expect(projector.locator(".ml-live-prompt")).to_have_text(TYPED)


def click_through(projector, *labels):
    for label in labels:
        expect(projector.locator(".ml-live .ml-primary")).to_have_text(label)
        projector.keyboard.press("PageDown")


def shows(projector, words):
    expect(projector.locator(".ml-live")).to_contain_text(words)


def a_choice_in_two_rounds(projector, phones):
    ask(projector, "pick", {"options": "Heads\nTails", "right": "b"})
    for phone, choice in zip(phones, ["Heads", "Heads", "Tails"], strict=True):
        phone.get_by_label(choice).tap()
    shows(projector, "3 have answered")
    phones[0].reload()
    expect(phones[0].get_by_label("Heads")).to_be_checked()
    click_through(projector, "Close the vote")
    expect(phones[0].get_by_label("Tails")).to_be_disabled()
    projector.get_by_role("button", name="Discuss and vote again").click()
    for phone in phones:
        phone.get_by_label("Tails").tap()
    shows(projector, "Round 2")
    shows(projector, "3 have answered")
    click_through(projector, "Close the vote", "Show the answers", "Reveal")
    expect(projector.locator(".ml-live-right .ml-live-share")).to_have_text(["✓ 33% (1)", "✓ 100% (3)"])
    expect(phones[0].get_by_text("You were right.")).to_be_visible()
    assert not grave_violations(projector, ".ml-live")
    click_through(projector, "Put away")


def a_number(projector, phones):
    ask(projector, "estimate", {"answer": "3/4"})
    phones[1].get_by_label("Your number").fill("lots")
    phones[1].keyboard.press("Enter")
    expect(phones[1].locator(".ml-status")).to_contain_text("“lots” is not a number")
    phones[2].context.set_offline(True)
    for phone, typed in zip(phones, ["75%", "0.5", "2"], strict=True):
        phone.get_by_label("Your number").fill(typed)
        phone.keyboard.press("Enter")
    shows(projector, "2 have answered")
    expect(phones[2].locator(".ml-status")).to_have_text("Sending…")
    phones[2].context.set_offline(False)
    expect(phones[2].locator(".ml-status")).to_contain_text("Your answer is in")
    click_through(projector, "Close the vote", "Show the answers", "Reveal")
    shows(projector, "1 of 3 was right. The median is 0.75.")
    click_through(projector, "Put away")


def a_sketch(projector, phones):
    ask(projector, "sketch", {})
    box = phones[0].locator(".ml-bars").bounding_box()
    swipe(
        phones[0], box["x"] + 5, box["y"] + box["height"] - 1, box["width"] / 3 - 10, 0
    )  # wipes out 1 and 2
    for face in "12":
        phones[1].get_by_label(f"Height of bar {face}").press("Home")
    for phone, mean in zip(phones, ["average 4.50", "average 4.50", "Drag the bars"], strict=True):
        expect(phone.locator(".ml-mean")).to_contain_text(mean)
        phone.get_by_role("button", name="Send").tap()
    for scheme in ("dark", "light"):  # /join has no theme of its own, and follows the phone's
        phones[0].emulate_media(color_scheme=scheme)
        assert not grave_violations(phones[0], schemes=[scheme])
    shows(projector, "3 have answered")
    projector.reload()
    click_through(projector, "Close the vote", "Show the answers", "Reveal")
    shows(projector, "2 of 3 met the constraint")
    shows(projector, "0.33 of MaxEnt’s 2.33 bits")  # even over four faces is 2 bits
