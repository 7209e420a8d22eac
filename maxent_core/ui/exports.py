"""The question bank as a download."""

import streamlit as st

from maxent_core import limits
from maxent_core.course.outline import LESSONS
from maxent_core.quiz.export import FORMATS
from maxent_core.quiz.export.paper import set_paper


@st.fragment
def export_panel() -> None:
    topics = {"all": "Every lesson", **{lesson.slug: lesson.title for lesson in LESSONS}}
    left, right = st.columns(2)
    name = left.selectbox(
        "Format", list(FORMATS), format_func=lambda k: FORMATS[k].label, key="export-format"
    )
    topic = right.selectbox("Topic", list(topics), format_func=topics.__getitem__, key="export-topic")
    left, right = st.columns(2)
    variants = left.number_input(
        "Variants of each numeric question", 1, limits.EXPORT_VARIANTS, 3, key="export-variants"
    )
    seed = right.number_input(
        "Seed", 0, value=1, key="export-seed", help="The same seed gives the same file."
    )
    chosen = FORMATS[name]
    st.download_button(
        "Download the questions",
        lambda: chosen.write(set_paper(variants, seed, None if topic == "all" else topic)),
        file_name=f"maxent-lab-{topic}-{seed}.{chosen.suffix}",
        mime=chosen.mime,
        on_click="ignore",
        key="export-download",
    )
    st.caption(
        f"{chosen.use} It holds every conceptual question on the topic, and as many different variants "
        "of each numeric one as you ask for, or as can be found if that is fewer."
    )
