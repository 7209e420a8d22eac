"""Where a learner stands: the lessons that are done, where to go on, and each route's account of them.

The reply sets the cookie of quiz/summary.py. The server keeps nothing.
"""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from maxent_core import limits
from maxent_core.quiz.mastery import Mastery, mastery
from maxent_core.quiz.resume import counted_answers
from maxent_core.quiz.summary import Place, recovered, summary
from maxent_core.syllabus.outline import LESSONS, Entry, entry
from maxent_core.syllabus.routes import ROUTES, Route, Stop, route_through
from maxent_core.syllabus.skills import aims_of, step_link
from maxent_core.web.api.frames import to_json
from maxent_core.web.api.message import Message, read_message
from maxent_core.web.api.quiz_question import attempts_in
from maxent_core.web.templating import render
from maxent_core.web.waiting import read_body

COOKIE, COOKIE_DAYS = "maxent-lab", 400  # browsers keep none for longer
SLUGS = {lesson.slug for lesson in LESSONS}


class Link(NamedTuple):
    href: str
    title: str
    about: str = ""


def onward_from(lesson: Entry, chosen: str) -> Link:
    """The next stop on the learner's route, or its finish."""
    route = route_through(lesson, chosen)
    later = route.stops[[stop.lesson for stop in route.stops].index(lesson.slug) + 1 :]
    return (
        Link(start_of(later[0]), f"Next: {later[0].page.title}", later[0].page.question)
        if later
        else _finish(route)
    )


def start_of(stop: Stop) -> str:
    return f"./{stop.page.address}" + ("" if stop.page.address else "#step-1")


def _finish(route: Route) -> Link:
    return Link(
        f"./learn#route-{route.id}", f"The finish of “{route.title}”", "What have you shown, and what next?"
    )


@dataclass(frozen=True)
class Standing:
    chosen: str
    place: Place
    known: Mapping[str, Mastery]

    def is_done(self, stop: Stop) -> bool:
        return bool(stop.wanted) and all(self.known[skill.id].is_shown for skill in stop.wanted)

    def next_on(self, route: Route) -> Stop | None:
        return next((stop for stop in route.stops if not self.is_done(stop)), None)

    @property
    def done(self) -> list[str]:
        """The lessons that are done, as far as the learner's route takes them."""
        stops = (route_through(lesson, self.chosen).stop_at(lesson) for lesson in LESSONS)
        return [stop.page.address for stop in stops if stop and self.is_done(stop)]

    @property
    def onward(self) -> Link | None:
        """To the step last read, unless its lesson has been finished since."""
        if not self.place.lesson:
            return None
        lesson = entry(self.place.lesson)
        route = route_through(lesson, self.chosen)
        stop = route.stop_at(lesson) or Stop(lesson.slug)
        if not (
            self.is_done(stop) and any((self.known[s.id].shown_at or 0) >= self.place.at for s in stop.wanted)
        ):
            return Link(
                f"./{lesson.address}#step-{self.place.step}", f"{lesson.title}, step {self.place.step}"
            )
        after = self.next_on(route)
        return Link(start_of(after), after.page.title) if after else _finish(route)


async def respond(request: Request) -> Response:
    message = read_message(await read_body(request, limits.MESSAGE_BYTES + limits.PROGRESS_BYTES))
    if message.name == "recover":
        return _json(recovered(request.cookies.get(COOKIE, ""), int(time.time())))
    standing = await run_in_threadpool(_standing, message)
    response = _json(await run_in_threadpool(_account, standing, message.name))
    if standing.place.lesson or standing.chosen or any(each.is_shown for each in standing.known.values()):
        written, secure = (
            summary(standing.chosen, standing.place, standing.known),
            request.url.scheme == "https",
        )
        response.set_cookie(COOKIE, written, COOKIE_DAYS * 86_400, path=request["site"].root, secure=secure)
    return response


def _json(reply: object) -> Response:
    return Response(to_json(reply), headers={"Cache-Control": "no-store"}, media_type="application/json")


def _standing(message: Message) -> Standing:
    route, lesson, step, at = (message.query.get(name, "") for name in ("route", "lesson", "step", "at"))
    placed = lesson in SLUGS and all(text.isascii() and text.isdecimal() for text in (step, at))
    place = Place(lesson, int(step[:2]), int(at[:10])) if placed else Place()
    return Standing(route if route in ROUTES else "", place, mastery(counted_answers(attempts_in(message))))


def _account(standing: Standing, part: str) -> dict[str, object]:
    """`part` is the HTML that the page wants besides: "routes", "skills" or none."""
    account: dict[str, object] = {
        "done": standing.done,
        "onward": standing.onward and standing.onward._asdict(),
    }
    if part == "routes":
        account["html"] = str(
            render("routes.html", routes=ROUTES, standing=standing, start_of=start_of, step_link=step_link)
        )
    if part == "skills":
        shown = {
            each.slug: [standing.known[skill.id].is_shown for skill in aims_of(each).skills]
            for each in LESSONS
        }
        account["skills"] = {slug: f"{sum(marks)} of {len(marks)}" for slug, marks in shown.items()}
    return account
