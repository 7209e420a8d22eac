"""Opens a link with no browser. The only part of the release tests that knows how the package is laid out."""

from urllib.parse import parse_qsl, urlsplit

from maxent_core.kit.demo.link import read_link
from maxent_core.questions import Answer
from maxent_core.quiz.paper import Item
from maxent_core.quiz.sitting import Sitting
from maxent_core.syllabus.catalogue import demos_of
from maxent_core.syllabus.outline import OUTLINE

DEMOS = {kind.name: (page, kind) for page in OUTLINE for kind in demos_of(page)}


def query_of(link):
    return dict(parse_qsl(urlsplit(link).query, keep_blank_values=True))


def demo_at(link):
    query = query_of(link)
    page, kind = DEMOS[query["alone"]]
    assert urlsplit(link).path == f"/{page.address}"
    values, refused = read_link(kind, query)
    assert not refused
    return kind(**values)


def task_ids(name):
    return [task.id for task in DEMOS[name][1]().tasks()]


def questions_at(link):
    return list(Sitting(**read_link(Sitting, query_of(link))[0]).named({}).ask)


def is_right(question, saved_answer):
    """How an answer that the release saved is marked now."""
    return Item(question, 0).drawn().mark(Answer(saved_answer)).right
