"""Every written line of arithmetic checks on a calculator, in every unit. `--lesson SLUG` narrows this."""

import re
from dataclasses import replace
from itertools import combinations

import pytest

from maxent_core.kit import Slider
from maxent_core.kit.demo.controls import flatten
from maxent_core.kit.units import Unit
from maxent_core.lessons.sentiment import Toggles
from maxent_core.lessons.sentiment.phrase_model import PHRASES
from maxent_core.quiz.bank import choices_of, templates_of
from maxent_core.syllabus.outline import LESSONS
from tests.lessons.calculator import sums
from tests.lessons.demos import pytest_generate_tests  # noqa: F401
from tests.lessons.reading import demo_states, prose, scene_states, texts_of
from tests.lessons.test_every_story import offered


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("so 0.56 + 0.17 ≈ 0.74 nats", False),
        ("so 0.562 + 0.173 ≈ 0.74 nats", True),
        ("p ≈ 1.9 ÷ 2.42 ≈ 78.4%", False),
        ("H = −0.3 log₂ 0.3 − 0.7 log₂ 0.7 = 0.8813 bits", True),
        ("h = ln(0.5 × √(2πe)) ≈ 0.7258 nats", True),
        ("perplexity = e^0.6931 = 2.01", False),
        (r"\tfrac48 \times \solution 1 + \tfrac{4}{8} \times 3 = 2.5", False),
        ("W = 10! / (2! × 6! × 2!) = 1,260.", True),
    ],
)
def test_the_calculator_finds_a_sum_and_judges_it(text, right):
    assert [checks for _, checks in sums(text)] == [right]


def has_sums(state):
    return any(next(sums(text), None) for text in texts_of(state, Unit.BITS))


def along_sliders(state, ids=None):
    """Rounding goes wrong at one stop in several, so a state with sums is tried at up to 40 of them."""
    sliders = [each for each in flatten(state.controls()) if isinstance(each, Slider)]
    for slider in [each for each in sliders if ids is None or each.id in ids][:3]:
        stops = slider.stops[:: 1 + len(slider.stops) // 40]
        yield from (state.after(slider.id, str(stop)) for stop in stops)


def test_every_sum_checks(lesson):
    states = set(filter(has_sums, demo_states(lesson)))
    for state in {type(state): state for state in reversed(demo_states(lesson)) if state in states}.values():
        states.update(along_sliders(state))
    for step, scenes in scene_states(lesson) if lesson in LESSONS else []:
        if found := set(filter(has_sums, scenes)):
            states.update(found, along_sliders(step.scene, offered(step, step.scene)))
    texts = {text for unit in Unit for state in states for text in texts_of(state, unit)}
    texts |= {text for unit in Unit for text in (prose(lesson, unit) if lesson in LESSONS else [])}
    assert sorted({written for text in texts for written, checks in sums(text) if not checks}) == []


def test_every_sum_in_a_questions_answer_checks(lesson):
    texts = [template.draw(seed).solution for template in templates_of(lesson) for seed in range(40)]
    texts += [option.why for each in choices_of(lesson) for option in each.written.options]
    assert [written for text in texts for written, checks in sums(text) if not checks] == []


def test_the_working_for_a_review_ends_in_its_readouts():
    for phrases in (some for count in range(len(PHRASES) + 1) for some in combinations(PHRASES, count)):
        view = replace(Toggles(), phrases=phrases).view()
        ends = re.findall(r"(?:≈|is) ((?:under |over )?[\d.]+%)", view.working[-1])
        assert ends == [readout.value for readout in view.readouts[:2]]
        assert all(checks for line in view.working for _, checks in sums(line)), view.working
    assert re.findall(r"[\d.]+%", Toggles(phrases=("great",)).view().working[-1]) == ["21.6%", "78.4%"]
