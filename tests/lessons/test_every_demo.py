"""What every demo in the course must do. `--lesson SLUG` narrows these to one lesson."""

import random
import re
from collections import Counter
from dataclasses import replace

import numpy as np
import plotly.graph_objects as go
import pytest

from maxent_core.kit import Slider
from maxent_core.kit.demo.controls import flatten
from maxent_core.kit.demo.link import link_names, private_names, read_link, write_link
from maxent_core.kit.units import Unit
from maxent_core.quiz.bank import prediction_of
from maxent_core.syllabus.catalogue import demos_of
from maxent_core.syllabus.display import Display
from maxent_core.web.api.frames import to_json
from maxent_core.web.api.payload import describe
from tests.lessons.demos import goal_states, moves, pytest_generate_tests, wander, words  # noqa: F401


def test_link_parameters_belong_to_one_demo(lesson):
    owners = Counter(
        name
        for kind in (Display, *demos_of(lesson))
        for name in link_names(kind).values()
        if name not in ("unit", *private_names(kind))  # the demos of one upload share its settings
    )
    assert [name for name, count in owners.items() if count > 1] == []


def test_it_opens_on_valid_figures_and_a_sentence(kind):
    assert kind().view().sentence
    for demo in [kind(), *goal_states(kind)]:
        for chart in demo.safe_view().charts:
            assert go.Figure(chart.figure).data
            assert chart.description


def test_no_move_breaks_it(kind):
    states = [*(kind().after(*move) for move in moves(kind())), *wander(kind(), random.Random(0), 40)]
    for demo in states:
        view = demo.safe_view()
        assert view.sentence or view.problem, demo
        assert not re.search(r"\b(nan|inf|np\.float64)\b|[-−]0\.0+(?!\d)", words(view)), demo
        assert all(chart.figure["data"] for chart in view.charts), demo
        assert kind(**read_link(kind, write_link(demo))[0]) == demo
        assert len(demo.tasks()) == len(kind().tasks())
        controls = list(flatten(demo.controls()))
        assert len({control.id for control in controls}) == len(controls), demo
        assert all(len(item.stops) <= 201 for item in controls if isinstance(item, Slider) and item.live)
        to_json([view, [describe(control, demo) for control in controls]])


def test_each_task_starts_unreached_and_can_be_reached(kind):
    for k, task in enumerate(kind().tasks()):
        assert prediction_of(task).place is not None
        assert not kind().tasks()[k].reached, task.id
        assert not kind().after(f":start:{task.id}", "").tasks()[k].reached, task.id
        assert kind().after(f":goal:{task.id}", "").tasks()[k].reached, task.id


def test_what_is_drawn_in_bits_shrinks_by_ln_2_in_nats(kind):
    for demo in [kind(), *goal_states(kind)]:
        views = (replace(demo, unit=unit).safe_view() for unit in (Unit.BITS, Unit.NATS))
        for bits, nats in zip(*(view.charts for view in views), strict=True):
            for axis in "xy":
                if "bits" in str(bits.figure["layout"].get(f"{axis}axis", {}).get("title")).lower():
                    expected = np.log(2) * coordinates(bits, axis)
                    assert coordinates(nats, axis) == pytest.approx(expected, abs=1e-4, nan_ok=True)


def coordinates(chart, axis):
    """Of the named traces on the main axes, but for two impurities that have no unit."""
    traces = [trace for trace in chart.figure["data"] if trace["name"] not in ("", "Gini", "Error rate")]
    return np.array([value for trace in traces if f"{axis}axis" not in trace for value in trace[axis]], float)
