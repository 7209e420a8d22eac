"""The gallery's state: which family is on show, and the parameters of them all."""

from maxent_core.kit import Demo, choice, integer, number
from maxent_core.lessons.gallery.families import FAMILIES

# low, high, step. Every stop costs a solve, so each slider has 40 or so.
RANGES: dict[str, tuple[float, float, float]] = {
    "centre": (-2.0, 2.0, 0.1),
    "variance": (0.5, 4.0, 0.1),
    "width": (0.5, 4.0, 0.1),
    "mean": (1.0, 5.0, 0.1),
    "distance": (0.5, 2.5, 0.05),
    "shape": (0.6, 8.0, 0.2),
    "a": (0.5, 4.5, 0.1),
    "b": (0.5, 4.5, 0.1),
    "logmean": (0.0, 1.5, 0.05),
    "logvariance": (0.1, 1.5, 0.05),
    "direction": (-3.0, 3.0, 0.2),
    "concentration": (0.5, 4.0, 0.1),
    "tail": (1.0, 4.0, 0.1),
    "chance": (0.05, 0.95, 0.025),
    "trials": (2, 20, 1),
    "temperature": (0.5, 10.0, 0.25),
}

RIVALS = (
    *("laplace", "logistic", "uniform", "gaussian", "triangular", "semicircle", "gamma", "half-normal"),
    *("log-normal", "rippled", "log-laplace", "log-logistic", "log-uniform", "wrapped-cauchy"),
    *("poisson", "negative-binomial", "geometric", "binomial", "beta-binomial"),
)
FIRST, NONE = "first", "none"


def _setting(name: str, default: float) -> float:
    return number(default, *RANGES[name][:2])


class Settings(Demo):
    family: str = choice("gaussian", FAMILIES)
    rival: str = choice(FIRST, (FIRST, NONE, *RIVALS))  # a family that lacks this rival shows its first

    centre: float = _setting("centre", 0.0)
    variance: float = _setting("variance", 1.0)
    width: float = _setting("width", 2.0)
    mean: float = _setting("mean", 3.0)
    distance: float = _setting("distance", 1.0)
    shape: float = _setting("shape", 3.0)
    a: float = _setting("a", 2.0)
    b: float = _setting("b", 4.0)
    logmean: float = _setting("logmean", 0.5)
    logvariance: float = _setting("logvariance", 0.4)
    direction: float = _setting("direction", 0.0)
    concentration: float = _setting("concentration", 2.0)
    tail: float = _setting("tail", 2.0)
    chance: float = _setting("chance", 0.3)
    trials: int = integer(10, int(RANGES["trials"][0]), int(RANGES["trials"][1]))
    temperature: float = _setting("temperature", 2.0)
