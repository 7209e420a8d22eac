"""The menus that override read_table's guesses, and what each option means to it."""

import codecs
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from maxent_core.inputs.labels import quoted
from maxent_core.inputs.tables.header import MOST_HEADINGS
from maxent_core.kit.wording import clipped


class Setting(NamedTuple):
    label: str
    options: Mapping[str, Any]  # what the menu says: the keyword's value


LISTED = "What I list"  # the learner's own words for a missing value
ENCODINGS = {
    "UTF-8": "utf-8",
    "UTF-16": "utf-16",
    "Western (1252)": "cp1252",
    "Western (Mac)": "mac-roman",
    "Western (DOS)": "cp850",
    "Central European (1250)": "cp1250",
    "Central European (ISO)": "iso8859-2",
    "Baltic (1257)": "cp1257",
    "Cyrillic (1251)": "cp1251",
    "Cyrillic (KOI8-R)": "koi8-r",
    "Cyrillic (Mac)": "mac-cyrillic",
    "Greek (1253)": "cp1253",
    "Turkish (1254)": "cp1254",
    "Hebrew (1255)": "cp1255",
    "Arabic (1256)": "cp1256",
    "Thai (874)": "cp874",
    "Vietnamese (1258)": "cp1258",
    "Japanese (Shift JIS)": "cp932",
    "Japanese (EUC)": "euc_jp",
    "Chinese (GB)": "gb18030",
    "Chinese (Big5)": "cp950",
    "Korean (949)": "cp949",
}
SEPARATORS = {"Comma": ",", "Semicolon": ";", "Tab": "\t", "Bar": "|", "Spaces": " ", "None": ""}
SETTINGS = {  # by read_table's keyword
    "separator": Setting("Separator", SEPARATORS),
    "decimal": Setting("Decimal mark", {"Point (1.5)": ".", "Comma (1,5)": ","}),
    "header": Setting("Header", {"First row": True, "None": False}),
    "header_rows": Setting("Rows in the header", {str(n): n for n in range(1, MOST_HEADINGS + 1)}),
    "totals": Setting("Totals and averages", {"Left out": True, "None: all is data": False}),
    "encoding": Setting("Encoding", ENCODINGS),
    "merge_case": Setting("Letter case", {"Merged": True, "Kept apart": False}),
    "missing": Setting("Counts as missing", {"Empty cells only": [], LISTED: []}),
}
TYPES = {
    "n": "numbers",
    "w": "names",
    "b": "bands",
    "c": "counts",
    "i": "ignore",
    "r": "row names",
}  # by a letter for each


def sheet_setting(sheets: Sequence[str]) -> Setting:
    return Setting("Sheet", {f"{n}. {name}": name for n, name in enumerate(sheets, 1)})


def automatic(keyword: str, setting: Setting, guess: Any) -> str:
    """The first option of a menu, which says what was guessed."""
    if guess is None:
        return "Automatic"
    if keyword == "missing":
        return "Automatic: " + clipped(", ".join(["empty", *(quoted(word) for word in guess if word)]), 60)
    if keyword == "encoding":
        guess = codecs.lookup(guess).name.removesuffix("-sig")
    said = next((option for option, value in setting.options.items() if value == guess), str(guess))
    return f"Automatic: {said if keyword in ('encoding', 'sheet') else said.lower()}"
