"""Rosters as people have them, and the links that are made from one."""

import csv
import io
import re
import secrets
from base64 import b64encode

import pytest

from maxent_core import cli, limits
from maxent_core.classes import store
from maxent_core.errors import InputError
from maxent_core.inputs.roster import is_match, read_roster
from tests.classes.conftest import Caller, Room
from tests.classes.test_homework import enrol

MOODLE = """First name,Last name,ID number,Institution,Department,Email address
Zoë,Müller,00123,,,zoe@example.edu
Ann,Lee,00456,,,ann@example.edu
"""
CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Essay (17)
,,,,,Manual Posting
    Points Possible,,,,,10.00
"Müller, Zoë",71,00123,zm1,Tuesday,
"Lee, Ann",72,00456,al2,Friday,9
"Student, Test",99,,f3a9c1,Friday,
"""
BLACKBOARD = """"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Last Access"\t"Availability"
"Müller"\t"Zoë"\t"zm1"\t"00123"\t""\t"Yes"
"Lee"\t"Ann"\t"al2"\t"00456"\t""\t"Yes"
"Ray"\t"Bo"\t"br_previewuser"\t""\t""\t"Yes"
"""
REGISTRAR = """Information theory, spring;;;

Name;Vorname;Matrikelnummer;Status
Müller;Zoë;="00123";Enrolled
Ray;Bo;00789;Dropped
Lee;Ann;00456;Enrolled
Total: 3;;;
"""
NAMES = ["Zoë Müller", "Ann Lee"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("text", "more"),
    [
        (MOODLE, {"email": "zoe@example.edu"}),
        (CANVAS, {"canvas": "71", "login": "zm1", "section": "Tuesday"}),
        (CANVAS.replace(",71,", ",71.0,"), {"canvas": "71", "login": "zm1", "section": "Tuesday"}),
        (BLACKBOARD, {"login": "zm1"}),
        (REGISTRAR, {}),
    ],
    ids=["moodle", "canvas", "resaved", "blackboard", "registrar"],
)
def test_an_export_gives_its_students_and_their_identifiers(text, more, encoding):
    entries = read_roster(text.replace("\n", "\r\n").encode(encoding)).entries
    assert [each.name for each in entries] == NAMES
    assert entries[0].identifiers == {"number": "00123"} | more


@pytest.mark.parametrize(
    "text",
    [
        "Zoë Müller\n\n Ann  Lee \n",
        "Name\nMüller, Zoë\nLee, Ann",
        "Müller, Zoë\nAnn Lee",
        "Müller, Zoë\nLee, Ann\nStudent, Test",
        "1. Zoë Müller\n2. Ann Lee",
        "Zoë\tMüller\nAnn\tLee",
        "Zoë Müller 00123\nAnn Lee 00456",
        "Zoë Müller <z@example.edu>\nAnn Lee",
        '"Müller, Zoë" <z@example.edu>; Lee, Ann <a@example.edu>',
        "Zoë Müller, z@example.edu\nAnn Lee, a@example.edu",
        "Zoë Müller z@example.edu\nAnn Lee (a@example.edu)",
        "Name,Email\nZoë Müller <z@example.edu>,\nAnn Lee,a@example.edu",
    ],
)
def test_a_typed_list_gives_its_names(text):
    entries = read_roster(text).entries
    assert [each.name for each in entries] == NAMES
    assert entries[0].identifiers.get("email") == ("z@example.edu" if "@" in text else None)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("Name,Email", "lists nobody"),
        ("Ann Lee, Bo Ray, Cy Fox", "Which part"),
        ("Name,ID\nAnn Lee,1.23457E+11", "rounded"),
        ("Name,Email\nAnn Lee,a@example.edu\nBo Ray,A@example.edu", "both have"),
        ("Name,Email\nLee,Ann,a@example.edu", "more cells"),
        ("Who,Student ID\nAnn Lee,7", "holds names"),
        ("Who,Email\nAnn Lee,a@example.edu", "holds names"),
        ("x" * 81, "80 characters"),
    ],
)
def test_a_roster_in_doubt_is_refused_with_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_roster(text)


def upload(room, text, **fields):
    checked = room.teacher("roster-check", file={"name": "r.csv", "data": b64encode(text.encode()).decode()})
    room.teacher("roster-save", entries=checked["entries"], **fields)
    return checked["html"]


def listed(room):
    return room.teacher("homework-students")["students"]


def sheet(room, **fields):
    fields = {"token": secrets.token_hex(20), "site": "http://127.0.0.1/", "format": "csv"} | fields
    response = room.teacher.post("links-sheet", **fields)
    assert response.status_code == 200, response.text
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))


def holder(client, row):
    key, secret = re.search(r"homework/(\w+)#me=(\w+)", row["Link"]).groups()
    return Caller(client, **{"class": key, "device": secret})


def test_uploading_again_from_anywhere_doubles_nobody_and_keeps_a_renaming(client, database):
    room = Room(client)
    assert "2 new, 0 already here" in upload(room, MOODLE)
    ann = listed(room)[0]
    room.teacher("student-rename", student=ann["id"], name="Annie Lee", version=ann["version"])
    for text in MOODLE.replace(",00", ","), CANVAS, BLACKBOARD, REGISTRAR, "Ann Lee\nZoë Müller":
        assert "0 new, 2 already here" in upload(room, text)
    assert [(each["name"], each["identifiers"]["number"]) for each in listed(room)] == [
        ("Annie Lee", "00456"),
        ("Zoë Müller", "00123"),
    ]
    assert (
        "Annie Lee"
        in room.teacher("student-rename", student=ann["id"], name="A", version=ann["version"])["html"]
    )
    assert "1 new, 0 already here, 2 not on this list" in upload(room, "Bo Ray")


def test_an_old_encoding_is_named_and_can_be_chosen(room):
    file = {"name": "r.csv", "data": b64encode(MOODLE.encode("cp1252")).decode()}
    assert "If accents look wrong" in room.teacher("roster-check", file=file)["html"]
    assert [
        each["name"] for each in room.teacher("roster-check", file=file, encoding="cp1252")["entries"]
    ] == NAMES


def test_namesakes_stay_two(room):
    with_emails = "Ann Lee <a@example.edu>\nAnn Lee <b@example.edu>"
    for text in ["Ann Lee\nAnn Lee"] * 2 + [with_emails] * 2 + ["Ann Lee\nAnn Lee"]:
        upload(room, text)
        assert len(listed(room)) == 2
    assert {each["identifiers"]["email"] for each in listed(room)} == {"a@example.edu", "b@example.edu"}


def test_only_the_teacher_can_say_which_namesake_signed_up(room):
    id, text = (
        enrol(room, "Ann Lee")("homework-mine")["id"],
        "Ann Lee <a@example.edu>\nAnn Lee <b@example.edu>",
    )
    entries = room.teacher("roster-check", pasted=text)["entries"]
    assert room.teacher.post("roster-save", entries=entries, same=[f"0 {id}", f"1 {id}"]).status_code == 422
    assert "may be here already" in upload(room, text, same=[f"1 {id}"])
    emails = {each["id"]: each["identifiers"]["email"] for each in listed(room)}
    assert (len(emails), emails[id]) == (2, "b@example.edu")


def test_a_roster_shuts_sign_ups_and_keeps_to_the_limit(room, monkeypatch):
    upload(room, MOODLE)
    assert room.student().post("homework-sign-up", name="Ann Lee").status_code == 422
    assert room.teacher.post("homework-close-sign-ups", closed=False).status_code == 422
    monkeypatch.setattr(limits, "CLASS_SIZE", 2)
    assert "3 students" in room.teacher.post("roster-save", entries=[{"name": "Bo"}]).text


def test_a_new_sheet_withdraws_only_what_it_is_told_to(client, database):
    room, token = Room(client), secrets.token_hex(20)
    upload(room, MOODLE)
    first = sheet(room, token=token, who="unlinked", withdraw="all")
    assert sheet(room, token=token, who="unlinked", withdraw="all") == first  # a retry

    def working(rows):
        return [holder(client, row)("homework-mine")["name"] for row in rows]

    holder(client, first[0])("link-opened")
    second = sheet(room)
    assert working(first + second) == ["Ann Lee", "Zoë Müller"] * 2
    third = sheet(room, withdraw="unopened")
    assert working(first + second + third) == ["Ann Lee", None, None, None, "Ann Lee", "Zoë Müller"]
    one = room.teacher("link-reissue", student=first[0]["ID"], token=secrets.token_hex(20), withdraw="all")
    reissued = {"Link": f"{one['page']}#{one['hash']}"}
    assert working([first[0], *third, reissued]) == [None, None, "Zoë Müller", "Ann Lee"]


def test_names_stay_text_and_links_are_not_stored(room, tmp_path):
    html = upload(room, "=1+1\n<img src=x>")
    rows = sheet(room)
    slips = room.teacher.post("links-sheet", token="t" * 32, site="http://127.0.0.1/").text
    assert [row["Name"] for row in rows] == ["<img src=x>", "'=1+1"]
    assert "<img src=x>" not in html + slips + room.teacher("homework-students")["html"]
    assert slips.count("data:image/svg+xml") == 2
    assert rows[0]["Link"].partition("#me=")[2].encode() not in (tmp_path / "classes.sqlite").read_bytes()


def test_an_assistant_sees_the_class_until_withdrawn(client, room):
    upload(room, MOODLE)
    added = [room.teacher("assistant-add", name="Bo", token="t" * 32) for _ in range(2)]
    assert "already" in room.teacher.post("assistant-add", name="Bo", token="u" * 32).text
    assistant = Caller(client, secret=added[0]["hash"].removeprefix("class="))
    assert "Remove" not in assistant("homework-students")["html"]
    assert assistant.post("homework-remove-students").status_code == 403
    (bo,) = room.teacher("assistants-list")["assistants"]
    Room(client).teacher("assistant-withdraw", assistant=bo["id"])
    assert assistant("about")["teaches"] is False
    room.teacher("assistant-withdraw", assistant=bo["id"])
    assert assistant.post("about").status_code == 403


def test_the_command_lists_classes_and_replaces_a_teachers_link(client, room, capsys, tmp_path):
    cli.main(["classes"])
    assert capsys.readouterr().out == f"{room.code}\tA class\n"
    cli.main(["classes", "--database", store.database_url().database, "--new-link", room.code.lower()])
    assert (
        Caller(client, secret=capsys.readouterr().out.partition("#class=")[2])("about")["code"] == room.code
    )
    assert room.teacher.post("about").status_code == 403
    with pytest.raises(SystemExit, match="No class has the code"):
        cli.main(["classes", "--new-link", "NOSUCH"])
    with pytest.raises(SystemExit, match="no classes at"):
        cli.main(["--database", str(tmp_path / "mistyped"), "classes"])
    assert not (tmp_path / "mistyped").exists()


@pytest.mark.parametrize(
    ("typed", "found"),
    [("adams, jose", True), ("JOSÉ@X.ORG", True), ("", True), ("a.j@x.org", False), ("🙂", False)],
)
def test_a_search_ignores_case_accents_and_order(typed, found):
    assert is_match(typed, ["José Adams", None, "jose@x.org"]) == found
