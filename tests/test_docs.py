import re
from pathlib import Path

import pytest

from docs import links

ROOT = Path(__file__).parents[1]


def test_the_table_of_link_parameters_is_current():
    assert (ROOT / "docs" / "links.md").read_text("utf-8") == links.manual(), "Run: python docs/links.py"


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda path: path.name
)
def test_links_between_pages_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#\s]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
