"""Runs a lesson's page with no server, to get its stories and its HTML."""

from functools import cache
from types import SimpleNamespace

from maxent_core.syllabus import page
from maxent_core.web.templating import render


@cache
def page_of(lesson):
    """`.stories`, each a tuple of steps, with the main one first; and `.html`."""
    written = page.page_of(lesson)
    stories = [story for part in (written.opening, *written.cards) for story in part.stories.values()]
    html = str(render("frame.html", page=written, address=lesson.address))
    return SimpleNamespace(stories=stories, steps=stories[0], html=html)
