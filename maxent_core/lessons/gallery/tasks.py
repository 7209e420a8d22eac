"""Predict, try, explain: the gallery's tasks."""

from maxent_core.kit import Task
from maxent_core.lessons.gallery.parameters import Settings


def tasks(state: Settings) -> list[Task]:
    return [
        Task(
            "flat-rival", state.family == "gaussian" and state.rival == "uniform", goal={"rival": "uniform"}
        ),
        Task(
            "below-zero",
            state.family == "uniform" and state.width < 1,
            goal={"family": "uniform", "width": 0.5},
        ),
        Task(
            "idle-constraint",
            state.family == "gamma" and state.shape == 1,
            goal={"family": "gamma", "shape": 1.0},
        ),
    ]
