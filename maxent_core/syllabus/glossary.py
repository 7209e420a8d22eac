"""The course's terms, gathered from the lessons that teach them."""

import re
from functools import cache

from maxent_core.questions.formats import read_yaml
from maxent_core.syllabus.catalogue import text_of
from maxent_core.syllabus.outline import LESSONS

TERMS: dict[str, dict[str, str]] = {
    lesson.slug: read_yaml(
        text_of(lesson, "terms.yaml") or "{}", f"{lesson.module}/terms.yaml", dict[str, str]
    )
    for lesson in LESSONS
}


def meaning_of(words: str) -> tuple[str, str] | None:
    """The term that `words` name, and its definition. "Bits" names the term "Bit, nat and dit"."""
    return _by_name().get(anchor(words).strip("-").removesuffix("s"))


@cache
def _by_name() -> dict[str, tuple[str, str]]:
    return {
        anchor(name).removesuffix("s"): (term, meaning)
        for terms in TERMS.values()
        for term, meaning in terms.items()
        for name in (term, *re.split(", | and ", term))
    }


def anchor(term: str) -> str:
    return re.sub(r"\W+", "-", term.lower())
