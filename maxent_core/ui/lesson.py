"""The frame that every lesson shares. A page calls these methods in the order that it reads.

A page is the same for everyone: it reads no link and holds no state. The browser fills in its interactives.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from types import SimpleNamespace

import streamlit as st
from markupsafe import Markup

from maxent_core.kit import Demo
from maxent_core.kit.demo.story import Step
from maxent_core.kit.units import Unit, Words
from maxent_core.notebooks.copies import NOTEBOOKS
from maxent_core.questions import Template
from maxent_core.quiz.bank import choices_of
from maxent_core.syllabus import outline
from maxent_core.syllabus.glossary import TERMS
from maxent_core.web.document import demo_widget
from maxent_core.web.prose import to_html, to_lesson_html, widget
from maxent_core.web.story import story_html
from maxent_core.web.templating import macros

FRAME = macros("lesson.html")
_blocks: ContextVar[list[str]] = ContextVar("blocks")


@contextmanager
def as_one_element() -> Iterator[None]:
    """Gathers what a page says. Each of Streamlit's elements has a cost, in the server and in the browser."""
    blocks: list[str] = []
    _blocks.set(blocks)
    yield
    st.html(SimpleNamespace(_repr_html_=lambda: "".join(blocks)))  # a string would be searched for indents


def _speaks_of_bits(question: Template) -> bool:
    return bool(re.search(r"\bbits?\b", repr(question.written)))


def _set_in_bits(unit: Unit) -> str:
    """A question is the same for everyone, so that a saved answer keeps its meaning."""
    if unit == Unit.BITS:
        return ""
    return f"These questions are set in bits, whichever unit you choose. One bit is {unit.brief(1)}."


class Lesson:
    def __init__(self, slug: str, opening: str = "") -> None:
        """A lesson goes on with its story. Any other page opens with its question, and `opening`."""
        self.page = outline.entry(slug)
        self._shown: list[type[Demo]] = []
        self._level = 2  # of a section's heading
        saved_as_place = bool(self.page.address) and self.page in outline.LESSONS
        heading = FRAME.opening(self.page, Markup(to_html(opening))) if opening else ""
        self.html(heading + widget("link-notice", {"page": slug, "saved": saved_as_place}))

    def story(self, *steps: Step) -> None:
        """The first step asks for the learner's guess."""
        self.html(story_html(self.page, steps))

    def short_story(self, name: str, *steps: Step) -> None:
        """A few steps under "Going further", which also start with a guess."""
        self.html(story_html(self.page, steps, name))

    def explore(self, kind: type[Demo], markdown: Words) -> None:
        """The lesson's main interactive, whole."""
        self._part("Explore", markdown)
        self.show(kind)

    def further(self, markdown: str) -> None:
        """Starts the part that a first reading can skip. `markdown` says what is in it."""
        self._part("Going further", f"{markdown} On a first reading, [skip to the takeaways](#takeaways).")
        self._level = 3

    def _part(self, title: str, markdown: Words) -> None:
        self.html(FRAME.part(title, to_lesson_html(markdown)))

    def html(self, html: Markup) -> None:
        _blocks.get().append(macros("parts.html").page_block(self.page.address, html))

    def show(self, kind: type[Demo]) -> None:
        """An interactive, with its sentence and its tasks."""
        self._shown.append(kind)
        self.html(demo_widget(kind))

    def commentary(self, kind: type[Demo]) -> None:
        """What an interactive has to say about its present state."""
        self.html(widget("commentary", kind.name))

    def section(self, title: str, markdown: Words = "") -> None:
        self.html(FRAME.section(self._level, title, to_lesson_html(markdown)))

    def say(self, markdown: Words) -> None:
        """Prose, with LaTeX between dollar signs. Never pass users' text."""
        self.html(to_lesson_html(markdown))

    def deeper(self, title: str, markdown: Words = "", html: str = "") -> None:
        """Depth that a first reading can skip."""
        self.html(FRAME.deeper(title, to_lesson_html(markdown), html))

    def code(self, source: str) -> None:
        self.html(widget("code", {"source": source}))

    def python(self) -> None:
        """Code that reproduces what each interactive shows now."""
        main, *others = (kind for kind in self._shown if kind.snippet is not Demo.snippet)
        self.section(
            "In Python", "This reproduces the state above. Paste it wherever MaxEnt Lab is installed."
        )
        self.html(widget("code", {"demo": main.name}))
        for kind in others:
            self.deeper(kind.title, html=widget("code", {"demo": kind.name}))

    def notebook(self, name: str) -> None:
        """A download, in which the learner writes the lesson's code."""
        self.html(macros("notebooks.html").invitation(name, NOTEBOOKS[name]))

    def finish(self, *takeaways: str) -> None:
        """Takeaways, two check questions, and the way on."""
        self._part("Takeaways", "\n".join(f"- {takeaway}" for takeaway in takeaways))
        if terms := TERMS.get(self.page.slug):
            self.html(FRAME.term_links(terms))
        questions = choices_of(self.page)[:2]
        self.section("Check yourself", _set_in_bits if any(map(_speaks_of_bits, questions)) else "")
        for question in questions:
            self.html(widget("check", question.id, height=200))
        if after := outline.following(self.page):
            self.html(FRAME.way_on(after))
