"""What every lesson's skills, needs and cards must be, and what every route promises."""

import re
from collections import Counter

import pytest

from maxent_core.kit.units import Unit, worded
from maxent_core.quiz.bank import bank, questions_of, templates_of
from maxent_core.syllabus.glossary import TERMS, meaning_of
from maxent_core.syllabus.outline import LESSONS, OUTLINE
from maxent_core.syllabus.page import page_of
from maxent_core.syllabus.routes import ROUTES
from maxent_core.syllabus.skills import aims_of, all_skills

every_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.slug)
KNOWN = {"Variance", "Uniform distribution", "Gaussian", "Density"}  # from a first course in probability
NAMES = {
    name.lower(): term for terms in TERMS.values() for term in terms for name in re.split(", | and ", term)
}
MENTION = re.compile(
    rf"\b({'|'.join(map(re.escape, sorted(NAMES, key=len, reverse=True)))})s?\b", re.IGNORECASE
)


@every_lesson
def test_each_question_belongs_to_one_skill_or_one_card(lesson):
    aims = aims_of(lesson)
    assert 2 <= len(aims.skills) <= 4
    assert set(aims.cards) <= {card.anchor for card in page_of(lesson).cards}
    placed = [id for ids in (*(skill.questions for skill in aims.skills), *aims.cards.values()) for id in ids]
    assert sorted(placed) == sorted(each.id for each in questions_of(lesson))


@every_lesson
def test_remembering_an_answer_passes_no_skill(lesson):
    for skill in aims_of(lesson).skills:
        assert len(skill.questions) >= 3, skill.id
        assert set(skill.questions) & {each.id for each in templates_of(lesson)}, skill.id
        assert 1 < skill.step <= len(page_of(lesson).opening.steps), skill.id
        assert all_skills()[skill.id] == (lesson, skill)


@every_lesson
def test_no_template_has_one_answer_in_over_a_tenth_of_its_draws(lesson):
    """Nor does one answer pass for a tenth of them, by lying within their tolerance."""
    shares = {}
    for template in templates_of(lesson):
        drawn = [template.draw(seed) for seed in range(400)]
        commonest = Counter(round(each.answer, each.places) for each in drawn).most_common(5)
        passed = (sum(abs(each.answer - value) <= each.reach for each in drawn) for value, _ in commonest)
        shares[template.id] = max(passed) / len(drawn)
    assert {id: share for id, share in shares.items() if share > 0.1} == {}


@every_lesson
def test_a_lesson_names_what_it_needs_and_each_card_its_question(lesson):
    pages = {page.address: page for page in OUTLINE[: OUTLINE.index(lesson)]}
    assert aims_of(lesson).needs
    for need in filter(lambda need: need.at, aims_of(lesson).needs):
        address, step = need.at.split("#step-")
        assert 1 <= int(step) <= len(page_of(pages[address]).opening.steps), need
    assert [card.title for card in page_of(lesson).cards if not card.asks.endswith("?")] == []


def passages(route, stop):
    """All that the route has a learner read at this stop, in order."""
    page = page_of(stop.page)
    yield from (f"{step.title}. {worded(step.words, Unit.BITS)}" for step in page.opening.steps)
    yield from (part.text for part in page.core[1:] if route.explores or part is page.takeaways)
    for skill in stop.wanted:
        yield f"{skill.can}. {skill.hint}"
        for question in (bank()[id][1].draw(seed) for id in skill.questions for seed in range(3)):
            options = (f"{each.text}. {each.why}" for each in getattr(question, "options", ()))
            yield " ".join([question.prompt, question.hint, question.solution, *options])


def used_too_soon(told):
    """A term is explained in the passage where it is in bold."""
    explained, early = set(KNOWN), {}
    for where, text in told:
        explained |= {found[0] for bold in re.findall(r"\*\*(.+?)\*\*", text) if (found := meaning_of(bold))}
        prose = re.sub(r"\]\([^)]*\)|\$+[^$]+\$+", " ", " ".join(text.split()))
        for term in {NAMES[name.lower()] for name in MENTION.findall(prose)} - explained:
            early.setdefault(term, f"{where}: {prose[:60]}")
    return early


@pytest.mark.parametrize("route", ROUTES.values(), ids=ROUTES)
def test_no_route_uses_a_term_before_a_stop_on_it_has_explained_it(route):
    assert used_too_soon((stop.lesson, text) for stop in route.stops for text in passages(route, stop)) == {}


def test_that_check_can_fail():
    assert list(
        used_too_soon([("a", "The surprise."), ("b", "**Surprise** and **entropy**."), ("c", "Entropy.")])
    ) == ["Surprise"]


def test_one_evening_takes_an_hour_and_a_half_at_most():
    evening = ROUTES["evening"]
    assert evening.minutes <= 90
    assert [evening.stops[k].lesson for k in (1, -1)] == ["entropy", "sentiment"]
