"""A roster, as an LMS or a registrar exports it or as someone types it, becomes names and identifiers.

The table reader gives its rows. No cell is read as a number, so 00123 keeps its zeros.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from maxent_core import limits
from maxent_core.errors import InputError
from maxent_core.inputs.labels import quoted
from maxent_core.inputs.names import visible
from maxent_core.inputs.tables.layout import Wanted
from maxent_core.inputs.tables.quoting import Rows
from maxent_core.inputs.tables.report import Report, shown
from maxent_core.inputs.tables.separators import text_rows
from maxent_core.inputs.tables.size import SPARE_ROWS
from maxent_core.inputs.tables.source import decode
from maxent_core.inputs.tables.workbook import is_workbook, workbook_rows

HEADINGS = {  # as `plain` spells them, with no spaces. Where a file has several, the earliest here is taken.
    "first": "firstname firstnames givenname givennames forename forenames first preferredfirstname vorname "
    "prenom voornaam",
    "last": "lastname surname familyname last nachname familienname nomdefamille apellido apellidos cognome "
    "sobrenome achternaam",
    "name": "fullname studentname name student names students studentnames sortablename displayname "
    "namelastfirst participant nom nombre nome naam",
    "email": "emailaddress email studentemail emails mail emailadresse adressedecourriel courriel "
    "direcciondecorreo correo",
    "number": "sisuserid sisid idnumber studentid studentnumber studentno studentidnumber orgdefinedid "
    "matriculationnumber registrationnumber matrikelnummer idnummer numerodidentification numerodeid "
    "emplid id",
    "login": "sisloginid username loginid login netid userid anmeldename benutzername",
    "section": "section sections group groups gruppe gruppen groupe groupes",
    "role": "role roles",
    "status": "status enrollmentstatus enrolmentstatus registrationstatus",
}
NAMING = {"name", "first", "last"}
PERSONAL = ("canvas", "number", "login", "email")  # no two students share one
KEPT = (*PERSONAL, "section")
ADDRESSED = re.compile(r"([^<>]*+)<\s*+([^<>\s@]++@[^<>\s]++)\s*+>")  # Ann Lee <ann@example.edu>
EMAIL = re.compile(r"[^\s@]++@[^\s@]++")
SUFFIX = re.compile(r"[JS]r\.?|II|III|IV")
NOT_A_PERSON = re.compile(r"points possible|student, test|test student|.*_previewuser", re.IGNORECASE)
NOTE = re.compile(r"#|(?:total|count|printed|generated|exported|source|notes?)\b|page \d", re.IGNORECASE)
STAFF = re.compile(r"teacher|instructor|assistant|\bta\b|designer|observer|manager|grader", re.IGNORECASE)
LEFT = re.compile(r"dropped|withdr[ae]w|unenrol|deleted|cancel", re.IGNORECASE)
NOTHING = {"-", "–", "?", "n/a", "#n/a", "none", "null", "0"}

FILLED = r"\A[^\x00]+\Z"
Cell = Annotated[str, Meta(pattern=FILLED, max_length=limits.IDENTIFIER_CHARACTERS)]
Kind = Annotated[str, Meta(pattern=rf"\A(?:{'|'.join(KEPT)})\Z")]


class Entry(Struct):
    name: Annotated[str, Meta(pattern=FILLED, max_length=limits.NAME_CHARACTERS)]
    identifiers: dict[Kind, Cell] = {}


class Roster(NamedTuple):
    entries: list[Entry]
    columns: dict[str, str]  # the heading of each that was used, by what it holds
    notices: list[str]
    encoding: str  # of a text file in an old encoding, which few accents may leave in doubt


def read_roster(source: bytes | str, encoding: str | None = None) -> Roster:
    """From a file, or from pasted text. Raises InputError."""
    notices: list[str] = []
    rows, between_names, encoding = _rows(source, encoding, notices)
    if len(rows) > limits.CLASS_SIZE * 3:  # an LMS may list a student once for each section
        raise InputError(f"That has {len(rows):,} rows. A class holds {limits.CLASS_SIZE:,} students.")
    top, columns = _header(rows)
    if columns and len(rows[top]) > 1:
        if not NAMING & columns.keys():
            raise InputError(f"No column of {shown(rows[top])} holds names. Head one “Name”.")
        found = [_headed(row, rows[top], columns) for row in rows[top + 1 :] if row != rows[top]]
    else:
        found = [_bare(row, between_names) for row in rows[top + bool(columns) :]]
    if top:
        notices.append(f"Left out what is above the headings, from {shown(rows[0])}.")
    entries = _once_each(_students(found, notices), notices)
    if not entries:
        raise InputError("That lists nobody. Put each student on a line.")
    return Roster(entries, {kind: rows[top][k] for kind, k in columns.items()}, notices, encoding)


def plain(text: str) -> str:
    """Its words, in lower case, with no accents or punctuation."""
    letters = (c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))
    return " ".join(re.findall(r"[^\W_]+", "".join(letters)))


def is_match(typed: str, texts: Iterable[str | None]) -> bool:
    """Whether a search for `typed` finds the student who has these names and identifiers."""
    whole = " ".join(filter(None, texts))
    known = plain(whole)
    return all(plain(word) in known if plain(word) else word in whole for word in typed.split())


def _rows(source: bytes | str, encoding: str | None, notices: list[str]) -> tuple[Rows, str, str]:
    """The filled rows, what stood between two cells of a name (Lee, Ann), and any old encoding."""
    if not source.strip():
        raise InputError("That is empty. Paste the names, or choose a file.")
    old = ""
    if isinstance(source, bytes) and is_workbook(source):
        rows, between = workbook_rows(source, Wanted(decimal="."), Report(notices))[0], " "
    else:
        text, encoding = decode(source, encoding, []) if isinstance(source, bytes) else (source, "utf-8")
        if not (text.isascii() or encoding.startswith("utf")):
            old = encoding
        rows, between = _split("\n".join(text.lstrip("\ufeff").splitlines()))
    filled = [[_tidy(cell) for cell in row] for row in rows]
    return [row for row in filled if any(map(str.isalnum, "".join(row)))], between, old


def _split(text: str) -> tuple[Rows, str]:
    lines = text.split("\n")
    if any(map(ADDRESSED.match, lines)) and not _columns(re.split("[\t;,]", lines[0])).keys() - {"name"}:
        return [row for line in lines for row in _addressed(line)], " "
    rows, separator = text_rows(text, None, ".", Report())
    if separator == " ":  # which parts the words of a name
        return [[line] for line in lines], " "
    return list(rows), ", " if separator == "," and ", " in text else " "


def _addressed(line: str) -> Rows:
    """A mail program puts all its addresses on one line."""
    rows, start = [], 0
    while found := ADDRESSED.match(line, start):
        rows.append([found[1].strip(",;\"' \t"), found[2]])
        start = found.end()
    return [*rows, *([rest.strip(", ")] for rest in line[start:].split(";"))]


def _tidy(cell: str) -> str:
    """Less what keeps a spreadsheet from reading it as a number, ="007" or '007, and the point of 7.0."""
    cell = re.sub(r'\A="(.*)"\Z|\A\'?(\d+)(?:\.0)?\Z', r"\1\2", " ".join(cell.replace("\0", "").split()))
    return visible(unicodedata.normalize("NFC", cell))


