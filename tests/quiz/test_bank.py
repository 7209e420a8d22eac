"""What must hold for every question in the bank, whichever lesson it belongs to."""

import json
import re
from collections import Counter
from functools import cache
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

from maxent_core.kit.demo.link import link_names, read_link
from maxent_core.questions import Verdict
from maxent_core.quiz.bank import choices_of, questions_of, templates_of
from maxent_core.syllabus.catalogue import demos_of
from maxent_core.syllabus.outline import LESSONS
from tests.quiz.marks import mark

CONCEPTS = [concept for lesson in LESSONS for concept in choices_of(lesson)]
BY_MODULE = {lesson.module: templates_of(lesson) for lesson in LESSONS}
TEMPLATES = [template for templates in BY_MODULE.values() for template in templates]
PINNED = json.loads(Path(__file__).with_name("pinned_draws.json").read_text())

every_template = pytest.mark.parametrize("template", TEMPLATES, ids=lambda template: template.id)


@cache
def variants(template):
    return list({question.prompt: question for question in map(template.draw, range(200))}.values())


def test_ids_are_unique():
    uses = Counter(question.id for lesson in LESSONS for question in questions_of(lesson))
    assert [id for id, count in uses.items() if count > 1] == []


def test_every_lesson_has_numeric_questions_and_every_level_is_used():
    assert all(choices_of(lesson) and templates_of(lesson) for lesson in LESSONS)
    assert [name for name, templates in BY_MODULE.items() if len(templates) < 2] == []
    assert {t.level for t in TEMPLATES} == {c.level for c in CONCEPTS} == {1, 2, 3}


@pytest.mark.parametrize(
    "template", [each for each in TEMPLATES if each.id in PINNED], ids=lambda each: each.id
)
def test_seeds_keep_their_numbers(template):
    """Migration 0005, and answers saved without their question, draw these again: see docs/development.md."""
    prompts = [template.draw(seed, released=True).prompt for seed in (0, 1, 2026)]
    assert [" ".join(re.findall(r"-?\d+(?:\.\d+)?", prompt)) for prompt in prompts] == PINNED[template.id][:3]
    assert [round(template.draw(seed, released=True).answer, 5) for seed in (0, 1, 2026)] == PINNED[
        template.id
    ][3:]


def test_no_pinned_template_has_been_removed():
    assert set(PINNED) <= {template.id for template in TEMPLATES}


@every_template
def test_there_are_enough_variants_for_a_class(template):
    assert len(variants(template)) >= 30


@every_template
def test_the_worked_answer_passes_and_each_mistake_gets_its_own_diagnosis(template):
    for question in variants(template):
        worked = re.findall(r"(?:=|\\approx) (-?[\d.]+)\$", question.solution)[-1]
        assert mark(question, worked).right, question.solution
        assert question.mistakes
        for mistake in question.mistakes:
            assert abs(mistake.value - question.answer) > question.tolerance
            assert mark(question, f"{mistake.value:.{question.places}f}") == Verdict(False, mistake.why)


@every_template
def test_texts_use_only_what_exports_can_carry(template):
    texts = {
        text
        for q in variants(template)
        for text in (q.prompt, q.hint, q.solution, *(m.why for m in q.mistakes))
    }
    for text in texts:
        pieces = text.split("$")
        assert len(pieces) % 2 == 1, text
        assert not re.search(r"[\\_^`#<>*{}\[\]]", "".join(pieces[::2]).replace("**", "")), text
        assert not re.search(r"\.\d{6}|\de-\d|-0(?![.\d])", text), text  # floating point showing through
        for latex in pieces[1::2]:
            assert re.fullmatch(r"\S(.*\S)?", latex), text
            assert latex.count("{") == latex.count("}"), text


@pytest.mark.parametrize("module", BY_MODULE)
def test_links_open_their_own_lesson_in_a_state_that_it_accepts(module):
    links = sorted({q.link for template in BY_MODULE[module] for q in variants(template)} - {""})
    for number, link in enumerate(links):
        address, _, written = link.partition("?")
        assert address == module.replace("_", "-")
        if query := dict(parse_qsl(written, strict_parsing=True)):
            kinds = demos_of(next(lesson for lesson in LESSONS if lesson.module == module))
            (kind,) = (kind for kind in kinds if set(query) <= set(link_names(kind).values()))
            values, refused = read_link(kind, query)
            assert refused == {}, link
            if number % 10 == 0:  # a view costs far more than reading a link
                assert kind(**values).view().problem == "", link


def test_length_does_not_give_the_right_option_away():
    """Always picking the longest option, or the shortest, should score about the 25% that guessing does."""
    for extreme in (max, min):
        score = 0
        for concept in CONCEPTS:
            lengths = [len(option.text) for option in concept.written.options]
            score += (lengths[concept.written.place] == extreme(lengths)) / lengths.count(extreme(lengths))
        assert 0.15 < score / len(CONCEPTS) < 0.35, extreme.__name__


def test_each_option_is_different_and_has_its_own_explanation():
    for concept in CONCEPTS:
        options = concept.written.options
        assert len({o.text for o in options}) == len({o.why for o in options if o.why}) == 4, concept.id
        assert len({o.id for o in options if re.fullmatch("[0-9a-f]{8}", o.id)}) == 4, concept.id
