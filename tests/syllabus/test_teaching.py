import re
import runpy
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import numpy as np
import pytest
from sklearn.metrics import mutual_info_score

from maxent_core.kit.demo.link import link_names, read_link
from maxent_core.quiz.links import linked_from
from maxent_core.syllabus import outline
from maxent_core.syllabus.catalogue import demos_of
from maxent_core.syllabus.display import Display
from maxent_core.syllabus.lab import lab
from maxent_core.syllabus.outline import OUTLINE
from maxent_core.syllabus.plans import LECTURES
from maxent_core.web.teaching import lab_key, lab_sheet, plan


def prose_of(page):
    """A page's source, with its named numbers filled in."""
    source = page.read_text("utf-8")
    for name, value in re.findall(r"^([A-Z_]+) = ([\d.]+)$", source, re.MULTILINE):
        source = source.replace(f"{{{name}}}", value)
    return source


PROSE = "".join(map(prose_of, sorted(Path(__file__).parents[2].glob("pages/*.py"))))
LINKS = re.findall(r"\]\(\./([^)]*)\)", " ".join([PROSE, lab_sheet(), *map(plan, LECTURES)]))


@pytest.mark.parametrize("link", sorted(set(LINKS)))
def test_every_link_in_the_course_is_accepted_whole(link):
    page = next(page for page in OUTLINE if page.address == urlsplit(link).path)
    query, kinds = dict(parse_qsl(urlsplit(link).query)), (Display, *linked_from(page))
    assert query.keys() <= {name for kind in kinds for name in link_names(kind).values()}
    assert not any(read_link(kind, query)[1] for kind in kinds)
    if "present" in query:
        kind = next(kind for kind in demos_of(page) if kind.name == query["present"])
        assert kind(**read_link(kind, query)[0]).view().sentence


@pytest.mark.parametrize("lecture", LECTURES, ids=lambda lecture: lecture.title)
def test_a_lecture_takes_75_minutes(lecture):
    assert sum(slide.minutes for slide in lecture.slides) + lecture.closing_minutes == 75


@pytest.mark.parametrize(
    ("slug", "part"), [("splits", "Wolf's die"), ("explorer", "A tree for the Palmer penguins")]
)
def test_a_deleted_lesson_leaves_the_lab_and_the_lectures(monkeypatch, slug, part):
    monkeypatch.setattr(outline, "LESSONS", tuple(page for page in outline.LESSONS if page.slug != slug))
    course = Path(outline.__file__).parent
    assert list(runpy.run_path(course / "lab.py")["lab"]()) == [part]
    left = [
        slide.ask for lecture in runpy.run_path(course / "plans.py")["LECTURES"] for slide in lecture.slides
    ]
    assert left == [slide.ask for lecture in LECTURES for slide in lecture.slides if slide.lesson != slug]


def test_the_key_has_the_published_numbers():
    assert all(number in lab_key() for number in ("1.784990", "270.8", "204.5", "9.38", "206.5", "0.8113"))
    assert "151 Adelie" in lab()["A tree for the Palmer penguins"][0].ask


def test_the_labs_gain_follows_from_the_counts_that_it_gives():
    exercise = lab()["A tree for the Palmer penguins"][1]
    counts = list(map(int, re.findall(r"(\d+) [A-Z]", exercise.ask)))
    table = [counts[:3], counts[3:]]
    assert exercise.key.startswith(
        f"{mutual_info_score(None, None, contingency=np.array(table)) / np.log(2):.4f}"
    )
