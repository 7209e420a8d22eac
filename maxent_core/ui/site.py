"""The course's navigation, built from the outline."""

from contextlib import nullcontext
from pathlib import Path
from threading import Semaphore

import streamlit as st

from maxent_core.course.outline import OUTLINE, Entry
from maxent_core.ui.component import mount
from maxent_core.ui.server import SITE

WEB = Path(__file__).with_name("web")
PAGE_STYLE = f"<style>{(WEB / 'page.css').read_text(encoding='utf-8')}</style>"
ICON = (WEB / "favicon.svg").read_text(encoding="utf-8")
LOGO = (WEB / "logo.svg").read_text(encoding="utf-8")

# When a class arrives at once, dozens of threads would only fight for the interpreter, so they queue.
# A first run holds no upload, so no turn is long.
ARRIVALS = Semaphore(2)


def main() -> None:
    with nullcontext() if st.session_state else ARRIVALS:
        _draw()


def _draw() -> None:
    st.set_page_config(page_icon=ICON, layout="wide", initial_sidebar_state=240)  # before the sidebar appears
    sections: dict[str, list[st.Page]] = {}
    for entry in OUTLINE:
        sections.setdefault(entry.section, []).append(_page(entry))
    page = st.navigation(sections, expanded=True)
    st.set_page_config(page_title=f"{page.title} · MaxEnt Lab")
    st.logo(LOGO, icon_image=ICON, size="large")
    st.html(PAGE_STYLE)
    mount("repairs", "repairs", b"null", lambda: None)
    page.run()


def page_link(entry: Entry, label: str) -> None:
    """A link to another lesson that keeps the learner's place in the app, and so their unit."""
    st.page_link(_page(entry), label=label)


def _page(entry: Entry) -> st.Page:
    source = SITE / "pages" / f"{entry.module}.py"
    return st.Page(source, title=entry.title, url_path=entry.slug, default=not entry.address)
