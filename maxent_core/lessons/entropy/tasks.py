"""Things to try with the bars."""

from maxent_core.kit import Task
from maxent_core.kit.units import Unit
from maxent_core.lessons.entropy.distribution import Distribution


def bar_tasks(bars: Distribution, shuffled: bool, asking: bool, unit: Unit) -> list[Task]:
    return [
        Task(
            "entropy-ceiling",
            len(bars.p) == 4 and bars.ceiling - bars.entropy < 0.005,
            goal={"p": (0.25,) * 4},
            start={"p": (0.7, 0.1, 0.1, 0.1)},
            values={
                "bit": unit.brief(1),
                "two_bits": unit.brief(2),
                "four_bits": unit.brief(4),
                "log": unit.log,
            },
        ),
        Task(
            "entropy-empty-outcome",
            len(bars.p) > 4 and bars.p[-1] == 0,
            goal={"p": (0.2,) * 5 + (0.0,)},
            start={"p": (0.2,) * 5},
        ),
        Task(
            "entropy-shuffle",
            shuffled,
            goal={"p": (0.4, 0.1, 0.05, 0.2, 0.25), "was": (0.1, 0.2, 0.4, 0.25, 0.05)},
        ),
        Task(
            "entropy-questions",
            asking and bars.halves and not bars.certain,
            goal={"p": (0.5, 0.25, 0.25)},
            start={"p": (0.8, 0.1, 0.1), "show": "questions"},
            values={"bit": unit.brief(1)},
        ),
    ]
