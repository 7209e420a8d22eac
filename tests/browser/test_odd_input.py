"""Markup stays text wherever it is typed."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from maxent_core.kit import Text
from maxent_core.kit.demo.controls import flatten
from maxent_core.kit.demo.link import link_names
from maxent_core.syllabus.catalogue import demos_of
from maxent_core.syllabus.outline import entry
from tests.support.driver import OnScreen, drawn_to_the_end, move, open_cards

MARKUP = "=1+1 <u id=leak>a</u> **leak** $leak$ [leak](leak) :red[leak] \"'"


def assert_no_leak(page):
    expect(page.locator('#leak, [data-testid="stException"], a[href$="leak"]')).to_have_count(0)
    expect(page.locator("strong, .katex", has_text="leak")).to_have_count(0)


@pytest.mark.parametrize("slug", ["entropy", "explorer", "solver", "sentiment"])
def test_markup_in_every_text_field_of_a_link_stays_text(tab, slug):
    boxes = {
        (kind.name, control.id): link_names(kind)[control.id]
        for kind in demos_of(entry(slug))
        for control in flatten(kind().controls())
        if isinstance(control, Text) and control.id in link_names(kind)
    }
    assert boxes
    move(tab, f"/{slug}?{urlencode(dict.fromkeys([*boxes.values(), MARKUP], MARKUP))}")
    expect(tab.locator(".ml-toast")).to_contain_text("=1+1 <u id=leak>a</u> **leak**")
    for name, control in boxes:
        expect(OnScreen(tab, name).settled().control(control).locator("textarea")).to_have_value(MARKUP)
    drawn_to_the_end(tab)
    open_cards(tab)
    assert_no_leak(tab)
