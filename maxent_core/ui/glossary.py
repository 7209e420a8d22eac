"""The glossary, and a lesson's links into it."""

import streamlit as st

from maxent_core.course.glossary import TERMS, anchor
from maxent_core.course.outline import Entry, entry


def glossary() -> None:
    rows = [(term, meaning, entry(slug)) for slug, terms in TERMS.items() for term, meaning in terms.items()]
    for term, meaning, lesson in sorted(rows, key=lambda row: row[0].lower()):
        st.header(term, anchor=anchor(term))
        st.markdown(f"{meaning} Taught in [{lesson.title}](./{lesson.address}).")


def term_links(lesson: Entry) -> str:
    links = [f"[{term}](./glossary#{anchor(term)})" for term in TERMS.get(lesson.slug, ())]
    return f"**In the glossary:** {' · '.join(links)}" if links else ""
