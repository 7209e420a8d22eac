"""The course's Markdown as HTML. The browser typesets the LaTeX that stood between dollar signs."""

import re
from functools import lru_cache
from html import escape
from typing import Any

import orjson
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

from maxent_core.kit.units import Unit, Words
from maxent_core.syllabus.glossary import anchor, meaning_of
from maxent_core.web.shared_scripts import path_of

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


def to_lesson_html(words: Words) -> str:
    """A paragraph that depends on the unit is sent in each. The browser shows the one that is chosen."""
    if isinstance(words, str):
        return _marked_up(words)
    paragraphs = zip(*(words(unit).split("\n\n") for unit in Unit), strict=True)
    return "".join(_marked_up(each[0]) if len(set(each)) == 1 else _in_each_unit(each) for each in paragraphs)


def _in_each_unit(versions: tuple[str, ...]) -> str:
    pairs = zip(Unit, versions, strict=True)
    return "".join(f'<div data-in="{unit}">{_marked_up(version)}</div>' for unit, version in pairs)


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
    return f'<span class="ml-no-term">{link[2]}</span>'  # its lesson may have been deleted


def _term(name: str, html: str) -> str:
    if not (found := meaning_of(name)):
        return ""
    meaning = escape(f"<b>{found[0]}.</b> {to_inline_html(found[1])}")
    about = f'data-term="{anchor(found[0])}" data-meaning="{meaning}"'
    return f'<button type="button" class="ml-term" {about}>{html}</button>'


def widget(script: str, content: Any = None, id: str = "", height: int = 0) -> str:
    """A place that this script fills from `content`. Meanwhile `height` pixels are kept for it."""
    # Streamlit's sanitiser drops an attribute that holds the end of a tag or a comment.
    json = orjson.dumps(content).decode().replace("<", r"\u003c").replace(">", r"\u003e")
    more = (
        f' data-script="{path_of(script)}"'
        + (f' id="{id}"' if id else "")
        + (f' style="--ml-kept:{height}px"' if height else "")
    )
    return f'<div class="ml-widget" data-widget="{script}" data-content="{escape(json)}"{more}></div>'
