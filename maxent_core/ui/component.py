"""Mounts one of the JavaScript modules in `web/` on the page. There is no build step."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from maxent_core.ui.assets import ASSET_PATH

# The address is relative, so that the course also works under a sub-path.
LOADER = f"""
export default async function (component) {{
  const {{ mount }} = await import(new URL("{ASSET_PATH}mount.js", document.baseURI));
  return mount(component);
}}
"""


@st.cache_resource(show_spinner=False)
def _component() -> Any:
    return st.components.v2.component("maxent_lab", js=LOADER, isolate_styles=False)


def mount(module: str, key: str, json: bytes, on_events: Callable[[], None]) -> None:
    """`web/<module>.js` draws `json`. What it sends back is in `st.session_state[key]["events"]`."""
    _component()(key=key, data=b'["%b",%b]' % (module.encode(), json), on_events_change=on_events)
