"""Everything that a learner can read: a page's prose in one unit, and the text of each state."""

import re
from dataclasses import replace
from functools import cache
from html import unescape
from random import Random

from maxent_core.kit.demo.controls import flatten
from maxent_core.kit.units import Unit
from maxent_core.quiz.bank import prediction_of
from maxent_core.syllabus.catalogue import demos_of
from maxent_core.web.prose import to_lesson_html
from tests.lessons.demos import goal_states, moves, wander
from tests.lessons.stories import page_of
from tests.lessons.test_every_story import guesses, reachable, with_guess


def passages(html, unit):
    """The paragraphs and table rows that show in `unit`. A displayed formula goes with the one before it."""
    html = re.sub(r'<div class="math block">(.*?)</div>', r"<formula>\1</formula>", html, flags=re.DOTALL)
    html = re.sub(r'<div class="ml-wide"[^>]*>(<table>.*?</table>)</div>', r"\1", html, flags=re.DOTALL)
    html = re.sub(rf'<div data-in="(?!{unit})\w+">.*?</div>', "", html, flags=re.DOTALL)
    parts = re.split(r"<(?:p|li|tr|h\d|summary)\b[^>]*>", html.replace("</td>", " | "))
    return [" ".join(unescape(re.sub(r"<[^>]*>", "", part)).split()) for part in parts]


def prose(lesson, unit):
    return passages(page_of(lesson).html, unit)


def step_words(step, unit):
    return " ".join(passages(to_lesson_html(step.words), unit))


def strings(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            if not isinstance(item, float):
                yield from strings(item)


def shown(demo):
    """Every string of a state's view."""
    view = demo.safe_view()
    texts = [view.sentence, view.problem, *view.working, *(f"{r.label}: {r.value}" for r in view.readouts)]
    tables = list(view.tables)
    for chart in view.charts:
        texts += [chart.title, chart.description, *strings(chart.figure)]
        tables += chart.data
    for table in tables:
        texts += [table.caption, *table.header, *(" | ".join(row) for row in table.rows)]
    if view.drawing:
        texts += [view.drawing.description, *(shape.get("text", "") for shape in view.drawing.shapes)]
    return texts


def asked(demo):
    """The words of a state's controls and tasks."""
    controls = [text for each in flatten(demo.controls()) for text in (each.label, each.hint)]
    tasks = [
        [q.prompt, *(o.text for o in q.options), q.hint, q.solution] for q in map(prediction_of, demo.tasks())
    ]
    return [*controls, *strings(tasks), demo.commentary()]


@cache
def scene_states(lesson):
    """Each step, with the states that it can reach, with a guess and without."""
    return [
        (step, {scene for guess in some for scene in reachable(step, with_guess(step.scene, guess))})
        for steps in page_of(lesson).stories
        for some in [(steps[0].scene.guess, *guesses(steps[0], 1))]
        for step in steps
    ]


@cache
def demo_states(lesson):
    return [
        state
        for kind in demos_of(lesson)
        for state in dict.fromkeys(
            [kind(), *goal_states(kind), *(kind().after(*move) for move in moves(kind()))]
            + [replace(state, unit=Unit.BITS) for state in wander(kind(), Random(0), 20)]
        )
    ]


@cache
def texts_of(state, unit):
    return tuple(dict.fromkeys(shown(replace(state, unit=unit))))
