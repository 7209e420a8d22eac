"""What every lesson's story must do. `--lesson SLUG` narrows these to one lesson."""

import re
from dataclasses import replace
from itertools import combinations, product
from random import Random

import plotly.graph_objects as go

from maxent_core.kit import Slider
from maxent_core.kit.demo.controls import flatten
from maxent_core.kit.demo.link import read_link, write_link
from maxent_core.kit.pictures.drawing import HEIGHT, WIDTH
from maxent_core.kit.units import Unit, worded
from maxent_core.syllabus.catalogue import part_of, scenes_of
from maxent_core.syllabus.outline import LESSONS
from maxent_core.web.api.demos import demos_by_name
from maxent_core.web.api.frames import to_json
from maxent_core.web.assets import STATIC
from maxent_core.web.story import onward
from tests.lessons.demos import moves
from tests.lessons.stories import page_of

MOST_WORDS = 90
HUNT = r"is greatest|hunt for|the peak|as large as|the valley|[Ss]top\sat|look alike"
OBJECTS = set(re.findall(r'<g id="([\w-]+)"', (STATIC / "objects.svg").read_text("utf-8")))


def pytest_generate_tests(metafunc):
    lessons = [each for each in LESSONS if metafunc.config.getoption("lesson") in (None, each.slug)]
    metafunc.parametrize("lesson", lessons, ids=[each.slug for each in lessons])


def offered(step, scene):
    """The ids of the controls that a step shows."""

    def within(controls, shown):
        for control in controls:
            named = shown or control.id.split(".")[0] in names or control.id in names
            yield from (
                within(control.controls, named) if hasattr(control, "controls") else [control.id] * named
            )

    names = [*step.controls.split(), step.play]
    return set(within(scene.controls(), False))


def guesses(first, count=3):
    """Guesses that a learner could make, by a few seeded moves each."""
    for seed in range(count):
        scene, random = first.scene, Random(seed)
        for _ in range(2 + 3 * seed):
            if possible := [move for move in moves(scene) if move[0] in offered(first, scene)]:
                scene = scene.after(*random.choice(possible))
        yield scene.guess


def with_guess(scene, guess):
    return replace(scene, guess=guess) if hasattr(scene, "guess") else scene


def reachable(step, scene):
    """The step's state, and those one move away. A slider that plays is seen at every fourth stop."""
    yield scene
    yield from (scene.after(*move) for move in moves(scene) if move[0] in offered(step, scene))
    if step.play:
        yield from (scene.after(step.play, str(stop)) for stop in scene.control(step.play).stops[1::4])


def text_boxes(drawing):
    """(left, top, right, bottom, text), a little smaller than the type really is."""
    for shape in drawing.shapes:
        if shape["tag"] == "text" and shape["text"] and shape.get("opacity", 1):
            (x, y), size = shape["at"], shape["font-size"]
            width = 0.43 * size * len(shape["text"])
            left = x - width * {"start": 0, "middle": 0.5, "end": 1}[shape["text-anchor"]]
            yield left, y - 0.35 * size, left + width, y + 0.35 * size, shape["text"]


def check_drawing(drawing):
    keys = [shape["key"] for shape in drawing.shapes]
    assert len(set(keys)) == len(keys)
    assert {shape["name"] for shape in drawing.shapes if "name" in shape} <= OBJECTS
    assert len(drawing.description) > 15
    boxes = list(text_boxes(drawing))
    assert [box for box in boxes if min(box[:2]) < -8 or box[2] > WIDTH + 8 or box[3] > HEIGHT + 4] == []
    overlapping = [
        (a[4], b[4])
        for a, b in combinations(boxes, 2)
        if max(a[0], b[0]) < min(a[2], b[2]) and max(a[1], b[1]) < min(a[3], b[3])
    ]
    assert overlapping == []


