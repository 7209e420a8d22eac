"""The console's first page: what needs the teacher's attention."""

import secrets
from collections.abc import Sequence

from maxent_core.classes.homework import OWN, Homework, homeworks_of
from maxent_core.classes.homework_questions import source_of
from maxent_core.classes.homework_results import CommonMistake, common_mistakes, missed_skills
from maxent_core.classes.homework_work import DAY
from maxent_core.classes.lectures import lectures_of
from maxent_core.classes.progress import is_open_to_anyone, progress
from maxent_core.classes.students import Student, students_of
from maxent_core.lti.standing import standing_of
from maxent_core.questions.question import Json
from maxent_core.quiz.bank import bank
from maxent_core.syllabus.catalogue import demos_of
from maxent_core.syllabus.outline import LESSONS
from maxent_core.syllabus.skills import skills_by_question, step_link
from maxent_core.web.classroom.actions import Call, Role, action
from maxent_core.web.classroom.homework_results import described_mistake
from maxent_core.web.classroom.homework_teacher import OneHomework, named_homework

DUE_SHOWN, RECENT = 3, 2  # homeworks
STILL_NEXT = 2 * 3600  # seconds after its start, for which a lecture is the one to present


@action(Role.STAFF, shows="console/week.html")
def console_week(call: Call) -> Json:
    everyone, now = students_of(call.db, call.taught), call.now
    homeworks, lectures = homeworks_of(call.db, call.taught), lectures_of(call.db, call.taught)
    opened = [each for each in homeworks if each.is_open(now)]
    running = [each for each in opened if each.due is None or now < each.due + each.late_days * DAY]
    running.sort(key=lambda each: (each.due is None, each.due))
    to_come = [each for each in homeworks if not each.draft and not each.is_open(now)]
    return {
        "students": len(everyone),
        "homeworks": len(homeworks),
        "lectures": len(lectures),
        "more": len(running[DUE_SHOWN:]),
        "missed": _most_missed(call, opened, everyone),
        "_lms": standing_of(call.db, call.taught, now),
        "_due": [progress(call.db, each, everyone) for each in running[:DUE_SHOWN]],
        "_opening": min(to_come, key=lambda each: each.opens or 0, default=None),
        "_lecture": next((each for each in lectures if each.day and now < each.day + STILL_NEXT), None),
    }


@action(Role.STAFF, shows="console/not-started.html")
def week_not_started(call: Call, message: OneHomework) -> Json:
    work = named_homework(call, message.homework)
    return {"_students": progress(call.db, work, students_of(call.db, call.taught)).not_started}


def _most_missed(call: Call, opened: Sequence[Homework], everyone: Sequence[Student]) -> Json | None:
    """The skill with most wrong first attempts in the latest homeworks, and the commonest mistake in it.

    A teacher's own question belongs to no skill, so its commonest mistake is taken if more students made it.
    """
    recent = sorted(opened, key=lambda each: each.opens or each.created)[-RECENT:]
    mistakes = common_mistakes(call.db, recent)
    missed = next(iter(missed_skills(call.db, recent)), None)
    mistake = next((each for each in mistakes if each.asked.startswith(OWN)), None)
    if mistake and (not missed or mistake.students > missed.missed):
        asked = mistake.asked
        title = source_of(call.db, call.taught, asked).title
        about: Json = {"title": f"Yours, in “{mistake.homework.title}”: {title}", "skill": None}
    elif missed:
        skill = missed.skill
        mistake = next((each for each in mistakes if skills_by_question().get(each.asked) == skill), None)
        asked = mistake.asked if mistake else missed.question
        counts = {"missed": missed.missed, "answered": missed.answered, "link": step_link(skill)}
        about = {"title": skill.can, "skill": counts}
    else:
        return None
    template = source_of(call.db, call.taught, asked).template
    setting = (work for work in opened if asked in work.questions)
    is_open = any(is_open_to_anyone(call.db, work, everyone, call.now) for work in setting)
    return {
        **about,
        **_for_the_projector(asked, mistake),
        "mistake": mistake and described_mistake(call, mistake),
        "is_open": is_open,
        "gives_away": is_open and bool(template and template.written),
    }


def _for_the_projector(asked: str, mistake: CommonMistake | None) -> Json:
    """The question with new numbers, and the interactive that lies under it."""
    seed, lesson = secrets.randbelow(10**6), bank()[asked][0] if asked in bank() else LESSONS[0]
    source = {"quiz": asked, "seed": seed}
    if mistake and asked.startswith(OWN):
        source = {"own": asked.removeprefix(OWN), "part": mistake.part, "numbers": str(seed)}
    demo = demos_of(lesson)[0].name
    projector = f"./{lesson.address}?present={demo}&veil=on"
    return {"source": source, "projector": projector, "demo": demo, "unrelated": asked not in bank()}
