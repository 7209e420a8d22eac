"""The console's Students tab: the list, the roster, and one student's page."""

from typing import Annotated

from msgspec import Meta, Struct

from maxent_core import limits
from maxent_core.classes import merging, records, roster, students
from maxent_core.classes.schema import students as students_table
from maxent_core.classes.students import Member
from maxent_core.errors import InputError
from maxent_core.inputs.roster import Entry, is_match, read_roster
from maxent_core.kit.numerals import counted
from maxent_core.questions.question import Json
from maxent_core.web.classroom.actions import Call, Role, action
from maxent_core.web.classroom.editing import clash
from maxent_core.web.classroom.lms_grades import enrolment, roster_state
from maxent_core.web.classroom.messages import File, Id, Name, tidied

ROSTER_MESSAGE_BYTES = 3 * limits.ROSTER_BYTES  # the file in base 64, and what was read from it


class Search(Struct):
    find: Name = ""
    students: Annotated[list[Id], Meta(max_length=limits.CLASS_SIZE)] = []  # are ticked, and so stay in view


class Upload(Struct):
    pasted: str = ""
    file: File | None = None
    encoding: Id | None = None


class Checked(Struct):
    """What is saved is what was shown, whatever has been typed since."""

    entries: Annotated[list[Entry], Meta(min_length=1, max_length=limits.CLASS_SIZE)]
    same: list[Annotated[str, Meta(pattern=r"\A[0-9]{1,4} \S{1,8}\Z")]] = []  # an entry's place, and an id


class Ticked(Struct):
    students: Annotated[list[Id], Meta(max_length=limits.CLASS_SIZE)] = []


class SignUps(Struct):
    closed: bool


class OneStudent(Struct):
    student: Id


class Renaming(OneStudent):
    name: Name
    version: int


class Merge(Struct):
    students: tuple[Id, Id]
    keep: Id
    counts: merging.Rule = "first"


@action(Role.STAFF, shows="console/students.html")
def console_students(call: Call) -> Json:
    return {"_students": students.members(call.db, call.taught), "_lms": roster_state(call)}


@action(Role.STAFF, shows="roster.html")
def homework_students(call: Call, message: Search) -> Json:
    def is_found(student: Member) -> bool:
        if not message.find or student.id in message.students:
            return True
        return is_match(message.find, [student.id, student.name, *student.identifiers.values()])

    found = [each._asdict() for each in students.members(call.db, call.taught) if is_found(each)]
    return {"students": found, "_enrolled": enrolment(call)}


@action(Role.STAFF, shows="console/students-one.html")
def console_students_one(call: Call, message: OneStudent) -> Json:
    student = students.member(call.db, call.taught, message.student)
    return {"_student": student, "_merges": merging.merges_into(call.db, call.taught, student.id)}


@action(Role.TEACHER, shows="roster-check.html", most_bytes=ROSTER_MESSAGE_BYTES)
def roster_check(call: Call, message: Upload) -> Json:
    if message.file and message.pasted.strip():
        raise InputError(
            "There is both a file and a pasted list. Clear the list, or reload to drop the file."
        )
    source = message.file.data if message.file else message.pasted
    if len(source) > limits.ROSTER_BYTES:
        raise InputError(
            f"A roster may have {limits.ROSTER_BYTES // 2**20} MB. Leave out the columns of marks."
        )
    read, present = read_roster(source, message.encoding), students.members(call.db, call.taught)
    found = roster.compare(read.entries, present)
    roster.check_room(max(len(read.entries), len(present) + sum(not alike for alike in found.new.values())))
    return {
        "entries": [{"name": each.name, "identifiers": each.identifiers} for each in read.entries],
        "_read": read,
        "_found": found,
        "_names": {k: roster.name_after(read.entries[k], each) for k, each in found.matched.items()},
    }


@action(Role.TEACHER, writes=True, most_bytes=ROSTER_MESSAGE_BYTES)
def roster_save(call: Call, message: Checked) -> Json:
    same = {(int(place), id) for place, id in map(str.split, message.same)}
    added = roster.save(call.db, call.taught, message.entries, same, call.now)
    return {"said": f"The roster is saved, with {counted(added, 'new student')}."}


@action(Role.TEACHER, writes=True)
def student_rename(call: Call, message: Renaming) -> Json:
    records.count_alone(call.db, call.taught, students_table)
    student = students.member(call.db, call.taught, message.student)
    if not (name := tidied(message.name)):
        raise InputError("Give a name.")
    if reply := clash(
        "student-rename", message.version, student.version, {"Name": student.name}, {"Name": name}
    ):
        return reply
    students.update_student(call.db, call.taught, student.id, name=name)
    return {"said": f"The name is now {name}."}


@action(Role.TEACHER, shows="merge.html")
def students_confirm_merge(call: Call, message: Ticked) -> Json:
    pair = students.members(call.db, call.taught, message.students)
    if len(pair) != 2:
        raise InputError("Tick the two who are one student.")
    pair.sort(key=lambda student: not student.listed)
    return {
        "_pair": pair,
        "twice": merging.count_answered_twice(call.db, call.taught, pair[0].id, pair[1].id),
    }


@action(Role.TEACHER, writes=True)
def students_merge(call: Call, message: Merge) -> Json:
    if len(others := set(message.students) - {message.keep}) != 1 or message.keep not in message.students:
        raise InputError("Choose which of the two to keep.")
    merging.merge(call.db, call.taught, message.keep, others.pop(), message.counts, call.staff, call.now)
    return {"said": "They are now one student, and both links work."}


@action(Role.TEACHER, shows="removal.html")
def homework_confirm_removal(call: Call, message: Ticked) -> Json:
    """They may have answered since the list was drawn, so their answers are counted anew."""
    if not (ticked := students.members(call.db, call.taught, message.students)):
        raise InputError(
            "They have been removed." if message.students else "Tick the students to remove first."
        )
    return {"_students": ticked, "answers": students.count_answers(call.db, call.taught, message.students)}


@action(Role.TEACHER, writes=True)
def homework_remove_students(call: Call, message: Ticked) -> None:
    students.remove_students(call.db, call.taught, message.students)


@action(Role.TEACHER, writes=True)
def homework_close_sign_ups(call: Call, message: SignUps) -> None:
    if not message.closed and any(each.listed for each in students.students_of(call.db, call.taught)):
        raise InputError("This class has a roster, so nobody can sign up. Add a latecomer to it instead.")
    records.close_sign_ups(call.db, call.taught, message.closed)
