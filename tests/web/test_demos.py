"""A demo as a function of its query and its events."""

import orjson
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maxent_core.kit import Point, Readout, Slider
from maxent_core.kit.demo.controls import flatten
from maxent_core.lessons.explorer import Explorer
from maxent_core.web.api import demos, frames
from maxent_core.web.api.frames import to_json
from maxent_core.web.api.message import Message

KINDS = demos.demos_by_name()


def ask(name, query=None, *events, frames=""):
    return orjson.loads(demos.answer(Message(name, query or {}, events, frames)))


def test_events_apply_in_order_and_a_refused_one_changes_nothing():
    reply = ask("ratings", {"average": "2"}, ["average", "3"], ["rival", "on"], ["average", "abc"])
    assert reply["query"] == {"average": "3", "rival": "on"}
    assert "abc" in reply["refused"]["average"]
    assert reply["demo"]["view"]["readouts"][0]["value"] == "2.3219 bits"  # log2(5)
    assert "[3.0]" in reply["demo"]["python"]
    assert ask("ratings", {}, ["average", "abc"], ["average", "3"])["refused"] == {}


def test_frames_outlast_a_move_of_their_own_control_only():
    assert ask("ratings", {}, ["average", "2"])["keeps"] == "average"
    assert ask("ratings", {}, ["rival", "on"], ["average", "2"])["keeps"] == ""
    assert ask("entropy-bars", {}, ["p.0", "1"])["keeps"] == ""  # the other bars' proportions are lost


def test_a_state_is_solved_once(monkeypatch):
    solved, solution = [], Explorer.solution
    compute = solution.compute
    monkeypatch.setattr(solution, "compute", lambda demo: solved.append(demo) or compute(demo))
    solution.compute.__name__ = "solution"
    query = ask("explorer", {"mean": "4.123"})["query"]
    for mean in ("4.234", "4.345"):
        query = ask("explorer", query, ["mean", mean])["query"]
    assert len(solved) == len(set(solved)) == 3


@pytest.mark.parametrize(("name", "id"), [("entropy-bars", "how"), ("explorer", "csv")])
def test_an_event_for_a_note_or_a_download_changes_nothing(name, id):
    assert KINDS[name]().control(id)
    assert ask(name, {}, (id, "1"))["demo"] == ask(name)["demo"]


def test_the_oldest_states_are_forgotten():
    most = demos.CACHE_BYTES // demos.LEAST_BYTES
    for k in range(most + 20):
        ask("log-loss", {"cat": str(0.1 + k / (2 * most))})
    assert most // 2 < len(demos._shared.cache) <= most


def value_at(track, stop):
    if str(stop) in track.get("except", {}):
        return track["except"][str(stop)]
    if "parts" not in track:
        return track["each"][stop] if "each" in track else track["always"]
    if isinstance(track["parts"], list):
        return [value_at(part, stop) for part in track["parts"]]
    return {key: value_at(part, stop) for key, part in track["parts"].items()}


NUMBERS = st.lists(st.sampled_from([2, 2.5, None]), max_size=2)
PARTS = st.recursive(
    NUMBERS | st.sampled_from(["a", "b", 3, None]) | st.builds(Readout, st.just("H"), st.sampled_from("12")),
    lambda part: st.lists(part, max_size=2) | st.dictionaries(st.sampled_from("xyz"), part, max_size=2),
    max_leaves=6,
)


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.lists(PARTS, min_size=1, max_size=3), st.lists(st.integers(0, 2), min_size=1, max_size=7))
def test_a_track_gives_back_every_value(choices, picks):
    values = [choices[k % len(choices)] for k in picks]
    sent = orjson.loads(to_json(frames.track(values)))
    assert [value_at(sent, k) for k in range(len(values))] == orjson.loads(to_json(values))


@pytest.mark.parametrize("name", KINDS)
def test_frames_show_what_a_release_would_show_on_still_axes(name):
    demo = KINDS[name]()
    for control in flatten(demo.controls()):
        if not (isinstance(control, Slider | Point) and control.live):
            continue
        track, ranges = ask(name, frames=control.id)["track"], set()
        for k in (0, len(control.stops) // 2, len(control.stops) - 1):
            stop, frame = control.stops[k], value_at(track, k)
            value = ",".join(map(str, stop)) if isinstance(control, Point) else str(stop)
            assert frame == orjson.loads(to_json(demo.after(control.id, value).safe_view()))
            layouts = [chart["figure"]["layout"] for chart in frame["charts"]]
            ranges.add(
                str([each.get(axis, {}).get("range") for each in layouts for axis in ("xaxis", "yaxis")])
            )
        assert len(ranges) == 1, control.id
