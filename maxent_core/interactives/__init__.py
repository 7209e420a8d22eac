"""The demonstrations: their link state, controls, views and tasks. None imports Streamlit."""
