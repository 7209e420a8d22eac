"""Everything that can be found, each with the link that lands on it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from markupsafe import Markup

from maxent_core import limits
from maxent_core.kit import Demo
from maxent_core.kit.demo.controls import flatten
from maxent_core.kit.units import Unit, Words, worded
from maxent_core.quiz import paper
from maxent_core.quiz.bank import bank, prediction_of
from maxent_core.syllabus.glossary import TERMS, anchor
from maxent_core.syllabus.outline import LESSONS, OUTLINE, Entry
from maxent_core.syllabus.page import Part, page_of
from maxent_core.syllabus.routes import ROUTES
from maxent_core.syllabus.skills import aims_of
from maxent_core.web.prose import to_html


@dataclass(frozen=True)
class Passage:
    kind: str
    page: Entry
    link: str
    title: str
    text: str  # plain, but for LaTeX between ⟦ and ⟧


def plain(*markdown: Words) -> str:
    html = " ".join(to_html(worded(words, Unit.BITS)) for words in markdown)
    return Markup(re.sub(r'(?s)<(\w+) class="math \w+">(.*?)</\1>', r"⟦\2⟧", html)).striptags()


def passages() -> Iterator[Passage]:
    for page in OUTLINE:
        for term, meaning in TERMS.get(page.slug, {}).items():
            yield Passage("Term", page, f"./glossary#{anchor(term)}", term, plain(meaning))
        yield from _on_page(page)
        if page.slug == "learn":
            yield from (Passage("Route", page, page.link, each.title, each.goal) for each in ROUTES.values())
    yield from map(_question, bank())


def _on_page(page: Entry) -> Iterator[Passage]:
    content, here = page_of(page), f"./{page.address}#"
    skills = (f"{skill.can}." for skill in aims_of(page).skills)
    prose = [] if page.slug == "glossary" else [_prose(content.opening), _prose(content.after)]
    text = plain(page.question, *skills, *prose)
    yield Passage("Lesson" if page in LESSONS else "Page", page, page.link, page.title, text)
    if page in LESSONS:
        yield Passage("Summary", page, f"{here}takeaways", "Takeaways", plain(*content.takeaways.words))
    for card in content.cards:
        yield Passage("Card", page, here + card.anchor, card.title, plain(card.asks, _prose(card)))
    for part in (*content.core, content.after, *content.cards):
        for name, story in part.stories.items():
            for number, step in enumerate(story, 1):
                yield Passage("Step", page, f"{here}{name}-{number}", step.title, plain(step.words))
        for kind in part.demos:
            text = plain(*(part.words if part is content.explore else ()), *_on_screen(kind()))
            yield Passage("Interactive", page, f"{here}demo-{kind.name}", kind.title, text)


def _prose(part: Part) -> str:
    """Its words outside any story, and then the headings among them."""
    headings = re.findall(r"<(?:h\d id=[^>]*|summary)>(.*?)</", "".join(part.blocks))
    return "\n\n".join([*(worded(words, Unit.BITS) for words in part.words), " · ".join(headings)])


def _on_screen(demo: Demo) -> list[str]:
    """What its tasks ask, and what its controls are called."""
    labels = dict.fromkeys(getattr(control, "label", "") for control in flatten(demo.offered))
    return [*(prediction_of(task).prompt for task in demo.tasks()), " · ".join(filter(None, labels))]


def _question(id: str) -> Passage:
    """Its prompt alone, which tells no answer, with the numbers that its link opens."""
    seed = paper.hashed(id) % limits.QUIZ_SEED  # its own, so that it joins no sitting that was begun
    (item,) = paper.items([id], seed)
    link = f"./quiz?ask={id}&seed={seed}&question=1"
    return Passage("Question", item.lesson, link, "Check yourself", plain(item.drawn().prompt))
