"""Finds what a lesson holds, from the name of its folder. Nothing else lists the lessons' contents."""

from functools import cache
from importlib import import_module
from importlib.resources import files
from importlib.util import find_spec
from inspect import getmembers, isclass
from pkgutil import iter_modules
from typing import Any

from maxent_core.kit import Demo
from maxent_core.questions import Template
from maxent_core.questions.formats import read_questions
from maxent_core.syllabus.outline import Entry


def part_of(page: Entry, name: str, module: str = "") -> Any:
    """What `lessons/<page>/<module>.py` calls `name`, or nothing if it has no such module."""
    folder = f"maxent_core.lessons.{page.module}"
    path = f"{folder}.{module}".rstrip(".")
    return getattr(import_module(path), name) if find_spec(folder) and find_spec(path) else ()


def text_of(page: Entry, name: str) -> str:
    """What `lessons/<page>/<name>` holds, or nothing if there is no such file."""
    file = files("maxent_core.lessons") / page.module / name
    return file.read_text("utf-8") if file.is_file() else ""


@cache
def questions_in(page: Entry, name: str) -> tuple[Template, ...]:
    text = text_of(page, name)
    return tuple(read_questions(text, f"{page.module}/{name}")) if text else ()


@cache
def scenes_of(page: Entry) -> tuple[type[Demo], ...]:
    """The pictures of a lesson's story: the demos in its folder whose names start with "story-"."""
    folder = f"maxent_core.lessons.{page.module}"
    modules = (import_module(each.name) for each in iter_modules(part_of(page, "__path__"), f"{folder}."))
    kinds = {kind for module in modules for _, kind in getmembers(module, isclass) if issubclass(kind, Demo)}
    scenes = (kind for kind in kinds if getattr(kind, "name", "").startswith("story-"))
    return tuple(sorted(scenes, key=lambda kind: kind.name))


def demos_of(page: Entry) -> tuple[type[Demo], ...]:
    """A lesson's interactives, the main one first."""
    return part_of(page, "DEMOS")
