"""However a known problem is laid out, the workbench gives its answer or asks, and never gives another."""

from collections import Counter
from functools import lru_cache
from random import Random

import pytest

from maxent_core.errors import MaxEntError
from maxent_core.kit.units import Unit
from maxent_core.lessons.workbench.workbench import KINDS
from tests.lessons.workbench.layouts import KNOWN, Dresser

LAYOUTS = 2_000
SOLVED = {}  # by gist, as thousands of layouts come down to a few problems


def is_right(kind, reading, answer):
    key = kind, reading.gist
    if key not in SOLVED:
        try:
            readouts = KINDS[kind].solve(reading.problem, Unit.BITS).readouts
        except MaxEntError:
            readouts = []
        SOLVED[key] = [
            float(r.value.split()[0].replace("−", "-").replace("∞", "inf"))
            for r in readouts
            if "bits" in r.value
        ]
    found = SOLVED[key][: len(answer)]
    return (sorted(found[:2]) + found[2:] if kind == "joint" else found) == pytest.approx(answer, abs=1e-4)


@lru_cache(LAYOUTS)  # about one layout in ten comes again
def outcome(kind, text, answer):
    verdict = KINDS[kind].read(text)
    if verdict.reading:
        return "answered" if is_right(kind, verdict.reading, answer) else "wrong"
    return "asked" if any(is_right(kind, offer, answer) for offer in verdict.offers) else "not offered"


def layouts(name, count=LAYOUTS):
    _, lay_out, numbers = KNOWN[name]
    random = Random(name)
    return [lay_out(Dresser(random), *numbers) for _ in range(count)]


@pytest.mark.parametrize("name", KNOWN)
def test_every_layout_gives_the_answer_or_a_question_that_leads_to_it(name):
    """With -s it prints the counts."""
    results = [(outcome(KNOWN[name][0], each.text, tuple(each.answer)), each) for each in layouts(name)]
    printed = Counter(result for result, layout in results if layout.printed)
    print(name, dict(Counter(result for result, _ in results)), "printed:", dict(printed))
    assert [(result, layout.text) for result, layout in results if result not in {"answered", "asked"}][
        :5
    ] == []
    assert printed["answered"] >= 0.9 * printed.total() > LAYOUTS / 10


@pytest.mark.parametrize("name", KNOWN)
def test_a_mistyped_number_never_gives_another_answer(name):
    kind, random = KNOWN[name][0], Random(name)
    for layout in layouts(name, 300):
        numbers = [
            (row, k) for row in layout.rows for k, cell in enumerate(row) if str(cell).strip()[:1].isdigit()
        ]
        if layout.printed and numbers:
            row, k = random.choice(numbers)
            row[k] = random.choice(["O.5", "0,.25", "1/..", "?", "half", "l0"])
            verdict = KINDS[kind].read(layout.text)
            assert not verdict.reading or is_right(kind, verdict.reading, layout.answer), layout.text
