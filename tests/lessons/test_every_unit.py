"""Whichever unit is chosen, no page shows two units for one quantity. `--lesson SLUG` narrows this."""

import math
import re
from dataclasses import replace

import numpy as np
import pytest

from maxent_core.kit.units import Unit
from maxent_core.syllabus.outline import LESSONS
from tests.lessons.demos import pytest_generate_tests  # noqa: F401
from tests.lessons.reading import asked, demo_states, prose, scene_states, step_words, texts_of

PER_BIT = {"bits": 1, "nats": math.log(2), "dits": math.log10(2)}
# A unit's name, or its logarithm. A bare ln is also the inverse of exp, so it names no unit.
NAMES = {"bits": r"\bbits?\b|log_2|log₂", "nats": r"\bnats?\b", "dits": r"\bdits?\b|log_\{10\}|log₁₀"}
AMOUNT = r"(\d+(?:\.\d+)?) (?:bit|nat|dit)s?\b"
# What is in nats by nature: the dual, and the Lagrangian whose peak it is.
DUAL = r"(?i)\bdual\b|\bthe bottom\b|\bheight\b|^[gL] = "


def units_in(text):
    return {unit for unit, pattern in NAMES.items() if re.search(pattern, text, re.IGNORECASE)}


def strays(text, unit):
    """The other units that a passage uses without saying so. One that names all three explains them."""
    named = units_in(text)
    said = {other for other in named if re.search(rf"\b(in|to) {other}\b", text, re.IGNORECASE)}
    return set() if len(named) == len(Unit) else named - said - {unit}


@pytest.mark.parametrize("unit", Unit)
def test_prose_is_in_the_chosen_unit_or_says_which_it_is_in(lesson, unit):
    if lesson in LESSONS:
        assert [text for text in prose(lesson, unit) if strays(text, unit)] == []


@pytest.mark.parametrize("unit", Unit)
def test_an_interactive_and_its_tasks_are_in_the_chosen_unit(lesson, unit):
    faults = set()
    for state in demo_states(lesson):
        for text in (*texts_of(state, unit), *asked(replace(state, unit=unit))):
            dual = {"nats"} if re.search(DUAL, text) else set()
            if strays(text, unit) - dual or units_in(
                " ".join(m[0] for m in re.finditer(AMOUNT, text))
            ) - dual - {unit}:
                faults.add((state.name, text))
    assert sorted(faults) == []


@pytest.mark.parametrize("unit", Unit)
def test_a_step_and_its_picture_share_one_unit(lesson, unit):
    for step, scenes in scene_states(lesson) if lesson in LESSONS else []:
        words = step_words(step, unit)
        wanted = "nats" if "stay in nats" in words else unit
        pictures = " ".join(text for scene in scenes for text in texts_of(scene, unit))
        assert units_in(f"{words} {pictures}") <= {wanted}, step.title


@pytest.mark.parametrize("unit", [Unit.NATS, Unit.DITS])
def test_a_number_that_the_words_take_from_the_picture_changes_with_it(lesson, unit):
    for step, _ in scene_states(lesson) if lesson in LESSONS else []:
        before, after = (
            set(re.findall(AMOUNT, " ".join(texts_of(step.scene, u)))) for u in (Unit.BITS, unit)
        )
        quoted = set(re.findall(r"(\d+\.\d\d+)\b(?! questions|} \\times)", step_words(step, unit)))
        assert not quoted & (before - after), step.title


def axis(scene, unit):
    """The line that takes a height on the sheet to an amount, as the ticks' labels give it."""
    shapes = drawing.shapes if (drawing := replace(scene, unit=unit).view().drawing) else []
    ticks = [
        (shape["at"][1], float(amount[1]))
        for shape in shapes
        if shape["key"].startswith("tick") and (amount := re.fullmatch(AMOUNT, shape["text"]))
    ]
    return np.poly1d(np.polyfit(*zip(*ticks, strict=True), 1)) if ticks else None


@pytest.mark.parametrize("unit", [Unit.NATS, Unit.DITS])
def test_a_mark_reads_the_same_amount_off_the_axis_in_every_unit(lesson, unit):
    heights = np.array([100, 300])
    for step, _ in scene_states(lesson) if lesson in LESSONS else []:
        if (bits := axis(step.scene, Unit.BITS)) is not None:
            assert axis(step.scene, unit)(heights) == pytest.approx(PER_BIT[unit] * bits(heights), abs=0.01)


def test_an_amount_in_prose_is_exact_or_keeps_its_places():
    assert [unit.brief(1) for unit in Unit] == ["1 bit", "0.69 nats", "0.30 dits"]
    assert [Unit.BITS.brief(bits) for bits in (0, 0.5, 1.75, math.log2(3))] == [
        "0 bits",
        "0.5 bits",
        "1.75 bits",
        "1.58 bits",
    ]