def _header(rows: Rows) -> tuple[int, dict[str, int]]:
    """Its place and its columns. A lone word such as Student may as well be a cell of the table."""

    def is_header(k: int, columns: dict[str, int]) -> bool:
        if len(columns) != 1:
            return bool(columns) and "@" not in "".join(rows[k])
        (place,) = columns.values()
        recurs = any(row != rows[k] and row[place : place + 1] == [rows[k][place]] for row in rows[k + 1 :])
        under_titles = NAMING & columns.keys() and all(len(list(filter(None, row))) == 1 for row in rows[:k])
        return not recurs and (k == 0 or bool(under_titles))

    found = [
        (k, columns) for k, row in enumerate(rows[:SPARE_ROWS]) if is_header(k, columns := _columns(row))
    ]
    return max(found, key=lambda each: len(each[1]), default=(0, {}))


def _columns(row: list[str]) -> dict[str, int]:
    """Where each kind of column is, if this row is the header."""
    places = {plain(cell).replace(" ", ""): k for k, cell in reversed(list(enumerate(row)))}
    columns = {}
    if "id" in places and ({"sisuserid", "sisloginid"} & places.keys() or row[:2] == ["Student", "ID"]):
        columns["canvas"] = places.pop("id")
    for kind, headings in HEADINGS.items():
        if found := [places[heading] for heading in headings.split() if heading in places]:
            columns[kind] = found[0]
    return columns


def _headed(row: list[str], header: list[str], columns: dict[str, int]) -> dict[str, str]:
    if any(row[len(header) :]) and not NOTE.match(row[0]):
        raise InputError(f"{shown(row)} has more cells than headings. Put quotes round a name with a comma.")
    cells = {kind: row[k] for kind, k in columns.items() if k < len(row) and row[k]}
    first, last, name = (cells.get(kind, "") for kind in ("first", "last", "name"))
    if NOTE.match(row[0]) and not any(row[2:]) and "@" not in "".join(row):
        return {"note": row[0]}
    if (first and last) or not name:
        return cells | {"name": f"{first} {last}".strip()}
    if (first or last) and (first or last) not in name:  # "Name" is then the other half: Name, Vorname
        return cells | {"name": f"{first} {name} {last}".strip()}
    return cells


