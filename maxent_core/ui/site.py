"""The course's pages, from the outline. The menu is part of the document round them."""

from copy import copy
from functools import cache
from pathlib import Path
from threading import Semaphore

import streamlit as st

from maxent_core.syllabus.outline import OUTLINE, Entry
from maxent_core.ui.lesson import as_one_element
from maxent_core.web.jobs import workers

_PACKAGE = Path(__file__).resolve().parents[1]

# The folder that holds app.py and pages/: inside the package in a wheel, beside it in a checkout.
SITE = _PACKAGE / "site" if (_PACKAGE / "site" / "app.py").is_file() else _PACKAGE.parent

# When a class arrives at once, dozens of threads would only fight for the interpreter, so they queue.
ARRIVALS = Semaphore(2)


def main() -> None:
    workers.note_visit()
    with ARRIVALS:
        pages = [copy(page) for page in _pages()]  # a run marks the page that it may call
        page = st.navigation(pages, position="hidden")
        st.set_page_config(page_title=f"{page.title} · MaxEnt Lab", layout="wide")
        with as_one_element():
            page.run()


@cache
def _pages() -> list[st.Page]:
    return [_page(entry) for entry in OUTLINE]


def _page(entry: Entry) -> st.Page:
    source = SITE / "pages" / f"{entry.module}.py"
    return st.Page(source, title=entry.title, url_path=entry.slug, default=not entry.address)
