"""The course's map and its glossary, as HTML."""

from itertools import groupby

from maxent_core.syllabus.glossary import TERMS, anchor
from maxent_core.syllabus.outline import LESSONS, OUTLINE, Entry, entry
from maxent_core.web.prose import to_html, to_inline_html, widget


def course_map() -> str:
    """A card for each page. static/core/covers.js draws each lesson's picture on its card."""

    def card(page: Entry) -> str:
        cover = f'<span class="ml-cover" data-lesson="{page.slug}"></span>' * (page in LESSONS)
        return f'<a href="{page.link}">{cover}<strong>{page.title}</strong> {page.question}</a>'

    sections = (
        f'<h3>{section}</h3><div class="ml-cards">{"".join(map(card, pages))}</div>'
        for section, pages in groupby(OUTLINE[1:], key=lambda page: page.section)
    )
    return f'<div class="ml-map">{"".join(sections)}{widget("covers")}</div>'


def glossary() -> str:
    rows = [(term, meaning, entry(slug)) for slug, terms in TERMS.items() for term, meaning in terms.items()]
    return widget("glossary-search") + "".join(
        f'<section class="ml-entry"><h2 id="{anchor(term)}">{term}</h2>'
        + to_html(f"{meaning} Taught in [{lesson.title}](./{lesson.address}#term-{anchor(term)}).")
        + "</section>"
        for term, meaning, lesson in sorted(rows, key=lambda row: row[0].lower())
    )


def term_links(lesson: Entry) -> str:
    links = [f"[{term}](./glossary#{anchor(term)})" for term in TERMS.get(lesson.slug, ())]
    line = to_inline_html(f"**In the glossary:** {' · '.join(links)}")
    return f'<p id="glossary-terms">{line}</p>' if links else ""
