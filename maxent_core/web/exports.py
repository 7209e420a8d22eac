"""The question bank as a download: a plain form, and the route that answers it."""

from dataclasses import dataclass

from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from maxent_core import limits
from maxent_core.kit.demo.link import choice, integer, read_link
from maxent_core.quiz.export import FORMATS
from maxent_core.quiz.export.paper import set_paper
from maxent_core.quiz.sitting import TOPICS
from maxent_core.web.api.message import Refusal
from maxent_core.web.jobs import workers
from maxent_core.web.jobs.worker import Job
from maxent_core.web.templating import render
from maxent_core.web.waiting import result_of

VARIANT_SECONDS = 0.02  # roughly, to write one variant of each of a lesson's numeric questions


@dataclass(frozen=True)
class Export:
    format: str = choice("moodle-xml", FORMATS)
    topic: str = choice("all", TOPICS)
    variants: int = integer(3, 1, limits.EXPORT_VARIANTS)
    seed: int = integer(1, 0, limits.QUIZ_SEED)

    def write(self) -> bytes:
        paper = set_paper(self.variants, self.seed, None if self.topic == "all" else self.topic)
        return FORMATS[self.format].write(paper)


async def download(request: Request) -> Response:
    values, refused = read_link(Export, request.query_params)
    if refused:
        return PlainTextResponse("\n".join(f"{name}: {why}" for name, why in refused.items()), 400)
    asked = Export(**values)
    kind = FORMATS[asked.format]
    lessons = len(TOPICS) - 1 if asked.topic == "all" else 1
    try:
        job = workers.EXPORTS.submit(Job(asked.write, VARIANT_SECONDS * asked.variants * lessons))
        file = await result_of(job, request)
    except Refusal as refusal:
        return PlainTextResponse(str(refusal), refusal.status)
    saved_as = f'attachment; filename="maxent-lab-{asked.topic}-{asked.seed}.{kind.suffix}"'
    return Response(file, headers={"Content-Disposition": saved_as}, media_type=kind.mime)


def export_form() -> Markup:
    return render("export.html", formats=FORMATS, topics=TOPICS, default=Export())
