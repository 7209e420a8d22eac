"""The gallery's state: which family is on show, and the parameters of them all."""

from maxent_core.kit import Demo, choice, slider
from maxent_core.lessons.gallery.families import FAMILIES

RIVALS = (
    *("laplace", "logistic", "uniform", "gaussian", "triangular", "semicircle", "gamma", "half-normal"),
    *("log-normal", "rippled", "log-laplace", "log-logistic", "log-uniform", "wrapped-cauchy"),
    *("poisson", "negative-binomial", "geometric", "binomial", "beta-binomial"),
)
FIRST, NONE = "first", "none"


class Settings(Demo):
    """Each family labels its own sliders. Every stop costs a solve, so a slider has 40 or so."""

    family: str = choice("gaussian", FAMILIES)
    rival: str = choice(FIRST, (FIRST, NONE, *RIVALS))  # a family that lacks this rival shows its first

    centre: float = slider(0.0, "", -2.0, 2.0, 0.1)
    variance: float = slider(1.0, "", 0.5, 4.0, 0.1)
    width: float = slider(2.0, "", 0.5, 4.0, 0.1)
    mean: float = slider(3.0, "", 1.0, 5.0, 0.1)
    distance: float = slider(1.0, "", 0.5, 2.5, 0.05)
    shape: float = slider(3.0, "", 0.6, 8.0, 0.2)
    a: float = slider(2.0, "", 0.5, 4.5, 0.1)
    b: float = slider(4.0, "", 0.5, 4.5, 0.1)
    logmean: float = slider(0.5, "", 0.0, 1.5, 0.05)
    logvariance: float = slider(0.4, "", 0.1, 1.5, 0.05)
    direction: float = slider(0.0, "", -3.0, 3.0, 0.2)
    concentration: float = slider(2.0, "", 0.5, 4.0, 0.1)
    tail: float = slider(2.0, "", 1.0, 4.0, 0.1)
    chance: float = slider(0.3, "", 0.05, 0.95, 0.025)
    trials: int = slider(10, "", 2, 20, 1)
    temperature: float = slider(2.0, "", 0.5, 10.0, 0.25)
