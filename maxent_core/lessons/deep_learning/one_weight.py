"""A penalty as a prior: the prior, likelihood and posterior of a single weight."""

import numpy as np

from maxent_core.course.snippet import script
from maxent_core.kit import Chart, Demo, Readout, Task, View, palette, parts, selector, slider
from maxent_core.kit.numerals import short
from maxent_core.lazy import cached_property
from maxent_core.maths.gaussian import gaussian_density
from maxent_core.maths.shrinkage import GaussianPrior, LaplacePrior

PENALTIES = {"l1": "L1: Laplace", "l2": "L2: Gaussian"}
WEIGHTS = np.arange(-100, 101) / 20
FITS = np.arange(-30, 31) / 10


class OneWeight(Demo):
    name = "one-weight"
    title = "Pull one weight towards zero"

    penalty: str = selector("l1", "Penalty and prior", PENALTIES)
    fit: float = slider(2.0, "Best fit to the data alone, d", -3.0, 3.0, 0.1)
    strength: float = slider(
        1.0, "Penalty strength γ", 0.1, 3.0, 0.1, hint="A stronger penalty is a narrower prior."
    )

    @cached_property
    def prior(self) -> GaussianPrior | LaplacePrior:
        return (LaplacePrior if self.penalty == "l1" else GaussianPrior)(self.strength)

    @property
    def d(self) -> float:
        """The fit, to the six decimal places at which the posterior's mean can be trusted."""
        return round(self.fit, 6)

    @cached_property
    def estimate(self) -> float:
        return float(self.prior.mode(self.d))

    @cached_property
    def mean(self) -> float:
        return float(self.prior.mean(self.d))

    def view(self) -> View:
        readouts = [
            Readout("Data alone", short(self.d), palette.DATA),
            Readout("MAP estimate", short(self.estimate, 4), palette.SOLUTION),
            Readout("Posterior mean", short(self.mean, 4), palette.GUESS),
        ]
        return View([self._densities(), self._estimates()], readouts, self._sentence(), working=[self._why()])

    def _densities(self) -> Chart:
        peak = np.array([self.estimate])
        traces = [
            parts.curve(WEIGHTS, self.prior.density(WEIGHTS), "Prior", palette.PRIOR),
            parts.curve(WEIGHTS, gaussian_density(WEIGHTS - self.d, 1), "Likelihood", palette.DATA),
            parts.curve(WEIGHTS, self.prior.posterior(WEIGHTS, self.d), "Posterior", palette.SOLUTION),
            parts.dots(peak, self.prior.posterior(peak, self.d), "", palette.SOLUTION),
        ]
        return Chart(
            parts.figure(traces, parts.axis("Weight w", -5, 5), parts.axis("Density", 0, 1.7, fit=True)),
            f"The prior peaks at 0, the likelihood at {short(self.d)} and the posterior at "
            f"{short(self.estimate, 4)}.",
            height=300,
        )

    def _estimates(self) -> Chart:
        traces = [
            parts.curve([-3, 3], [-3, 3], "Data alone", palette.DATA),
            parts.curve(FITS, self.prior.mode(FITS), "MAP", palette.SOLUTION),
            parts.curve(FITS, self.prior.mean(FITS), "Mean", palette.GUESS),
            parts.dots([self.d], [self.estimate], "", palette.SOLUTION),
        ]
        shape = (
            f"is zero for fits within {short(self.strength)} of zero"
            if self.penalty == "l1"
            else "is in proportion to the fit"
        )
        x, y = parts.axis("Best fit to the data alone, d", -3.3, 3.3), parts.axis("Estimate of w", -3.3, 3.3)
        return Chart(parts.figure(traces, x, y), f"The MAP estimate {shape}.", height=300)

    def _why(self) -> str:
        own, other = map(self.unit.show, self.prior.entropies())
        known, rival = ("E[|w|]", "Gaussian") if self.penalty == "l1" else ("E[w²]", "Laplace")
        size = short(1 / self.strength, 4)
        return (
            f"This prior has {known} = {size}, and differential entropy {own}. "
            f"A {rival} centred on 0 with the same {known} has less: {other}."
        )

    def _sentence(self) -> str:
        d, estimate, mean = short(self.d), short(self.estimate, 4), short(self.mean, 4)
        if self.d == 0:
            return "The data and the prior both favour 0, so the posterior's peak and its mean are both 0."
        if self.penalty == "l2":
            return (
                f"L2 divides the fit by 1 + γ = {short(1 + self.strength)}, from {d} to {estimate}. "
                "Its pull fades near zero, so the estimate shrinks but does not get there."
            )
        if self.estimate == 0:
            return (
                f"The fit, {d}, is within γ = {short(self.strength)} of zero, so L1 makes the estimate "
                f"exactly 0. Only the peak is there: the posterior's mean is {mean}."
            )
        return (
            f"L1 moves the fit towards zero by γ = {short(self.strength)}, from {d} to {estimate}. "
            f"Any fit within γ of zero would end at exactly 0."
        )

    def tasks(self) -> list[Task]:
        return [
            Task(
                "l1-to-zero",
                self.penalty == "l1" and self.d != 0 and self.estimate == 0,
                goal={"strength": 2.5},
            ),
            Task(
                "l2-never-zero",
                self.penalty == "l2" and self.d != 0 and self.strength == 3,
                goal={"penalty": "l2", "strength": 3.0},
            ),
        ]

    def snippet(self) -> str:
        penalty, estimate = {
            "l1": ("gamma * abs(w)", "d - np.clip(d, -gamma, gamma)"),
            "l2": ("gamma * w**2 / 2", "d / (1 + gamma)"),
        }[self.penalty]
        return script(f"""\
d, gamma = {self.d!r}, {self.strength!r}
w = np.linspace(-12, 12, 240_001)
posterior = np.exp(-((w - d) ** 2) / 2 - {penalty})  # likelihood times prior
print(f"MAP estimate: {{{estimate}:.4f}}")
print(f"posterior mean: {{np.average(w, weights=posterior):z.4f}}")
""")
