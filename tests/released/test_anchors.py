"""Every place in a lesson that a link could name in the release 2443394 is still there, once."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

from maxent_core.syllabus.outline import entry
from maxent_core.syllabus.page import page_of

RELEASED = json.loads(Path(__file__).with_name("anchors-2443394.json").read_text())


@pytest.mark.parametrize("slug", RELEASED)
def test_a_released_anchor_names_one_place(slug):
    page = page_of(entry(slug))
    html = "".join(
        block for part in (*page.core, page.after, page.further, *page.cards) for block in part.blocks
    )
    ids = Counter([*re.findall(r'<\w+[^<>]*? id="([^"]+)"', html), *(card.anchor for card in page.cards)])
    assert {id: ids[id] for id in RELEASED[slug].split() if ids[id] != 1} == {}
