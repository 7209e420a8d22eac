"""A story as HTML: the steps' words, and the place that static/story/story.js fills with their picture."""

from collections.abc import Sequence
from html import escape
from typing import Any

from maxent_core.kit import Slider
from maxent_core.kit.demo.link import write_link
from maxent_core.kit.demo.story import Step
from maxent_core.syllabus.outline import Entry
from maxent_core.web.prose import to_lesson_html, widget

MAIN = "step"


def story_html(page: Entry, steps: Sequence[Step]) -> str:
    """The lesson's own story, whose steps are at #step-1, #step-2, …"""
    head = (
        f'<div class="ml-story-head"><p class="ml-kicker">{page.title}</p>'
        f'<h1 tabindex="-1">{page.question}</h1>'
        '<p class="ml-ways"><a href="#explore">Skip to explore</a></p></div>'
    )
    return f'<div class="ml-story">{head}{_telling(page.slug, MAIN, steps)}</div>'


def short_story_html(page: Entry, name: str, steps: Sequence[Step]) -> str:
    """One further down the page, whose steps are at #name-1, #name-2, …"""
    return f'<div class="ml-story ml-short">{_telling(f"{page.slug}/{name}", name, steps)}</div>'


def _telling(saved_as: str, name: str, steps: Sequence[Step]) -> str:
    described = [_described(step) for step in steps]
    content = {"lesson": saved_as, "name": name, "steps": described, "onward": onward(steps)}
    sections = "".join(_section(name, step, number, len(steps)) for number, step in enumerate(steps, 1))
    return f'{widget("story", content, height=300)}<div class="ml-steps">{sections}</div>'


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


def _section(name: str, step: Step, number: int, count: int) -> str:
    ways = f'<a class="ml-forward" href="#{name}-{number + 1}">Next</a>' * (number < count)
    ways += '<a class="ml-forward" href="#explore">Explore it yourself</a>' * (
        number == count and name == MAIN
    )
    ways += f'<a class="ml-back" href="#{name}-{number - 1}">Back</a>' * (number > 1)
    heading = "h2" if name == MAIN else "h4"
    return (
        f'<section id="{name}-{number}"><{heading} tabindex="-1"><span class="ml-count">{number}'
        f'<span class="ml-unseen"> of {count}:</span></span> {escape(step.title)}</{heading}>'
        f'{to_lesson_html(step.words)}<p class="ml-turn">{ways}</p></section>'
    )
