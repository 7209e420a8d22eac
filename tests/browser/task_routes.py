"""Finds moves that finish a task, using only what the controls offer: their stops, options and buttons."""

import heapq
import re
from contextlib import suppress
from difflib import SequenceMatcher
from itertools import count

from maxent_core.errors import InputError
from maxent_core.kit.demo.controls import Button, Choice, Point, Slider, Switch, Text, flatten
from maxent_core.kit.demo.link import parameters

MOST_STATES = 60
NUMBER = re.compile(r"-?\d+(?:\.\d+)?(?:e-?\d+)?")


def written(demo):
    return {name: link.write(getattr(demo, name)) for name, link in parameters(type(demo)).items()}


def gap(mine, wanted):
    """From 0 to 2: how far one written value is from another. Any two of one form are nearer than 1."""
    if mine == wanted:
        return 0
    if NUMBER.sub("", mine) != NUMBER.sub("", wanted):
        return 2 - SequenceMatcher(None, mine, wanted).ratio()
    pairs = zip(NUMBER.findall(mine), NUMBER.findall(wanted), strict=False)
    apart = sum((float(a) - float(b)) ** 2 for a, b in pairs) ** 0.5
    return apart / (1 + apart)


def value_of(control, demo):
    return vars(demo).get(control.id) if control.value is None else control.value


def offers(control, demo, goal):
    """The values that a learner could send. What is typed is what the goal has in that box."""
    match control:
        case Slider():
            return list(map(str, control.stops))
        case Point():
            return [f"{x},{y}" for x, y in control.stops]
        case Switch():
            return ["off" if value_of(control, demo) else "on"]
        case Choice():
            return list(control.options)
        case Button(disabled=False):
            return [""]
        case Text() if goal.control(control.id):
            return [value_of(goal.control(control.id), goal) or ""]
    return []


def moves(demo, goal):
    """(distance left, event, state) for every option and button, and for the best stop of each slider."""
    links, wanted = parameters(type(demo)), written(goal)
    gaps = {name: gap(text, wanted[name]) for name, text in written(demo).items()}

    def left(control, sent):
        changes = control.changes(control.read(sent))
        return sum((gaps | {k: gap(links[k].write(new), wanted[k]) for k, new in changes.items()}).values())

    for control in flatten(demo.offered):
        ranked = sorted((left(control, sent), sent) for sent in offers(control, demo, goal))
        for distance, sent in ranked[:1] if isinstance(control, Slider | Point) else ranked:
            with suppress(InputError):
                yield distance, (control, sent), demo.after(control.id, sent)


def route(start, index):
    """The (control, value) events from `start` that finish its task number `index`, by best-first search."""
    task = start.tasks()[index]
    goal = start.after(f":goal:{task.id}", "")
    order, seen = count(), {start}
    frontier = [(0, next(order), start, [])]
    for _ in range(MOST_STATES):
        if not frontier:
            break
        *_, demo, events = heapq.heappop(frontier)
        for distance, event, after in sorted(moves(demo, goal), key=lambda move: move[0]):
            if after in seen:
                continue
            if after.tasks()[index].reached:
                return [*events, event]
            seen.add(after)
            heapq.heappush(frontier, (distance, next(order), after, [*events, event]))
    raise AssertionError(f"No moves were found that finish {start.name}/{task.id}.")
