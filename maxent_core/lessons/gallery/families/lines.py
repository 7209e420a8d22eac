"""Families on the whole real line."""

from functools import partial
from math import log, pi, sqrt

import numpy as np
from scipy import stats

from maxent_core.lessons.gallery.families.family import Case, Family, Latex, X
from maxent_core.maths.families import Formula, GridProblem, Named
from maxent_core.maths.quadrature import real_line

SQUARE = Formula("x²", "x**2", np.square)
SIZE = Formula("|x|", "abs(x)", np.abs)


def gaussian(mean: float, variance: float) -> Case:
    sd = sqrt(variance)
    return Case(
        GridProblem(partial(real_line), [X, SQUARE], [mean, mean**2 + variance]),
        Named(stats.norm, loc=mean, scale=sd),
        {
            "Laplace": Named(stats.laplace, loc=mean, scale=sd / sqrt(2)),
            "logistic": Named(stats.logistic, loc=mean, scale=sd * sqrt(3) / pi),
            "uniform": Named(stats.uniform, loc=mean - sd * sqrt(3), scale=sd * sqrt(12)),
        },
    )


GAUSSIAN = Family(
    "Gaussian",
    gaussian,
    {"centre": "Mean μ", "variance": "Variance σ²"},
    support="all real x",
    formula="exp(−(x − μ)² / 2σ²)",
    latex=Latex(
        r"-\infty < x < \infty",
        ["x", "x^2"],
        [r"\mu", r"\mu^2 + \sigma^2"],
        r"\frac{1}{\sqrt{2\pi\sigma^2}}\, e^{-(x-\mu)^2 / 2\sigma^2}",
        r"e^{-(x-\mu)^2 / 2\sigma^2}",
    ),
    remark=r"Here $\mu$ is the mean and $\sigma^2$ the variance. Knowing the averages of $x$ and $x^2$ puts "
    "a quadratic in the exponent, and that is the bell.",
    window=(-6, 6, 1.02),
)


def laplace(distance: float) -> Case:
    return Case(
        GridProblem(partial(real_line), [SIZE], [distance]),
        Named(stats.laplace, scale=distance),
        {
            "Gaussian": Named(stats.norm, scale=distance * sqrt(pi / 2)),
            "logistic": Named(stats.logistic, scale=distance / log(4)),
            "uniform": Named(stats.uniform, loc=-2 * distance, scale=4 * distance),
        },
    )


LAPLACE = Family(
    "Laplace",
    laplace,
    {"distance": "Mean distance from 0, b"},
    support="all real x",
    formula="exp(−|x| / b)",
    latex=Latex(
        r"-\infty < x < \infty",
        [r"\lvert x \rvert"],
        ["b"],
        r"\frac{1}{2b}\, e^{-\lvert x \rvert / b}",
        r"e^{-\lvert x \rvert / b}",
    ),
    remark="Here $b$ is the mean distance from 0. An L1 penalty on a model's weights amounts to this prior, "
    "as an L2 penalty amounts to a Gaussian one.",
    window=(-6, 6, 1.02),
)
