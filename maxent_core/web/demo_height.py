"""How tall an interactive will be, so that its page can keep the room. Sizes follow static/demo/demo.css."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from maxent_core.kit.demo.controls import Choice, Control, Download, Group, Note, Slider, Text, Upload
from maxent_core.kit.demo.state import Demo, Task
from maxent_core.kit.demo.view import Chart, Table, View
from maxent_core.kit.pictures.drawing import HEIGHT, WIDTH
from maxent_core.quiz.bank import prediction_of

LINE, LETTER, GAP, CELL_PADDING, FRACTION = 21, 6.6, 10, 14, 22  # pixels
FRAME, PHONE_FRAME = 115, 140  # the bar, the foot and the padding
PANEL, STAGE, PHONE = 240, 900, 345  # widths: the controls and the stage of a laptop, and all of a phone
TALLEST_TABLE, ONE_ROW, PHONE_CHARTS = 316, 420, 530


@cache
def heights(kind: type[Demo]) -> tuple[int, int]:
    """In pixels at the default state: on a laptop, and on a phone."""
    demo = kind()
    view, controls, tasks = demo.safe_view(), demo.offered, demo.tasks()
    body = max(_controls(controls, PANEL), _stage(view, STAGE) + _charts_in_rows(view.charts))
    if kind.name == "derivation":  # its picture is beside its lines, and both are under the controls
        lines = _stage(replace(view, drawing=None), (PANEL + STAGE) // 2)
        body = _controls(controls, 2 * PANEL) + max(HEIGHT, lines)
    stacked = _controls(controls, PHONE) + _stage(view, PHONE) + _charts_stacked(view.charts)
    return round(FRAME + body + _task(tasks, PANEL + STAGE)), round(
        PHONE_FRAME + stacked + _task(tasks, PHONE)
    )


def _text(text: str, width: int) -> int:
    return LINE * math.ceil(len(text) * LETTER / width)


def _buttons(labels: Sequence[str], width: int) -> int:
    row = 44 if width == PHONE else 34
    return row * math.ceil(sum(len(label) * LETTER + 26 for label in labels) / width)


def _controls(controls: Sequence[Control], width: int) -> float:
    shown = [control for control in controls if not (control.hidden or isinstance(control, Download))]
    return sum(_control(control, width) + _text(control.hint, width) + GAP for control in shown)


def _control(control: Control, width: int) -> float:
    label = 0 if control.quiet else _text(control.label, width)
    match control:
        case Group(layout="fold", open=False):
            return label + 8
        case Group(layout="row"):
            row = _buttons([inner.label for inner in control.controls], width)
            return label + max([row, *(_control(inner, width) for inner in control.controls)])
        case Group():
            return label + _controls(control.controls, width) - GAP
        case Slider():
            return label + (44 if width == PHONE else 32)
        case Choice():
            return label + _buttons(["menu"] if control.menu else list(control.options.values()), width) - 4
        case Text():
            return label + 12 + LINE * control.lines
        case Upload():
            return 130
        case Note():
            return label
    return label + 6


def _stage(view: View, width: int) -> float:
    """All but the charts."""
    readouts = 50 * math.ceil(len(view.readouts) / (width // 115))
    words = 2.2 * _text("".join(word.text for word in view.words), width)
    sentence = max(_text(view.problem or view.sentence, width - 24) + 14, 77 if width == PHONE else 56)
    working = sum(1.15 * _text(line, width - 50) + 5 + FRACTION * ("/" in line) for line in view.working)
    drawing = HEIGHT * min(1, width / WIDTH) if view.drawing else 0
    return readouts + words + drawing + sentence + working + _tables(view.tables, width)


def _tables(tables: Sequence[Table], width: int) -> int:
    """Side by side if they all fit, and otherwise stacked."""
    tall = [min(TALLEST_TABLE, 56 + 26 * len(table.rows)) for table in tables]
    columns = [column for table in tables for column in zip(table.header, *table.rows, strict=False)]
    wide = sum(max(map(len, column)) * LETTER + CELL_PADDING for column in columns)
    return sum(tall) if width == PHONE or wide > width else max(tall, default=0)


def _caption(chart: Chart) -> int:
    return 26 if chart.title else 0


def _charts_in_rows(charts: Sequence[Chart]) -> float:
    if len(charts) == 1 or all(chart.share for chart in charts):
        return max((max(chart.height, ONE_ROW) + _caption(chart) for chart in charts), default=0)
    shared = max((chart.height + _caption(chart) for chart in charts if chart.share), default=0)
    return shared + sum(chart.height + _caption(chart) for chart in charts if not chart.share)


def _charts_stacked(charts: Sequence[Chart]) -> float:
    return sum(
        min(0.88 * chart.height, max(210, PHONE_CHARTS / len(charts))) + _caption(chart) for chart in charts
    )


def _task(tasks: Sequence[Task], width: int) -> float:
    if not tasks:
        return 0
    first = prediction_of(tasks[0])
    words = _text(first.prompt, width) + _text(first.hint, width)
    return (
        195 + words + _buttons([option.text for option in first.options], width)
        if width == PHONE
        else 109 + words
    )