def test_it_has_short_steps_on_scenes_that_the_server_knows(lesson):
    steps = page_of(lesson).steps
    assert 5 <= len(steps) <= 9  # the guess, then four to eight
    assert any(step.play for step in steps)
    check_drawing(part_of(lesson, "COVER", "story"))
    for step in (step for story in page_of(lesson).stories for step in story):
        kind = type(step.scene)
        assert kind in scenes_of(lesson)
        assert demos_by_name()[kind.name] is kind
        assert kind(**read_link(kind, write_link(step.scene))[0]) == step.scene
        for words in {worded(step.words, unit) for unit in Unit}:
            assert len(re.sub(r"\$\$.*?\$\$", "", words, flags=re.DOTALL).split()) <= MOST_WORDS, step.title
            assert not re.search(r"\.\d{6}", words), step.title  # a float that was never rounded
        for name in step.controls.split():
            assert offered(replace(step, controls=name, play=""), step.scene), (step.title, name)
        if step.play:
            slider = step.scene.control(step.play)
            assert isinstance(slider, Slider)
            assert getattr(step.scene, step.play) == slider.stops[-1], "A step that plays rests at its end."


def test_it_opens_on_a_question_with_no_result_and_no_plotly(lesson):
    first = page_of(lesson).steps[0]
    view = first.scene.view()
    assert "?" in first.words
    assert "$" not in first.words
    assert not any([first.play, view.readouts, view.charts, view.working])
    assert "guess" not in write_link(first.scene)


def test_no_scene_shares_its_name(lesson):
    assert all(demos_by_name()[kind.name] is kind for kind in scenes_of(lesson))


def test_the_first_link_names_the_step_that_says_how_the_guess_did(lesson):
    for steps in page_of(lesson).stories:
        label = onward(steps)
        step = steps[1 if label == "See how you did" else int(re.search(r"step (\d)", label)[1]) - 1]
        skipped = step.scene.view().sentence
        assert not re.search(r"\b([Yy]our|[Yy]ou (said|chose|did|opened|guessed|were))\b", skipped)
        for guess in guesses(steps[0]):
            said = with_guess(step.scene, guess).view().sentence
            assert said != skipped
            assert re.search(r"\b[Yy]our?\b", said), said


def test_a_peak_or_a_valley_shows_in_its_readout_at_one_stop_alone(lesson):
    flat = []
    for step in (step for steps in page_of(lesson).stories for step in steps[1:] if not step.play):
        if not re.search(HUNT, worded(step.words, Unit.BITS)):
            continue  # the learner is not sent to look for one
        sliders = [step.scene.control(id) for id in step.controls.split()]
        for slider, unit in product((each for each in sliders if isinstance(each, Slider)), Unit):
            scenes = (replace(step.scene, unit=unit).after(slider.id, str(stop)) for stop in slider.stops)
            for readouts in zip(*(scene.view().readouts for scene in scenes), strict=False):
                amounts = [
                    float(m[1]) for r in readouts if (m := re.fullmatch(r"([\d.]+) [bnd].ts", r.value))
                ]
                turns = {max(amounts), min(amounts)} - {amounts[0], amounts[-1]} if amounts else ()
                flat += [(step.title, readouts[0].label, unit) for turn in turns if amounts.count(turn) > 1]
    assert flat == []


def test_every_reachable_picture_is_whole(lesson):
    for steps in page_of(lesson).stories:
        check_pictures(steps)


def check_pictures(steps):
    for guess, unit in zip((steps[0].scene.guess, *guesses(steps[0], 2)), Unit, strict=True):
        for step in steps:
            for scene in reachable(step, replace(with_guess(step.scene, guess), unit=unit)):
                view = scene.view()
                assert 0 < len(view.sentence) <= 135, scene  # two lines on a phone
                assert not re.search(rb"\b(nan|inf|NaN)\b", to_json(view)), scene
                assert all(
                    len(each.stops) <= 201 for each in flatten(scene.controls()) if isinstance(each, Slider)
                )
                assert view.drawing or view.words or view.charts
                if view.drawing:
                    check_drawing(view.drawing)
            for chart in step.scene.view().charts:
                assert go.Figure(chart.figure).data


def test_each_term_that_is_mentioned_is_in_the_glossary(lesson):
    assert re.findall(r'class="ml-no-term">([^<]*)', page_of(lesson).html) == []
    assert re.findall(r"\]\(\w+:", page_of(lesson).html) == []  # no mark of ours is left unread
