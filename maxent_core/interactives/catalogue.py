"""Finds a page's demos: the module named after the page lists them in DEMOS, the main one first."""

from importlib import import_module
from typing import Any

from maxent_core.course.outline import Entry
from maxent_core.interactives.kit import Demo


def demos_of(page: Entry) -> tuple[type[Demo], ...]:
    return import_module(f"maxent_core.interactives.{page.module}").DEMOS


def linked_from(page: Entry) -> tuple[Any, ...]:
    """Every class whose fields are in the page's address: its demos, and any SETTINGS of its own."""
    module = import_module(f"maxent_core.interactives.{page.module}")
    return (*getattr(module, "SETTINGS", ()), *module.DEMOS)
