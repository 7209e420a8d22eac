"""Weka's ARFF format: declared attributes, then dense or sparse rows.

SciPy's reader takes neither strings nor sparse rows, and liac-arff takes no dates.
"""

import re
from typing import NamedTuple

from maxent_core.errors import InputError
from maxent_core.inputs.labels import quoted
from maxent_core.inputs.tables.header import column_names
from maxent_core.inputs.tables.quoting import Rows
from maxent_core.inputs.tables.size import check_shape

START = re.compile(r"(?>(?:\s*+%[^\n]*+)*)\s*+@(?:relation|attribute)\s", re.IGNORECASE)
QUOTED = r"""'(?>(?:[^'\\]++|\\.)*)'|"(?>(?:[^"\\]++|\\.)*)\""""
TOKEN = re.compile(rf"{QUOTED}|%.*|[{{}},]|[^\s,{{}}%]+")
ESCAPES = {"n": "\n", "t": "\t", "r": "\r"}
NUMERIC = ("numeric", "real", "integer")


class Attribute(NamedTuple):
    name: str
    kind: str  # "numbers" or "names"
    zero: str  # the value that a sparse row leaves out


def arff_table(text: str) -> tuple[list[str], Rows, dict[str, str]]:
    """The attributes' names, the rows with "?" for a missing value, and each attribute's type."""
    lines = ((n, tokens) for n, line in enumerate(text.split("\n"), 1) if (tokens := _tokens(line)))
    attributes = []
    for number, tokens in lines:
        if tokens[0].lower() == "@data":
            break
        if tokens[0].lower() == "@attribute":
            attributes.append(_attribute(tokens, number))
            check_shape(columns=len(attributes))
    rows = []
    for number, tokens in lines:
        rows.append(_row(tokens, attributes, number))
        check_shape(len(rows), len(attributes))
    if not rows:
        raise InputError("This ARFF file has no data. It needs a line “@data”, with the rows below it.")
    names = column_names([attribute.name for attribute in attributes])
    return names, rows, {name: attribute.kind for name, attribute in zip(names, attributes, strict=True)}


def _tokens(line: str) -> list[str]:
    return [token for token in TOKEN.findall(line) if token[0] != "%"]


def _value(token: str) -> str:
    if len(token) < 2 or token[0] not in "'\"" or token[-1] != token[0]:
        return token
    return re.sub(r"\\(.)", lambda escape: ESCAPES.get(escape[1], escape[1]), token[1:-1])


def _attribute(tokens: list[str], line: int) -> Attribute:
    _, name, kind, first, *_ = *tokens, "", "", ""
    if kind.lower().partition("[")[0] in NUMERIC:  # a range may follow
        return Attribute(_value(name), "numbers", "0")
    if kind.lower() in ("{", "string", "date"):
        return Attribute(_value(name), "names", _value(first) if kind == "{" else "?")
    raise InputError(
        f"Line {line:,} gives attribute {quoted(_value(name))} the type {quoted(kind)}. "
        "Only numeric, nominal, string and date attributes can be read."
    )


def _row(tokens: list[str], attributes: list[Attribute], line: int) -> list[str]:
    if "{" in tokens[1:]:
        raise InputError(f"Line {line:,} has a weight in braces. Remove weights, or make them a column.")
    if tokens[0] == "{":
        return _sparse_row([token for token in tokens[1:] if token != ","], attributes, line)
    values = [_value(token) for token in tokens if token != ","]
    if len(values) != len(attributes):
        raise InputError(
            f"Line {line:,} has {len(values):,} values for {len(attributes)} attributes. "
            "Write ? for a missing value, and put quotes round any value with a space or a comma."
        )
    return values


def _sparse_row(tokens: list[str], attributes: list[Attribute], line: int) -> list[str]:
    row = [attribute.zero for attribute in attributes]
    positions, values = tokens[:-1:2], tokens[1:-1:2]
    known = all(p.isdecimal() and len(p) < 9 and int(p) < len(row) for p in positions)
    if tokens[-1:] != ["}"] or len(positions) != len(values) or not known:
        raise InputError(
            f"Line {line:,} should hold pairs such as {{0 yes, 2 4.5}}, with positions below {len(row)}."
        )
    for position, value in zip(positions, values, strict=True):
        row[int(position)] = _value(value)
    return row
