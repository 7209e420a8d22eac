"""Each release's links show the same numbers, and its scripts and documented calls print the same."""

import contextlib
import io
import json
import re
from pathlib import Path

import pytest

from tests.released.opening import demo_at

FIRST, SECOND = (
    json.loads(Path(__file__).with_name(f"{release}.json").read_text("utf-8"))
    for release in ("c9864f4", "2443394")
)
STATES = FIRST["states"] + SECOND["states"]
SCRIPTS = {f"{k} {state['link'][:70]}": state for k, state in enumerate(STATES) if state["script"]}
SCRIPTS |= SECOND["library"]
SAYS = {state["link"]: state["says"] for state in SECOND["states"]}
REWORDED = {"Rival's entropy": "Entropy of the rival"}
NUMBER = re.compile(r"-?\d+\.?\d*(?:e[-+]?\d+)?")


def each(states):
    return pytest.mark.parametrize("state", states, ids=lambda state: state["link"][:70])


def numbers_in(text):
    return [float(number) for number in NUMBER.findall(text.replace("−", "-"))]


def words_in(text):
    """Without spaces, by which NumPy lines up an array."""
    return "".join(NUMBER.sub("#", text).split())


@each([state for state in STATES if state["readouts"]])
def test_a_link_gives_each_readout_its_value(state):
    shown = {readout.label: readout.value for readout in demo_at(state["link"]).safe_view().readouts}
    expected = {REWORDED.get(label, label): value for label, value in state["readouts"].items()}
    assert {label: shown.get(label) for label in expected} == expected


@each([state for state in FIRST["states"] if not (state["readouts"] and state["script"])])
def test_a_link_with_no_readouts_or_no_script_says_the_same_numbers(state):
    view = demo_at(state["link"]).safe_view()
    assert numbers_in(view.problem or view.sentence) == numbers_in(SAYS[state["link"]]) != []


@pytest.mark.parametrize("name", SCRIPTS)
def test_a_script_prints_the_same(name):
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        exec(SCRIPTS[name]["script"], {})
    now, then = printed.getvalue(), SCRIPTS[name]["prints"]
    assert then
    assert words_in(now) == words_in(then)
    assert numbers_in(now) == pytest.approx(numbers_in(then), rel=1e-9, abs=1e-9)
