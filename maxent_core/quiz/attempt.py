"""One marked answer, as saved progress holds it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Attempt:
    question: str  # the id of a concept or a template
    right: bool
    given: str  # what the learner typed or chose
    at: int  # seconds since 1970


def read_attempts(saved: Mapping[str, Mapping[str, Any]]) -> dict[str, Attempt]:
    """The `attempts` of a progress record, which the browser has already checked."""
    return {
        id: Attempt(item["question"], item["right"], item["given"], item["at"]) for id, item in saved.items()
    }
