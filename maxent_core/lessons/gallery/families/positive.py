"""Families on a half line: waits, sizes and incomes."""

from functools import partial
from math import exp, log, pi, sqrt

import numpy as np
from scipy import stats
from scipy.special import digamma

from maxent_core.lessons.gallery.families.family import LOG_X, Case, Family, Latex, X
from maxent_core.maths.families import Formula, GridProblem, Named
from maxent_core.maths.quadrature import half_line

LOG_SQUARED = Formula("(ln x)²", "np.log(x)**2", lambda x: np.log(x) ** 2)
HEAVY_TAIL = 1e10  # how far a grid reaches when only averages of ln x hold the tail down


def exponential(mean: float) -> Case:
    return Case(
        GridProblem(partial(half_line), [X], [mean]),
        Named(stats.expon, scale=mean),
        {
            "gamma": Named(stats.gamma, 2, scale=mean / 2),
            "half-normal": Named(stats.halfnorm, scale=mean * sqrt(pi / 2)),
            "uniform": Named(stats.uniform, scale=2 * mean),
        },
    )


EXPONENTIAL = Family(
    "exponential",
    exponential,
    {"mean": "Mean μ"},
    support="x ≥ 0",
    formula="exp(−x / μ)",
    latex=Latex(r"x \ge 0", ["x"], [r"\mu"], r"\frac{1}{\mu}\, e^{-x/\mu}", r"e^{-x/\mu}"),
    remark=r"Here $\mu$ is the mean. If you know only the average wait for a bus, this is the guess. "
    "It peaks at 0, not at the mean.",
    window=(0, 10, 1.02),
)


def gamma(shape: float, mean: float) -> Case:
    mean_log = float(digamma(shape)) + log(mean / shape)
    return Case(
        GridProblem(partial(half_line), [X, LOG_X], [mean, mean_log]),
        Named(stats.gamma, shape, scale=mean / shape),
        {"log-normal": Named(stats.lognorm, sqrt(2 * (log(mean) - mean_log)), scale=exp(mean_log))},
    )


GAMMA = Family(
    "gamma",
    gamma,
    {"shape": "Shape k", "mean": "Mean μ"},
    support="x > 0",
    formula="xᵏ⁻¹ exp(−kx / μ)",
    latex=Latex(
        "x > 0",
        ["x", r"\ln x"],
        [r"\mu", r"\psi(k) + \ln(\mu/k)"],
        r"\frac{(k/\mu)^k}{\Gamma(k)}\, x^{k-1} e^{-kx/\mu}",
        r"x^{k-1} e^{-kx/\mu}",
    ),
    remark=r"Here $\mu$ is the mean, $k$ the shape, $\Gamma$ the gamma function and $\psi$ the derivative of "
    r"$\ln \Gamma$. A known average of $\ln x$ brings in a power, because $e^{\lambda \ln x} = x^\lambda$.",
    window=(0, 10, 1.2),
)


def log_normal(mean: float, variance: float) -> Case:
    sd, median = sqrt(variance), exp(mean)
    stretch = exp(sd * sqrt(3))
    return Case(
        GridProblem(partial(half_line, 0, HEAVY_TAIL), [LOG_X, LOG_SQUARED], [mean, mean**2 + variance]),
        Named(stats.lognorm, sd, scale=median),
        {
            "log-Laplace": Named(stats.loglaplace, sqrt(2) / sd, scale=median),
            "log-logistic": Named(stats.fisk, pi / sqrt(3) / sd, scale=median),
            "log-uniform": Named(stats.loguniform, median / stretch, median * stretch),
        },
    )


LOG_NORMAL = Family(
    "log-normal",
    log_normal,
    {"logmean": "Mean of ln x, μ", "logvariance": "Variance of ln x, σ²"},
    support="x > 0",
    formula="exp(−(ln x − μ)² / 2σ²) / x",
    latex=Latex(
        "x > 0",
        [r"\ln x", r"(\ln x)^2"],
        [r"\mu", r"\mu^2 + \sigma^2"],
        r"\frac{1}{x\sqrt{2\pi\sigma^2}}\, e^{-(\ln x-\mu)^2 / 2\sigma^2}",
        r"x^{-1} e^{-(\ln x-\mu)^2 / 2\sigma^2}",
    ),
    remark=r"Here $\mu$ and $\sigma^2$ are the mean and variance of $\ln x$. It suits a size that you know "
    "only to within some factor.",
    window=(0, 8, 1.4),
)


def pareto(index: float) -> Case:
    return Case(
        GridProblem(partial(half_line, 1, HEAVY_TAIL), [LOG_X], [1 / index]),
        Named(stats.pareto, index),
        {"log-uniform": Named(stats.loguniform, 1, exp(2 / index))},
    )


PARETO = Family(
    "Pareto",
    pareto,
    {"tail": "Tail index α"},
    support="x ≥ 1",
    formula="1 / x^(α + 1)",
    latex=Latex(r"x \ge 1", [r"\ln x"], [r"1/\alpha"], r"\frac{\alpha}{x^{\alpha+1}}", r"x^{-\alpha-1}"),
    remark=r"Here $\alpha$ is the tail index: the smaller it is, the heavier the tail. Knowing only the "
    "average order of magnitude of an income, above some floor, gives this power law.",
    window=(1, 6, 4.1),
)
