"""The course's Markdown as HTML. The browser typesets the LaTeX that stood between dollar signs."""

import re
from collections.abc import Callable
from functools import lru_cache

from markdown_it import MarkdownIt
from markupsafe import Markup
from mdit_py_plugins.dollarmath import dollarmath_plugin

from maxent_core.kit.units import Unit, Words
from maxent_core.syllabus.glossary import anchor, meaning_of
from maxent_core.web.templating import macros

_PARTS = macros("parts.html")
widget: Callable[..., Markup] = _PARTS.widget

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").use(dollarmath_plugin)
_MARKDOWN.validateLink = lambda url: True  # type: ignore[method-assign]  # it would refuse (data:), a colour
_MARKDOWN.add_render_rule("table_open", lambda *_: '<div class="ml-wide" tabindex="0"><table>')
_MARKDOWN.add_render_rule("table_close", lambda *_: "</table></div>")


@lru_cache(2000)
def to_html(markdown: str) -> str:
    """Never pass users' text: Markdown would read marks and links in it."""
    return _MARKDOWN.render(markdown)


@lru_cache(2000)
def to_inline_html(markdown: str) -> str:
    return _MARKDOWN.renderInline(markdown)


def to_lesson_html(words: Words) -> Markup:
    """A paragraph that depends on the unit is sent in each. The browser shows the one that is chosen."""
    if isinstance(words, str):
        return Markup(_marked_up(words))
    paragraphs = zip(*(words(unit).split("\n\n") for unit in Unit), strict=True)
    return Markup("".join(map(_in_each_unit, paragraphs)))


@lru_cache(2000)
def _in_each_unit(versions: tuple[str, ...]) -> str:
    if len(set(versions)) == 1:
        return _marked_up(versions[0])
    return str(_PARTS.in_each_unit(zip(Unit, map(Markup, map(_marked_up, versions)), strict=True)))


@lru_cache(2000)
def _marked_up(markdown: str) -> str:
    """As `to_html`, with three additions for a lesson's prose.

    A glossary term in **bold** shows its meaning when pressed. So does [any mention](term:entropy) of one.
    [These words](guess:) take the colour of a mark: solution, prior, guess, constraint or data.
    """
    html = re.sub(
        r"<strong>([^<]+)</strong>", lambda bold: _term(bold[1], bold[0]) or bold[0], to_html(markdown)
    )
    html = re.sub(r'<a href="term:([^"]*)">(.*?)</a>', _mention, html, flags=re.DOTALL)
    return re.sub(
        r'<a href="([a-z]+):">(.*?)</a>', r'<span class="ml-as-\1">\2</span>', html, flags=re.DOTALL
    )


def _mention(link: re.Match[str]) -> str:
    if html := _term(link[1] or link[2], link[2]):
        return html
    return link.expand(r'<span class="ml-no-term">\2</span>')  # its lesson may have been deleted


def _term(name: str, html: str) -> str:
    if not (found := meaning_of(name)):
        return ""
    term, meaning = found
    return str(_PARTS.term(Markup(html), anchor(term), term, Markup(to_inline_html(meaning))))
