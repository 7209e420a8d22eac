"""What a page says, part by part. A page's script fills this in, through `ui.lesson.Lesson`."""

import re
from collections.abc import Callable, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

from markupsafe import Markup

from maxent_core.kit import Demo
from maxent_core.kit.demo.story import Step
from maxent_core.kit.units import Unit, Words, worded
from maxent_core.syllabus.outline import Entry

_PACKAGE = Path(__file__).resolve().parents[1]
# The folder that holds app.py and pages/: inside the package in a wheel, beside it in a checkout.
SITE = _PACKAGE / "site" if (_PACKAGE / "site" / "app.py").is_file() else _PACKAGE.parent
WORDS_A_MINUTE, MINUTES_TO_DO, MINUTES_TO_ANSWER = 150, 1, 2


@dataclass
class Part:
    """The story, Explore, the takeaways, or a card under "Going further"."""

    anchor: str = ""
    title: str = ""
    asks: str = ""  # the question that a card answers
    words: list[Words] = field(default_factory=list)  # its prose, outside any story
    stories: dict[str, Sequence[Step]] = field(
        default_factory=dict
    )  # by what their steps' anchors start with
    demos: list[type[Demo]] = field(default_factory=list)
    questions: Sequence[str] = ()
    blocks: list[Markup] = field(default_factory=list)

    @property
    def steps(self) -> list[Step]:
        return [step for story in self.stories.values() for step in story]

    @property
    def text(self) -> str:
        """All of its Markdown, in bits."""
        said = [*(words for step in self.steps for words in (step.title, step.words)), *self.words]
        return "\n\n".join(worded(words, Unit.BITS) for words in said)

    @cached_property
    def minutes(self) -> float:
        """Reading it; working each step that has a control, each interactive and each task; and answering."""
        steps = [step for step in self.steps if step.controls]
        to_do = len(steps) + len(self.demos) + sum(len(kind().tasks()) for kind in self.demos)
        reading = len(re.findall(r"\$+[^$]+\$+|\S+", self.text)) / WORDS_A_MINUTE
        return reading + MINUTES_TO_DO * to_do + MINUTES_TO_ANSWER * len(self.questions)


@dataclass
class Page:
    opening: Part = field(default_factory=Part)  # a lesson's story, or the whole of any other page
    explore: Part = field(default_factory=lambda: Part("explore", "Explore"))
    takeaways: Part = field(default_factory=lambda: Part("takeaways", "Takeaways"))
    after: Part = field(default_factory=Part)  # whatever the page says after its practice
    further: Part = field(default_factory=lambda: Part("going-further", "Going further"))
    cards: list[Part] = field(default_factory=list)

    @property
    def core(self) -> list[Part]:
        """What a first reading takes in."""
        return [self.opening, self.explore, self.takeaways]


BEING_WRITTEN: ContextVar[Page] = ContextVar("page")


def written_by(script: Callable[[], object]) -> Page:
    page = Page()
    token = BEING_WRITTEN.set(page)
    script()
    BEING_WRITTEN.reset(token)
    return page


def source_of(entry: Entry) -> Path:
    return SITE / "pages" / f"{entry.module}.py"


@cache
def page_of(entry: Entry) -> Page:
    """Runs the page's own script, with no server."""
    code = compile(source_of(entry).read_bytes(), source_of(entry), "exec")
    return written_by(lambda: exec(code, {}))
