"""Families on the whole numbers."""

from functools import partial

import numpy as np
from scipy import stats
from scipy.special import comb, factorial

from maxent_core.lessons.gallery.families.family import Case, Family, Latex, X
from maxent_core.maths.families import Formula, GridProblem, Named
from maxent_core.maths.quadrature import counts

UNBOUNDED = partial(counts, 170)  # 171! is too large for a float
ONE_OVER_FACTORIAL = Formula("1/x!", "1 / special.factorial(x)", lambda x: 1 / factorial(x))
TOP_LEVEL = 9


def bernoulli(chance: float) -> Case:
    return Case(GridProblem(partial(counts, 1), [X], [chance]), Named(stats.bernoulli, chance), {})


BERNOULLI = Family(
    "Bernoulli",
    bernoulli,
    {"chance": "Chance of a 1, r"},
    support="x = 0 or 1",
    formula="rˣ (1 − r)¹⁻ˣ",
    latex=Latex("x = 0, 1", ["x"], ["r"], "r^x (1-r)^{1-x}", "r^x (1-r)^{1-x}"),
    remark=r"Here $r$ is the chance of a 1. The multiplier is the log-odds, $\lambda = \ln \frac{r}{1-r}$, "
    "which is the quantity that logistic regression predicts.",
    window=(0, 1, 1.0),
    discrete=True,
)


def _geometric(mean: float) -> Named:
    return Named(stats.geom, 1 / (1 + mean), loc=-1)  # SciPy's starts at 1


def geometric(mean: float) -> Case:
    return Case(
        GridProblem(UNBOUNDED, [X], [mean]),
        _geometric(mean),
        {"Poisson": Named(stats.poisson, mean), "negative binomial": Named(stats.nbinom, 2, 2 / (2 + mean))},
    )


GEOMETRIC = Family(
    "geometric",
    geometric,
    {"mean": "Mean μ"},
    support="x = 0, 1, 2, …",
    formula="(μ / (1 + μ))ˣ",
    latex=Latex(
        r"x = 0, 1, 2, \dots",
        ["x"],
        [r"\mu"],
        r"\frac{1}{1+\mu} \left(\frac{\mu}{1+\mu}\right)^x",
        r"\left(\frac{\mu}{1+\mu}\right)^x",
    ),
    remark=r"Here $\mu$ is the mean. It is the exponential for counts: each bar is the same fraction of the "
    "one before.",
    window=(0, 15, 0.7),
    discrete=True,
)


def poisson(mean: float) -> Case:
    return Case(
        GridProblem(UNBOUNDED, [X], [mean], ONE_OVER_FACTORIAL),
        Named(stats.poisson, mean),
        {"geometric": _geometric(mean), "binomial": Named(stats.binom, 8, mean / 8)},
    )


POISSON = Family(
    "Poisson",
    poisson,
    {"mean": "Mean μ"},
    support="x = 0, 1, 2, …",
    formula="μˣ / x!",
    latex=Latex(
        r"x = 0, 1, 2, \dots", ["x"], [r"\mu"], r"\frac{\mu^x e^{-\mu}}{x!}", r"\mu^x / x!", base="1/x!"
    ),
    remark=r"Here $\mu$ is the mean. The Poisson has the most entropy **relative to its base measure**. "
    "In plain entropy, the geometric with the same mean beats it.",
    window=(0, 15, 0.7),
    discrete=True,
)


def binomial(chance: float, trials: int) -> Case:
    ways = Formula(f"C({trials}, x)", f"special.comb({trials}, x)", lambda x: comb(trials, x))
    return Case(
        GridProblem(partial(counts, trials), [X], [trials * chance], ways),
        Named(stats.binom, trials, chance),
        {"beta-binomial": Named(stats.betabinom, trials, 4 * chance, 4 * (1 - chance))},
    )


BINOMIAL = Family(
    "binomial",
    binomial,
    {"chance": "Chance of success r", "trials": "Trials n"},
    support="x = 0, 1, …, n",
    formula="C(n, x) rˣ (1 − r)ⁿ⁻ˣ",
    latex=Latex(
        r"x = 0, \dots, n",
        ["x"],
        ["nr"],
        r"\binom{n}{x} r^x (1-r)^{n-x}",
        r"\binom{n}{x} r^x (1-r)^{n-x}",
        base=r"\binom{n}{x}",
    ),
    remark=r"Here $n$ is the number of trials, $r$ the chance of success in each, and $\binom{n}{x}$, or "
    "C(n, x), the number of sequences with $x$ successes. Entropy **relative to this base measure** is the "
    "plain entropy of the whole sequence, when sequences with the same count are equally likely.",
    window=(0, 20, 0.92),
    discrete=True,
)


def boltzmann(temperature: float) -> Case:
    energies = np.arange(TOP_LEVEL + 1)
    mean = float(np.average(energies, weights=np.exp(-energies / temperature)))
    return Case(
        GridProblem(partial(counts, TOP_LEVEL), [X], [mean]),
        Named(stats.boltzmann, 1 / temperature, TOP_LEVEL + 1),
        {"binomial": Named(stats.binom, TOP_LEVEL, mean / TOP_LEVEL)},
    )


BOLTZMANN = Family(
    "Boltzmann",
    boltzmann,
    {"temperature": "Temperature T"},
    support=f"energies x = 0, 1, …, {TOP_LEVEL}",
    formula="exp(−x / T)",
    latex=Latex(rf"x = 0, \dots, {TOP_LEVEL}", ["x"], ["U"], r"\frac{e^{-x/T}}{\sum_y e^{-y/T}}", "e^{-x/T}"),
    remark=r"Here $x$ and $y$ are energy levels, $U$ is the mean energy, and $T$ is the temperature, in "
    r"units of energy. Temperature is a multiplier in disguise: $\lambda = -1/T$.",
    window=(0, TOP_LEVEL, 0.9),
    discrete=True,
)
