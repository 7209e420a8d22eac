"""Markup stays text wherever it is typed, and a mangled progress file is read or explained."""

from pathlib import Path
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from maxent_core.kit import Text
from maxent_core.kit.demo.controls import flatten
from maxent_core.kit.demo.link import link_names
from maxent_core.syllabus.catalogue import demos_of
from maxent_core.syllabus.outline import entry
from maxent_core.web.assets import ASSET_PATH
from tests.support.driver import OnScreen, drawn_to_the_end, move

MARKUP = "=1+1 <u id=leak>a</u> **leak** $leak$ [leak](leak) :red[leak] \"'"
# Damages one part of the record at a time, and gathers each distinct result of reading it.
MANGLE = """async ([module, text]) => {
  const { readRecord, merged, emptyRecord } = { ...(await import(module)), ...(await import(module.replace("-format", "-merge"))) };
  const odd = [null, -1, 1e99, 0.5, "", "<b>", [], {}, true, undefined, { constructor: 1 }, { valueOf: 1, toString: 1 }];
  const paths = (part) => Object.entries(part?.constructor === Object ? part : {}).flatMap(([key, inner]) => [[key], ...paths(inner).map((path) => [key, ...path])]);
  const files = [...odd.map((value) => JSON.stringify(value)), ...[...text].map((_, end) => text.slice(0, end))];
  for (const path of paths(JSON.parse(text))) {
    for (const value of odd) {
      const record = JSON.parse(text);
      path.slice(0, -1).reduce((part, key) => part[key], record)[path.at(-1)] = value;
      files.push(JSON.stringify(record));
    }
  }
  return [...new Set(files.map((file) => {
    try {
      return readRecord(JSON.stringify(merged(emptyRecord(), readRecord(file)))) && "is read";
    } catch (error) {
      return error.message;
    }
  }))];
}"""  # noqa: E501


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
    drawn_to_the_end(tab, ".ml-next")
    assert_no_leak(tab)


def test_a_mangled_progress_file_is_read_or_explained(page, server):
    page.goto(f"/{ASSET_PATH}demo/demo.css")  # any page of this origin will do
    text = (Path(__file__).parents[1] / "released" / "progress-version-1.json").read_text("utf-8")
    results = page.evaluate(MANGLE, [f"{server}/{ASSET_PATH}quiz/progress-format.js", text])
    assert "is read" in results
    assert [words for words in results if not words.startswith(("is ", "comes from a newer"))] == []
