"""The course's pages, from the outline. The menu is part of the document round them."""

from copy import copy
from functools import cache
from threading import Semaphore
from types import SimpleNamespace

import streamlit as st

from maxent_core.syllabus.outline import OUTLINE, Entry
from maxent_core.syllabus.page import source_of, written_by
from maxent_core.web.jobs import workers
from maxent_core.web.templating import render

# When a class arrives at once, dozens of threads would only fight for the interpreter, so they queue.
ARRIVALS = Semaphore(2)


def main() -> None:
    workers.note_visit()
    with ARRIVALS:
        pages = [copy(page) for page in _pages()]  # a run marks the page that it may call
        page = st.navigation(pages, position="hidden")
        st.set_page_config(page_title=f"{page.title} · MaxEnt Lab", layout="wide")
        html = render("frame.html", page=written_by(page.run), address=page.url_path)
        # As one element, since each has a cost; and not as a string, which would be searched for indents.
        st.html(SimpleNamespace(_repr_html_=lambda: str(html)))


@cache
def _pages() -> list[st.Page]:
    return [_page(entry) for entry in OUTLINE]


def _page(entry: Entry) -> st.Page:
    return st.Page(source_of(entry), title=entry.title, url_path=entry.slug, default=not entry.address)
