"""Every picture that the course can show with one move of one control, by the place that shows it."""

import contextlib
import re

import orjson

from maxent_core.classes.polls_sources import question_from, sources_in
from maxent_core.errors import InputError
from maxent_core.kit import Button, Choice, Point, Slider, Switch, View
from maxent_core.kit.demo.controls import flatten
from maxent_core.kit.demo.link import write_link
from maxent_core.quiz.bank import chart_templates_of
from maxent_core.syllabus.catalogue import demos_of
from maxent_core.syllabus.outline import LESSONS
from maxent_core.web.api.frames import to_json
from tests.lessons.demos import goal_states, moves
from tests.lessons.stories import page_of

# What stands round the stage, as demo.js, quiz-question.js and story.js build it.
DEMO = (
    '<div class="ml-widget" data-widget="demo"><section class="ml-demo ml-drawn">'
    '<div class="ml-body"><div class="ml-controls"></div><slot></slot></div></section></div>'
)
QUESTION = (
    '<div class="ml-widget"><div class="ml-card"><div class="ml-question">'
    '<section class="ml-demo ml-drawn"><slot></slot></section></div></div></div>'
)
STORY = (
    '<div class="ml-story"><div class="ml-widget" data-widget="story">'
    '<section class="ml-picture"><slot></slot></section></div></div>'
)
NUMBERS = [[2.5, 2.6, 6], [0.001, 0.0012, 0.002], [-120_000, 250_000, 999_999], [1] * 120 + [1.1] * 150 + [2]]


def ends(demo, skipped=()):
    """The states with one control at an end, or at another of its choices."""
    for id, sent in moves(demo):
        control = demo.control(id)
        middle = isinstance(control, Slider) and sent not in (str(control.stops[0]), str(control.stops[-1]))
        if id not in skipped and not middle and not isinstance(control, Point):
            with contextlib.suppress(InputError):
                yield control, demo.after(id, sent)
    for point in (each for each in flatten(demo.offered) if isinstance(each, Point)):
        for x, y in {end(point.stops, key=lambda stop: stop[k]) for end in (min, max) for k in (0, 1)}:
            yield point, demo.after(point.id, f"{x},{y}")


def extremes(demo):
    """`demo` and its ends. After a choice, its new controls and the buttons in view are worked too."""
    yield demo
    for control, state in ends(demo):
        yield state
        if isinstance(control, Choice | Switch):
            old = {(each.id, each.label) for each in flatten(demo.offered) if not _is_action(each)}
            same = {each.id for each in flatten(state.offered) if (each.id, each.label) in old}
            yield from (further for _, further in ends(state, same))


def _is_action(control):
    return isinstance(control, Button) and not control.hidden


def named(states):
    return [(f"{state.name} {write_link(state)}", state.safe_view()) for state in states]


def interactives(page):
    kinds = demos_of(page)
    return named(state for kind in kinds for state in (*extremes(kind()), *goal_states(kind)))


def openings(page):
    """Each interactive, and each step of a story, that has a chart, as it opens."""
    steps = [step for story in page_of(page).stories for step in story] if page in LESSONS else []
    views = named([*(kind() for kind in demos_of(page)), *(step.scene for step in steps)])
    return [(name, view) for name, view in views if view.charts]


def questions(page):
    drawn = [each.draw(seed).chart({}) for each in chart_templates_of(page) for seed in range(3)]
    return named(state for chart in drawn for state in extremes(chart))


def scenes(page):
    steps = [step for story in page_of(page).stories for step in story] if page in LESSONS else []
    return named(state for step in steps for state in (step.scene, *_moved(step)))


def _moved(step):
    shown = {*step.controls.split(), step.play}
    hidden = {each.id for each in flatten(step.scene.offered) if not shown & {each.id, each.id.split(".")[0]}}
    return [state for _, state in ends(step.scene, hidden)]


def polls(page):
    """The room's answers to the lesson's opening guess and its first numeric question."""
    asked = list(map(question_from, sources_in(page, 1))) if page in LESSONS else []
    for question in asked[:1] + [each for each in asked if each.kind == "number"][-1:]:
        bars = len(getattr(question, "names", ()))
        rooms = {
            "number": [[format(value, "f") for value in room] for room in NUMBERS],
            "sketch": [[",".join(["0.5"] * bars)], ["1" + ",0" * (bars - 1), "0," * (bars - 1) + "1"]],
        }
        for room in rooms.get(question.kind, []):
            answers = list(map(question.read, room))
            for revealed in (False, True):
                result = question.tally(answers, [answers], revealed)
                yield f"poll {question.prompt[:40]} {room[-3:]}", View(drawing=result["drawing"])


def new_pictures(views):
    """Names and JSON, without the views whose labels and bars stand as in an earlier one."""
    seen, last = set(), []
    for name, view in views:
        sent = orjson.loads(to_json(view))
        looks = [_chart_look(chart, len(view.charts)) for chart in sent["charts"]]
        looks += [_drawing_look(sent["drawing"])] if view.drawing else []
        keys = [orjson.dumps(look) for look in looks]
        if not seen.issuperset(keys):
            for k, (chart, old) in enumerate(zip(sent["charts"], last, strict=False)):
                if keys[k] in seen and len(last) == len(view.charts) and _room(chart) == _room(old):
                    sent["charts"][k] = old  # it only keeps the room, so it need not be drawn again
            seen.update(keys)
            last = sent["charts"]
            yield name, sent


def _room(chart):
    return chart["share"], chart["height"]


def _drawing_look(drawing):
    return [_digits(shape) for shape in drawing["shapes"] if shape["tag"] == "text"]


def _digits(part):
    """All digits are equally wide."""
    return {key: re.sub(r"\d", "0", str(value)) if "text" in key else value for key, value in part.items()}


def _chart_look(chart, among):
    layout = {key: part for key, part in chart["figure"]["layout"].items() if key != "shapes"}
    traces = [_trace_look(trace, layout) for trace in chart["figure"]["data"]]
    parts = [_digits(part) if isinstance(part, dict) else part for part in layout.values()]
    return [among, chart["height"], parts, traces]


def _trace_look(trace, layout):
    if "text" in trace or "base" in trace:
        return _digits(trace)
    if trace["type"] != "bar":
        return trace.get("name")
    rows, lengths = "yx" if trace.get("orientation") == "h" else "xy"
    low, high = sorted(layout[f"{lengths}axis{trace.get(f'{lengths}axis', '')[1:]}"]["range"])
    return trace["name"], trace[rows], all(low <= (length or low) <= high for length in trace[lengths])
