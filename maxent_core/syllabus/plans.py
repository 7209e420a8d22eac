"""Two lectures, each a list of demonstrations with a question for the room."""

from importlib.resources import files
from urllib.parse import parse_qsl

from msgspec import Struct, structs

from maxent_core.questions.formats import AnyQuestion, read_yaml
from maxent_core.syllabus.outline import LESSONS, entry


class Slide(Struct, frozen=True):
    minutes: int
    lesson: str
    demo: str
    query: str  # the state to open in
    poll: AnyQuestion  # for the room, in plain text; phones can answer it too
    wrong: str  # the answer to expect
    then: str  # what to do and say once the answer is revealed

    @property
    def ask(self) -> str:
        return self.poll.prompt

    @property
    def state(self) -> dict[str, str]:
        return dict(parse_qsl(self.query))


class Lecture(Struct, frozen=True):
    number: int
    title: str
    slides: tuple[Slide, ...]
    closing_minutes: int
    closing: str  # Markdown

    def link(self, number: int) -> str:
        """Presents slide `number`, counting from 1, with its answer hidden."""
        slide = self.slides[number - 1]
        display = f"present={slide.demo}&veil=on&lecture={self.number}&slide={number}"
        return f"./{entry(slide.lesson).address}?{'&'.join(filter(None, [slide.query, display]))}"


def _taught(lecture: Lecture) -> Lecture:
    """With only the slides whose lessons are in the outline."""
    slugs = {page.slug for page in LESSONS}
    return structs.replace(lecture, slides=tuple(slide for slide in lecture.slides if slide.lesson in slugs))


_PLANS = files("maxent_core.syllabus").joinpath("lectures.yaml").read_text("utf-8")
LECTURES = tuple(map(_taught, read_yaml(_PLANS, "lectures.yaml", list[Lecture])))
