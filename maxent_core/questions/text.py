"""A question's Markdown as HTML. It has emphasis, code and mathematics, and no links or tags."""

from collections.abc import Callable
from functools import lru_cache
from html import escape

from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

Render = Callable[[str], str]


def renderer(maths: Render) -> Render:
    """A function from Markdown to HTML, which hands the LaTeX between dollar signs to `maths`."""
    markdown = MarkdownIt("zero").enable(["emphasis", "escape", "backticks"]).use(dollarmath_plugin)
    markdown.add_render_rule("math_inline", lambda _, tokens, k, *__: maths(tokens[k].content))
    return lru_cache(1024)(lambda source: markdown.render(source).strip())


def inline(html: str) -> str:
    """One paragraph, without its tags."""
    return html.removeprefix("<p>").removesuffix("</p>") if html.count("<p>") == 1 else html


def paragraph(text: str) -> str:
    return text and f"<p>{escape(text)}</p>"


def _mathml(latex: str) -> str:
    from maxent_core.questions.mathml import mathml  # slow to load, and only a class needs it

    return mathml(latex)


for_katex = renderer(lambda latex: f'<span class="math inline">{escape(latex)}</span>')  # see prose.js
with_mathml = renderer(_mathml)  # for a page with no KaTeX
