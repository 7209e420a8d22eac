"""Finds a page's demos: the module named after the page lists them in DEMOS, the main one first."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from maxent_core.course.outline import Entry
from maxent_core.interactives.kit import Demo


def demos_of(page: Entry) -> tuple[type[Demo], ...]:
    return _listed(page, "DEMOS")


def linked_from(page: Entry) -> tuple[Any, ...]:
    """Every class whose fields are in the page's address: its demos, and any SETTINGS of its own."""
    return (*_listed(page, "SETTINGS"), *demos_of(page))


def _listed(page: Entry, name: str) -> tuple[Any, ...]:
    module = f"maxent_core.interactives.{page.module}"
    return getattr(import_module(module), name, ()) if find_spec(module) else ()
