"""MaxEnt Lab. Serve it with `maxent-lab` or `streamlit run app.py`."""

import streamlit as st

from maxent_core.ui import assets, server, sharing
from maxent_core.ui.site import main

app = st.App(main, routes=[*assets.ROUTES, *sharing.ROUTES], lifespan=server.lifespan)
