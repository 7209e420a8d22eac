"""The question bank as a download."""

import streamlit as st

from maxent_core import limits
from maxent_core.course.outline import LESSONS
from maxent_core.quiz.export import FORMATS
from maxent_core.quiz.export.paper import set_paper


@st.fragment
def export_panel() -> None:
    topics = {"all": "Every lesson", **{lesson.slug: lesson.title for lesson in LESSONS}}
    # A form, because a download button pressed straight after typing would still hold the old choices.
    with st.form("export", border=False):
        left, right = st.columns(2)
        name = left.selectbox("Format", FORMATS, format_func=lambda k: FORMATS[k].label, key="export-format")
        topic = right.selectbox("Topic", topics, format_func=topics.__getitem__, key="export-topic")
        left, right = st.columns(2)
        variants = left.number_input(
            "Variants of each numeric question", 1, limits.EXPORT_VARIANTS, 3, key="export-variants"
        )
        seed = right.number_input(
            "Seed", 0, value=1, key="export-seed", help="The same seed gives the same file."
        )
        if not st.form_submit_button("Draw the questions"):
            return
    chosen, paper = FORMATS[name], set_paper(variants, seed, None if topic == "all" else topic)
    file_name = f"maxent-lab-{topic}-{seed}.{chosen.suffix}"
    st.markdown(f"{paper.summary()} {chosen.use}")
    st.download_button(
        f"Download {file_name}",
        lambda: chosen.write(paper),
        file_name=file_name,
        mime=chosen.mime,
        on_click="ignore",
        type="primary",
    )
