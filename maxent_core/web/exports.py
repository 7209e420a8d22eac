"""The question bank as a download: a plain form, and the route that answers it."""

from dataclasses import dataclass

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


def export_form() -> str:
    def menu(label: str, name: str, options: dict[str, str]) -> str:
        items = "".join(f'<option value="{value}">{text}</option>' for value, text in options.items())
        return f'<label>{label}<select class="ml-input" name="{name}">{items}</select></label>'

    def whole(label: str, name: str, low: int, high: int) -> str:
        box = f'type="number" name="{name}" min="{low}" max="{high}" value="{getattr(Export, name)}" required'
        return f'<label>{label}<input class="ml-input" {box}></label>'

    uses = "".join(f"<li><strong>{kind.label}.</strong> {kind.use}</li>" for kind in FORMATS.values())
    return (
        '<form class="ml-export ml-widget" action="lab-export">'
        + menu("Format", "format", {name: kind.label for name, kind in FORMATS.items()})
        + menu("Topic", "topic", TOPICS)
        + whole("Variants of each numeric question", "variants", 1, limits.EXPORT_VARIANTS)
        + whole("Seed (the same seed gives the same file)", "seed", 0, limits.QUIZ_SEED)
        + '<div><button class="ml-button ml-primary">Download the questions</button></div></form>'
        + "<p>A question that has fewer variants than you ask for gives all that can be found.</p>"
        + f"<ul>{uses}</ul>"
    )
