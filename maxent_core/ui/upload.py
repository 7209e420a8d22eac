"""The learner's own table. It is held in this tab's session state, and nowhere else."""

import io
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import streamlit as st

from maxent_core import limits
from maxent_core.errors import InputError
from maxent_core.inputs import read_table
from maxent_core.inputs.tables.workbook import sheet_names
from maxent_core.ui.preview import message_html, preview_html

if TYPE_CHECKING:
    import pandas as pd

GUESS = "Automatic"
HEADERS = {GUESS: None, "First row": True, "None": False}
DECIMALS = {GUESS: None, "Point (1.5)": ".", "Comma (1,5)": ","}
SEPARATORS = {GUESS: None, "Comma": ",", "Semicolon": ";", "Tab": "\t", "Spaces": " ", "None": ""}


@dataclass
class Reading:
    """One file or pasted text, and what came of it under the latest settings."""

    origin: str  # an upload's id, or the pasted text
    number: int  # counts the inputs, so that each starts with fresh settings
    sheets: list[str]
    settings: dict[str, Any] | None = None
    table: "pd.DataFrame | None" = None
    html: str = ""


def table_input(key: str, placeholder: str, most_rows: int = limits.TABLE_ROWS) -> "pd.DataFrame | None":
    """Ask for a table and preview it. The same object comes back until the input or a setting changes."""
    slot = f"{key}-reading"
    upload_tab, paste_tab = st.tabs(["Upload a file", "Paste"])
    file = upload_tab.file_uploader(
        f"A CSV, TSV, TXT or XLSX file, of up to {most_rows:,} rows", key=f"{key}-file"
    )
    text = paste_tab.text_area(
        "Cells copied from a spreadsheet, or lines of CSV",
        key=f"{key}-text",
        placeholder=placeholder,
        height=140,
    )
    if file is None and not text.strip():
        st.session_state.pop(slot, None)
        st.caption("Your table stays in memory, for this tab only. It is never saved or put in a link.")
        return None
    if file is not None and text.strip():
        st.caption("The uploaded file is in use. Remove it to use the pasted text.")

    origin, data = (file.file_id, file.getvalue()) if file else (text, text.encode(errors="replace"))
    reading: Reading | None = st.session_state.get(slot)
    if reading is None or reading.origin != origin:
        with st.spinner("Opening the file…"):
            reading = Reading(origin, reading.number + 1 if reading else 0, sheet_names(data))
        st.session_state[slot] = reading
    settings = _settings(f"{key}-{reading.number}", reading.sheets)
    if settings != reading.settings:
        with st.spinner("Reading the table…", show_time=True):
            _read(reading, data, settings)
    with st.container(key=f"{key}-preview"):
        st.html(reading.html)
    return reading.table


def _settings(key: str, sheets: list[str]) -> dict[str, Any]:
    choices: dict[str, tuple[str, dict[str, Any]]] = {
        "header": ("Header", HEADERS),
        "decimal": ("Decimal mark", DECIMALS),
    }
    if not sheets:
        choices["separator"] = ("Separator", SEPARATORS)
    elif len(sheets) > 1:
        choices["sheet"] = (
            "Sheet",
            {GUESS: None} | {f"{n}. {name}": name for n, name in enumerate(sheets, 1)},
        )
    with st.container(horizontal=True):
        return {
            name: options[st.selectbox(label, list(options), key=f"{key}-{name}", width=170)]
            for name, (label, options) in choices.items()
        }


def _read(reading: Reading, data: bytes, settings: dict[str, Any]) -> None:
    try:
        reading.table = read_table(io.BytesIO(data), **settings)
        reading.html = preview_html(reading.table)
    except InputError as error:
        reading.table, reading.html = None, message_html(str(error))
    reading.settings = settings
