"""The live chart: the one browser component that draws every demo, and the messages that it sends back.

The browser sends numbered batches of events, and waits for each number to come back before it sends
the next. A batch that is sent twice is applied once.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import orjson
import streamlit as st

from maxent_core.course.outline import LESSONS, Entry
from maxent_core.errors import InputError
from maxent_core.interactives.kit.payload import Renderer
from maxent_core.ui import address, display
from maxent_core.ui.address import D
from maxent_core.ui.component import mount

SHARED = Renderer(size=128)


@dataclass
class Conversation:
    """What one browser tab has told one demo, beyond what the address holds."""

    batch: int = 0  # the last one applied
    wanted: str = ""  # the control whose frames it asked for
    refused: dict[str, str] = field(default_factory=dict)  # control: why its typed value was not taken
    private: Renderer = field(default_factory=lambda: Renderer(size=4))  # uploads stay out of SHARED


def show(kind: type[D], page: Entry, private: Mapping[str, Any]) -> D:
    """Draws the demo in the state that the address gives, and returns that state."""
    key = f"demo-{kind.name}"
    talk = st.session_state.setdefault(f"talk-{kind.name}", Conversation())
    demo = address.load(kind, private)
    renderer = talk.private if any(value is not None for value in private.values()) else SHARED
    data = {"batch": talk.batch, "refused": talk.refused, "demo": renderer.payload(demo, talk.wanted)}
    shown = display.display_of(page)
    data["display"] = display.described(shown, kind.name) if page in LESSONS else {"mode": "question"}
    if page.address and page in LESSONS and not shown.only:
        data["lesson"] = page.slug  # for "continue where you left off"

    def receive() -> None:
        message = st.session_state[key].get("events")
        if message and message["batch"] > talk.batch:
            address.save(_apply(address.load(kind, private), message, talk), page)
            for control, sent in message["events"]:
                if control == ":present":
                    display.present(sent and kind.name)

    mount("live", key, orjson.dumps(data), receive)
    return demo


def _apply(demo: D, message: Mapping[str, Any], talk: Conversation) -> D:
    talk.batch, talk.wanted = message["batch"], message["wanted"]
    if message["events"]:
        talk.refused = {}
    for control, sent in message["events"]:
        try:
            demo = demo.after(control, sent)
        except InputError as error:
            talk.refused[control] = str(error)
    return demo
