"""Ways to work any demo without a browser."""

import contextlib
import io

from maxent_core.errors import InputError
from maxent_core.kit import Button, Choice, Point, Slider, Switch
from maxent_core.kit.demo.controls import flatten
from maxent_core.syllabus.catalogue import demos_of
from maxent_core.syllabus.outline import OUTLINE


def pytest_generate_tests(metafunc):
    """In a module that imports this, `kind` runs over every demo, and `lesson` over every page."""
    pages = [page for page in OUTLINE if metafunc.config.getoption("lesson") in (None, page.slug)]
    if "kind" in metafunc.fixturenames:
        kinds = [kind for page in pages for kind in demos_of(page)]
        metafunc.parametrize("kind", kinds, ids=[kind.name for kind in kinds])
    if "lesson" in metafunc.fixturenames:
        metafunc.parametrize("lesson", pages, ids=[page.slug for page in pages])


def moves(demo):
    """(control, what it sends) for both ends and the middle of each slider, and for every other choice."""
    for control in flatten(demo.controls()):
        if isinstance(control, Slider | Point):
            for stop in {control.stops[k]: None for k in (0, len(control.stops) // 2, -1)}:
                yield control.id, ",".join(map(str, stop)) if isinstance(control, Point) else str(stop)
        elif isinstance(control, Switch):
            yield from ((control.id, position) for position in ("on", "off"))
        elif isinstance(control, Choice):
            yield from ((control.id, option) for option in control.options)
        elif isinstance(control, Button) and not control.disabled:
            yield control.id, ""


def wander(demo, random, steps):
    """The states on a random walk over the controls."""
    for _ in range(steps):
        options = [*moves(demo), ("unit", random.choice(["bits", "nats", "dits"]))]
        with contextlib.suppress(InputError):
            demo = demo.after(*random.choice(options))
        yield demo


def goal_states(kind):
    return [kind().after(f":goal:{task.id}", "") for task in kind().tasks()]


def named_trace(demo, name):
    """The first trace of that name on any of the demo's charts."""
    traces = (trace for chart in demo.view().charts for trace in chart.figure["data"])
    return next(trace for trace in traces if trace.get("name") == name)


def words(view):
    """All the text that a view shows."""
    cells = [cell for table in view.tables for row in table.rows for cell in row]
    labelled = [f"{readout.label} {readout.value}" for readout in view.readouts]
    described = [chart.description for chart in view.charts]
    return "\n".join([view.sentence, view.problem, *view.working, *cells, *labelled, *described])


def run(snippet):
    """What a snippet prints."""
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        exec(snippet, {})
    return printed.getvalue()
