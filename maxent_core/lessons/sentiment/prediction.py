"""How a two-class prediction is put into words."""

from collections.abc import Sequence

from maxent_core.kit import Readout
from maxent_core.kit.demo.grid import workbench_link
from maxent_core.kit.wording import chance
from maxent_core.lessons.sentiment.figures import COLOURS, NAMES

TIE = 1e-9  # log-odds that differ from zero by rounding alone


def verdict(log_odds: float) -> str:
    return "a tie" if abs(log_odds) < TIE else NAMES[int(log_odds > 0)]


def readouts(p: Sequence[float], log_odds: float) -> list[Readout]:
    classes = zip(NAMES, p, COLOURS, strict=True)
    return [
        *(Readout(f"Probability of {name}", chance(share), colour) for name, share, colour in classes),
        Readout("Prediction", verdict(log_odds).capitalize()),
    ]


def class_problem(positive: float) -> str:
    """A link to the workbench for this chance of positive. Its multiplier is the gap between the scores."""
    return workbench_link(
        "maxent", [["Class", "is positive"], ["mean", positive], ["negative", 0], ["positive", 1]]
    )
