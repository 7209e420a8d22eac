"""The map of the lessons, on the home page."""

from itertools import groupby

import streamlit as st

from maxent_core.course.outline import OUTLINE
from maxent_core.ui.site import page_link


def course_map() -> None:
    with st.container(horizontal=True, key="map"):
        for section, pages in groupby(OUTLINE[1:], key=lambda page: page.section):
            with st.container(border=True, gap="xsmall"):
                st.subheader(section, anchor=False)
                for page in pages:
                    page_link(page, f"**{page.title}.** {page.question}")
