import re
from html import unescape
from pathlib import Path

import pytest

from maxent_core.kit.markdown import literal, markdown_table
from maxent_core.syllabus.plans import LECTURES
from maxent_core.web.prose import to_html
from maxent_core.web.teaching import plan

ROOT = Path(__file__).parents[2]


def cells(markdown):
    return [unescape(cell) for cell in re.findall(r"<td>(.*?)</td>", to_html(markdown))]


@pytest.mark.parametrize("text", ["H(Y|X)", "|x| * 2 * y", r"a \| b", "$5 or $6", "[a](b) `c` _d_ &lt; <i>"])
def test_text_in_a_cell_is_shown_whole(text):
    assert cells(markdown_table(["a", "b"], [[literal(text), "end"]])) == [text, "end"]


@pytest.mark.parametrize("lecture", LECTURES, ids=lambda lecture: lecture.title)
def test_a_plan_shows_every_word_of_every_step(lecture):
    shown = cells(plan(lecture))
    for k, slide in enumerate(lecture.slides):
        assert shown[5 * k + 2 : 5 * k + 5] == [slide.ask, slide.wrong, slide.then]


def test_no_row_of_a_written_table_has_a_stray_bar():
    for path in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("pages/*.py")]:
        for table in re.findall(r"(?:^ *\|.*\|\n){3,}", path.read_text("utf-8"), re.MULTILINE):
            bars = {len(re.findall(r"(?<!\\)\|", row)) for row in table.splitlines()}
            assert len(bars) == 1, f"{path.name}:\n{table}"
