"""A problem as a file to open again."""

import re
from collections.abc import Container

import orjson

from maxent_core.errors import InputError
from maxent_core.kit import Changes
from maxent_core.kit.units import Unit

FORMAT, VERSION = "maxent-lab-problem", 1


def problem_file(kind: str, cells: str, unit: Unit, reading: str) -> str:
    rows = [line.split("\t") for line in cells.split("\n")]
    problem = {"kind": kind, "cells": rows, "unit": unit.value, "reading": reading}
    return orjson.dumps({"format": FORMAT, "version": VERSION, **problem}).decode()


def read_problem(text: str, kinds: Container[str]) -> Changes:
    """The workbench's fields that the file sets. One with no unit leaves that as it is."""
    try:
        saved = orjson.loads(text)
    except orjson.JSONDecodeError:
        saved = None
    if not isinstance(saved, dict) or saved.get("format") != FORMAT:
        raise InputError(
            "That is not a problem saved from the workbench. To use a spreadsheet, paste its cells."
        )
    if saved.get("version") != VERSION:
        raise InputError(f"That file comes from a newer MaxEnt Lab. This one reads version {VERSION}.")
    kind, rows, reading = saved.get("kind"), saved.get("cells"), saved.get("reading", "")
    whole = isinstance(rows, list) and all(
        isinstance(row, list) and all(isinstance(c, str) for c in row) for row in rows
    )
    if not (isinstance(kind, str) and kind in kinds and whole and isinstance(reading, str)):
        raise InputError("That file is damaged: its kind or its cells cannot be read.")
    cells = "\n".join("\t".join(re.sub(r"[\t\n]", " ", cell) for cell in row) for row in saved["cells"])
    fields = {"kind": kind, kind: cells, "reading": reading}
    return fields | {"unit": Unit(saved["unit"])} if saved.get("unit") in list(Unit) else fields
