"""MaxEnt Lab. Serve it with `maxent-lab` or `streamlit run app.py`."""

import streamlit as st
from starlette.middleware import Middleware

from maxent_core.ui import assets, server, sharing
from maxent_core.ui.site import main

app = st.App(
    main, routes=sharing.ROUTES, middleware=[Middleware(assets.serve_assets)], lifespan=server.lifespan
)
