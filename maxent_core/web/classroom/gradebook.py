"""The console's gradebook: a page of it, its rules, and the whole as CSV."""

from collections.abc import Iterator, Sequence
from math import ceil

from msgspec import Struct

from maxent_core import limits
from maxent_core.classes import gradebook, records
from maxent_core.classes.gradebook import Row, Standing, identifiers_of, term_homeworks, term_rows
from maxent_core.classes.homework import Homework
from maxent_core.classes.homework_work import tidy
from maxent_core.classes.records import Class
from maxent_core.classes.store import transaction
from maxent_core.classes.students import students_of
from maxent_core.errors import InputError
from maxent_core.inputs.roster import is_match
from maxent_core.kit.tables.spreadsheet import csv_text
from maxent_core.questions.question import Json
from maxent_core.web.classroom.actions import Call, Role, action
from maxent_core.web.classroom.download import Download
from maxent_core.web.classroom.editing import clash
from maxent_core.web.classroom.messages import Id

PAGE = 50  # students
CSV_PIECE = 10  # students, for whose rows a vote may wait
IDENTIFIERS = {
    "email": "Email",
    "number": "Student number",
    "login": "Login",
    "canvas": "Canvas ID",
    "section": "Section",
}
LEFT_OUT = {"Dropped": Standing.DROPPED, "Still open": Standing.OPEN}


class Looking(Struct):
    find: Id = ""
    page: Id = "1"


class Rules(Struct):
    version: int
    drop: int
    weights: dict[Id, float] = {}


@action(Role.STAFF, shows="console/gradebook.html")
def console_gradebook(call: Call, message: Looking) -> Json:
    everyone, known = students_of(call.db, call.taught), identifiers_of(call.db, call.taught)
    found = [
        each
        for each in everyone
        if not message.find
        or is_match(message.find, [each.name, each.id, *map(known.get(each.id, {}).get, IDENTIFIERS)])
    ]
    pages = max(ceil(len(found) / PAGE), 1)
    page = min(max(int(message.page), 1), pages) if message.page.isdecimal() else 1
    term = term_homeworks(call.db, call.taught)
    rows = term_rows(call.db, call.taught, term, found[(page - 1) * PAGE : page * PAGE], call.now)
    counts = {"students": len(everyone), "found": len(found), "page": page, "pages": pages}
    return counts | {"_term": term, "_rows": rows, "_tidy": tidy}


@action(Role.TEACHER, writes=True)
def gradebook_rules(call: Call, message: Rules) -> Json:
    if not 0 <= message.drop < limits.HOMEWORKS:
        raise InputError(f"Drop from 0 to {limits.HOMEWORKS - 1} homeworks.")
    if not all(weight == 0 or 0.001 <= weight <= limits.WEIGHT for weight in message.weights.values()):
        raise InputError(f"A weight is 0, or a number from 0.001 to {limits.WEIGHT:,}.")
    taught = records.locked(call.db, call.taught)
    term = [each for each in term_homeworks(call.db, taught) if each.id in message.weights]

    def described(drop: int, weights: dict[str, float]) -> Json:
        return {"Dropped": drop} | {f"{k}. {each.title}": weights[each.id] for k, each in enumerate(term, 1)}

    theirs = described(taught.drop_lowest, {each.id: each.weight for each in term})
    mine = described(message.drop, message.weights)
    if reply := clash("gradebook-rules", message.version, taught.version, theirs, mine):
        return reply
    gradebook.set_weights(call.db, taught, {each.id: message.weights[each.id] for each in term})
    records.change(call.db, taught, drop_lowest=message.drop)
    return {"said": "The term's marks now follow these rules."}


@action(Role.STAFF)
def gradebook_csv(call: Call) -> Download:
    return Download(_csv_pieces(call.taught, call.now), "text/csv")


def _csv_pieces(taught: Class, now: int) -> Iterator[bytes]:
    """A piece at a time, with nothing held in between, so that votes go on."""
    with transaction() as db:
        term, everyone, known = (
            term_homeworks(db, taught),
            students_of(db, taught),
            identifiers_of(db, taught),
        )
    used = [name for name in IDENTIFIERS if any(each.get(name) for each in known.values())]
    header = ["Name" if all(each.listed for each in everyone) else "Name (not verified)", "Student ID"]
    header += [*map(IDENTIFIERS.__getitem__, used), "Term (%)"]
    header += [f"{each.title} (out of {tidy(each.out_of)}, weight {each.weight:g})" for each in term]
    yield csv_text([[*header, *LEFT_OUT]]).encode("utf-8-sig")  # the mark tells Excel that it is UTF-8
    for first in range(0, len(everyone), CSV_PIECE):
        with transaction() as db:
            rows = term_rows(db, taught, term, everyone[first : first + CSV_PIECE], now)
        yield csv_text(
            [
                row.student.name,
                row.student.id,
                *map(known.get(row.student.id, {}).get, used),
                *_marks(row, term),
            ]
            for row in rows
        ).encode()


def _marks(row: Row, term: Sequence[Homework]) -> Iterator[object]:
    yield None if row.percent is None else tidy(row.percent)
    for score, standing in row.cells:
        yield "excused" if standing is Standing.EXCUSED else score if score is None else tidy(score)
    for wanted in LEFT_OUT.values():
        yield "; ".join(
            work.title for work, cell in zip(term, row.cells, strict=True) if cell.standing is wanted
        )
