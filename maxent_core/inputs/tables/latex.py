"""A pasted LaTeX table becomes rows of plain text."""

import re
import unicodedata

from maxent_core.errors import InputError
from maxent_core.inputs.tables.quoting import Rows
from maxent_core.inputs.tables.size import SPARE_ROWS, check_shape

GROUP = r"\{(?>(?:[^{}]++|\{(?>(?:[^{}]++|\{[^{}]*+\})*)\})*)\}"  # braces, nested up to three deep
OPTION = r"(?:\[[^\[\]]*+\])?"
TABLE = r"(?:tabular[x*y]?|longtable|array|tblr)"
BEGIN = re.compile(rf"\\begin\{{(?:tabular[x*y]\}}\s*{GROUP}|{TABLE}\}})\s*{OPTION}\s*(?:{GROUP})?")
END = re.compile(rf"\\end\{{{TABLE}\}}")
ROW_END = re.compile(rf"(?:\\\\\*?|\\tabularnewline){OPTION}")
RULES = re.compile(
    rf"\\(?:hline|hdashline|(?:top|mid|bottom)rule|addlinespace|end(?:first)?head|end(?:last)?foot)\b{OPTION}"
    rf"|\\(?:c?midrule|cline|hhline|noalign|caption|label|(?:row|cell|text)?color|[hv]space|phantom)"
    rf"{OPTION}(?:\(\w*\))?{GROUP}"
)
SPAN = re.compile(rf"\\multi(column|row)\{{(\d{{1,3}})\}}{GROUP}")
COMMAND = re.compile(r"\\([`'^~\"=.]|[cvuH](?=\{))\{?([A-Za-z])|\\([A-Za-z]+)|\\(.)|[{}$~]")
COMBINING = "\u0300\u0301\u0302\u0303\u0308\u0304\u0307\u0327\u030c\u0306\u030b"
ACCENTS = dict(zip("`'^~\"=.cvuH", COMBINING, strict=True))
STYLE = re.compile(
    r"(?:text|math)?(?:bf|it|rm|sf|tt|sc|sl)|text|emph|em|underline|bfseries|itshape|mbox|num|boldsymbol|bm"
    r"|centering|small|footnotesize|large|q?quad|makecell|thead"
)


def is_latex(lines: list[str]) -> bool:
    """Whether a line opens a table's environment, or most lines are its rows."""
    rows = sum("&" in line and "\\\\" in line for line in lines)
    opened = any(line.lstrip().startswith(("\\", "$", "{")) and BEGIN.search(line) for line in lines)
    return opened or 2 * rows >= len(lines) > 0


def latex_rows(text: str, notices: list[str]) -> Rows:
    text = re.sub(r"(?<![\\\d])%.*", "", text)  # after a digit, it is a per cent sign that lost its backslash
    _, *tables = BEGIN.split(text) if BEGIN.search(text) else ("", text)
    if len(tables) > 1:
        if not END.search(tables[0]):
            raise InputError("This LaTeX table has another table inside it. Remove the inner one.")
        notices.append(f"The text holds {len(tables):,} tables. This is the first.")
    lines = ROW_END.split(RULES.sub("", END.split(tables[0])[0]))
    check_shape(rows=len(lines) - SPARE_ROWS)
    rows: Rows = []
    spanning: dict[int, tuple[int, str]] = {}  # by column: the row where a \multirow ends, and its text
    for line in filter(str.strip, lines):
        rows.append(_cells(line, len(rows), spanning))
        check_shape(len(rows) - SPARE_ROWS, len(rows[-1]))
    return rows


def _cells(line: str, row: int, spanning: dict[int, tuple[int, str]]) -> list[str]:
    cells: list[str] = []
    for source in re.split(r"(?<!\\)&", line):
        spans = {direction: int(count) for direction, count in SPAN.findall(source)}
        text = " ".join(COMMAND.sub(_plain, SPAN.sub("", source)).split())
        if "row" in spans:
            spanning[len(cells)] = row + spans["row"], text
        end, above = spanning.get(len(cells), (0, ""))
        cells += [unicodedata.normalize("NFC", text or (above if row < end else ""))]
        cells += [""] * (spans.get("column", 1) - 1)
        check_shape(columns=len(cells))
    return cells


def _plain(match: re.Match[str]) -> str:
    """What a command prints. One that is not known stays as it was written."""
    from latex2mathml.symbols_parser import convert_symbol

    accent, letter, word, sign = match.groups()
    if accent:
        return letter + ACCENTS[accent]
    if word:
        code = convert_symbol(match[0])
        return "" if STYLE.fullmatch(word) else chr(int(code, 16)) if code else match[0] + " "
    if sign:
        return " " if sign in ",;: " else "" if sign in "()!" else sign
    return " " if match[0] == "~" else ""
