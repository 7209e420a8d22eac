"""Before Python 3.11.5, as on Debian 12, a possessive group can match wrongly. An atomic group does not."""

import re

from tests.support.serving import ROOT


def test_no_group_is_possessive():
    lines = [
        line for path in (ROOT / "maxent_core").rglob("*.py") for line in path.read_text("utf-8").split("\n")
    ]
    assert any("(?>" in line for line in lines)
    assert [line for line in lines if re.search(r"(?<!\\)\)[*+?]\+", line)] == []
