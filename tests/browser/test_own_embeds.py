"""An embed that needs the learner's table can be given one."""

import pytest
from playwright.sync_api import expect

from tests.support.driver import OnScreen

PETS = "kg,label\n1.5,cat\n<0.2,cat\n9.5,dog\n12,dog\n"
TEXTS = "text,label\n" + "it is fine,up\nit is dull,down\n" * 12


@pytest.mark.parametrize(
    ("lesson", "name", "reader", "text", "button"),
    [
        ("splits", "own-tree", "own-table", PETS, "Numbers, with “<0.2” missing"),
        ("splits", "own-threshold", "own-table", PETS, "Numbers, with “<0.2” missing"),
        ("sentiment", "own-model", "own-texts", TEXTS, "Train on these columns"),
    ],
    ids=["tree", "threshold", "model"],
)
def test_an_embed_takes_a_table(page, lesson, name, reader, text, button):
    page.goto(f"/{lesson}?alone={name}")
    box = OnScreen(page, reader).settled()
    box.node.locator("textarea").fill(text)
    box.press("Use this text")
    expect(box.node.locator("td[data-role]").first).to_be_visible()
    box.press(button)
    expect(OnScreen(page, name).node.locator(".ml-readout").first).to_be_visible(timeout=30_000)
