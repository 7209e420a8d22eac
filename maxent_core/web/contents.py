"""The course's map and its glossary, as HTML."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby

from markupsafe import Markup

from maxent_core.syllabus.glossary import TERMS
from maxent_core.syllabus.outline import LESSONS, OUTLINE, Entry, entry
from maxent_core.web.prose import to_inline_html
from maxent_core.web.templating import render


def sections(pages: Sequence[Entry]) -> list[tuple[str, list[Entry]]]:
    return [(section, list(group)) for section, group in groupby(pages, key=lambda page: page.section)]


@cache
def doors() -> Markup:
    return render("doors.html", workbench=entry("workbench"))


@cache
def course_map() -> Markup:
    return render("map.html", sections=sections(OUTLINE[1:]), lessons=LESSONS)


@cache
def glossary() -> Markup:
    rows = [(term, meaning, entry(slug)) for slug, terms in TERMS.items() for term, meaning in terms.items()]
    return render("glossary.html", terms=rows, inline=to_inline_html)