def _bare(row: list[str], between_names: str) -> dict[str, str]:
    """With no headings, a cell is known by its look."""
    cells, words = dict[str, str](), []
    for cell in filter(None, row):
        if EMAIL.fullmatch(cell):
            cells.setdefault("email", cell)
        elif re.fullmatch(r"[A-Za-z-]{0,4}\d[\w.+-]*", cell) and any(each != cell for each in row):
            if not re.fullmatch(r"\d{1,2}\.?", cell):  # or it numbers the row
                cells.setdefault("number", cell)
        else:
            words.append(re.sub(r"\A(?:\d+[.)]|[-*•]) ", "", cell))
    name = between_names.join(words)
    if len([part for part in ",".join(words).split(",") if not SUFFIX.fullmatch(part.strip())]) > 2:
        raise InputError(
            f"Which part of {shown(row)} is the name? Put each student on a line, or add headings."
        )
    return cells | {"name": name}


def _with_name_alone(cells: dict[str, str]) -> dict[str, str]:
    """An email or a number may share its cell: Ann Lee (ann@example.edu), or 00456 Ann Lee."""
    words, found = [], {}
    for word in cells.get("name", "").split():
        if EMAIL.fullmatch(bare := word.strip("()<>[],")):
            found["email"] = bare
        elif re.fullmatch(r"\d{4,}", bare):
            found["number"] = bare
        else:
            words.append(word)
    return found | cells | {"name": " ".join(words)}


def _students(found: list[dict[str, str]], notices: list[str]) -> Iterator[Entry]:
    counts_rows = len(found) > 1 and all(row.get("number") == str(k) for k, row in enumerate(found, 1))
    for cells in map(_with_name_alone, found):
        name = cells.get("name") or cells.get("email") or cells.get("login") or cells.get("note", "")
        kept = {
            kind: cells[kind]
            for kind in KEPT
            if cells.get(kind, "-").casefold() not in NOTHING and not (kind == "number" and counts_rows)
        }
        if not name:
            if number := kept.get("number"):
                raise InputError(f"The student with the number {quoted(number)} has no name.")
        elif why := _why_left_out(name, cells):
            notices.append(f"Left out {quoted(name)}: {why}.")
        else:
            yield _entry(_in_spoken_order(name), kept)


def _why_left_out(name: str, cells: dict[str, str]) -> str:
    role, status = cells.get("role", ""), cells.get("status", "")
    if "note" in cells or NOT_A_PERSON.fullmatch(name) or NOT_A_PERSON.fullmatch(cells.get("login", "")):
        return "not a student"
    if STAFF.search(role) and "student" not in role.casefold():
        return f"the role is {quoted(role)}"
    return f"the status is {quoted(status)}" if LEFT.search(status) else ""


def _in_spoken_order(name: str) -> str:
    """King, Martin, Jr. becomes Martin King Jr."""
    parts = [part.strip() for part in name.split(",") if part.strip()]
    names = [part for part in parts if not SUFFIX.fullmatch(part)]
    return " ".join([*names[1:], *names[:1], *filter(SUFFIX.fullmatch, parts)]) or name


def _entry(name: str, identifiers: dict[str, str]) -> Entry:
    if len(name) > limits.NAME_CHARACTERS:
        raise InputError(f"{quoted(name)} is over a name's limit of {limits.NAME_CHARACTERS} characters.")
    for text in identifiers.values():
        if len(text) > limits.IDENTIFIER_CHARACTERS:
            raise InputError(
                f"{quoted(text)} is over the limit of {limits.IDENTIFIER_CHARACTERS} characters."
            )
        if re.fullmatch(r"\d[.,]\d+E\+\d+", text, re.IGNORECASE):
            raise InputError(
                f"A spreadsheet has rounded {name}'s number to {text}. Use the file as exported."
            )
    return Entry(name, identifiers)


def _once_each(entries: Iterator[Entry], notices: list[str]) -> list[Entry]:
    """Rows that share an identifier are one student. Rows that share only a name are two."""
    kept, holders = [], dict[tuple[str, str], Entry]()
    for entry in entries:
        own = [(kind, text.casefold()) for kind, text in entry.identifiers.items() if kind in PERSONAL]
        if not (shared := next((each for each in own if each in holders), None)):
            kept.append(entry)
            holders |= dict.fromkeys(own, entry)
            continue
        other = holders[shared]
        differ = any(other.identifiers.get(kind, text).casefold() != text for kind, text in own)
        if differ or plain(other.name) != plain(entry.name):
            both = f"{quoted(other.name)} and {quoted(entry.name)}"
            raise InputError(f"{both} differ, but both have {quoted(shared[1])}. Correct one of them.")
        other.identifiers = entry.identifiers | other.identifiers
        notices.append(f"{quoted(entry.name)} is listed twice, and counts once.")
    return kept
