"""A story as HTML: the steps' words, and the place that static/story/story.js fills with their picture."""

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from maxent_core.kit import Slider
from maxent_core.kit.demo.link import write_link
from maxent_core.kit.demo.story import Step
from maxent_core.syllabus.outline import Entry
from maxent_core.syllabus.skills import aims_of
from maxent_core.web.prose import to_lesson_html
from maxent_core.web.templating import render


def story_html(page: Entry, steps: Sequence[Step], name: str = "") -> Markup:
    """The lesson's own story has its steps at #step-1, #step-2, …, and a short one at #name-1, #name-2, …"""
    content = {
        "lesson": f"{page.slug}/{name}" if name else page.slug,
        "name": name or "step",
        "steps": [_described(step) for step in steps],
        "onward": onward(steps),
    }
    return render(
        "story.html",
        page=None if name else page,
        steps=steps,
        needs=aims_of(page).needs,
        prose=to_lesson_html,
        content=content,
    )


def onward(steps: Sequence[Step]) -> str:
    """What the first step's link says once there is a guess."""
    number = next(number for number, step in enumerate(steps, 1) if step.verdict)
    return "See how you did" if number == 2 else f"Next (your result is in step {number})"


def _described(step: Step) -> dict[str, Any]:
    scene, player = step.scene, step.scene.control(step.play)
    start = scene.after(step.play, str(player.stops[0])) if isinstance(player, Slider) else scene
    return {
        "title": step.title,
        "scene": scene.name,
        "query": write_link(scene),
        "start": write_link(start),
        "controls": [*step.controls.split(), *filter(None, [step.play])],
        "play": step.play,
        "seconds": step.seconds,
    }
