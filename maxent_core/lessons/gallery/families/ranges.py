"""Families on a bounded range: lengths, proportions and angles."""

from dataclasses import replace
from functools import partial
from math import cos, pi, sin

import numpy as np
from scipy import stats
from scipy.special import digamma, i0, i1

from maxent_core.lessons.gallery.families.family import LOG_X, Case, Family, Latex
from maxent_core.maths.families import Formula, GridProblem, Named, Solved, Wrapped
from maxent_core.maths.quadrature import interval, unit_interval

LOG_REST = Formula("ln(1 − x)", "np.log(1 - x)", lambda x: np.log(1 - x))
COS = Formula("cos x", "np.cos(x)", np.cos)
SIN = Formula("sin x", "np.sin(x)", np.sin)
# Solving on this base measure gives a lumpy distribution that still meets the constraints.
RIPPLE = Formula("2 + cos 8πx", "(2 + np.cos(8 * np.pi * x))", lambda x: 2 + np.cos(8 * pi * x))


def uniform(width: float) -> Case:
    return Case(
        GridProblem(partial(interval, 0, width)),
        Named(stats.uniform, scale=width),
        {
            "triangular": Named(stats.triang, 0.5, scale=width),
            "semicircle": Named(stats.semicircular, loc=width / 2, scale=width / 2),
        },
    )


UNIFORM = Family(
    "uniform",
    uniform,
    {"width": "Width w"},
    support="0 ≤ x ≤ w",
    formula="1",
    latex=Latex(r"0 \le x \le w", [], [], r"\frac{1}{w}", "1"),
    remark=r"Here $w$ is the width of the range. The differential entropy is $\log w$: zero for a width "
    "of 1, and negative for anything narrower.",
    window=(-0.25, 4.25, 2.2),
)


def beta(a: float, b: float) -> Case:
    mean_logs = (digamma([a, b]) - digamma(a + b)).tolist()
    problem = GridProblem(partial(unit_interval), [LOG_X, LOG_REST], mean_logs)
    return Case(problem, Named(stats.beta, a, b), {"rippled": Solved(replace(problem, base=RIPPLE))})


BETA = Family(
    "beta",
    beta,
    {"a": "Shape a", "b": "Shape b"},
    support="0 < x < 1",
    formula="xᵃ⁻¹ (1 − x)ᵇ⁻¹",
    latex=Latex(
        "0 < x < 1",
        [r"\ln x", r"\ln(1-x)"],
        [r"\psi(a) - \psi(a+b)", r"\psi(b) - \psi(a+b)"],
        r"\frac{\Gamma(a+b)}{\Gamma(a)\,\Gamma(b)}\, x^{a-1} (1-x)^{b-1}",
        r"x^{a-1} (1-x)^{b-1}",
    ),
    remark=r"Here $a$ and $b$ are the shapes, $\Gamma$ is the gamma function and $\psi$ the derivative of "
    r"$\ln \Gamma$. It is the usual guess for an unknown proportion. The rippled rival is a beta "
    "times a wave, retuned to the same two averages.",
    window=(0, 1, 4.6),
)


def von_mises(direction: float, concentration: float) -> Case:
    length = float(i1(concentration) / i0(concentration))  # of the average of the arrows (cos x, sin x)
    return Case(
        GridProblem(
            partial(interval, -pi, pi), [COS, SIN], [length * cos(direction), length * sin(direction)]
        ),
        Named(stats.vonmises, concentration, loc=direction),
        {"wrapped Cauchy": Wrapped(stats.wrapcauchy, length, loc=direction)},
    )


VON_MISES = Family(
    "von Mises",
    von_mises,
    {"direction": "Direction θ, in radians", "concentration": "Concentration κ"},
    support="angles −π < x ≤ π",
    formula="exp(κ cos(x − θ))",
    latex=Latex(
        r"-\pi < x \le \pi",
        [r"\cos x", r"\sin x"],
        [r"R \cos\theta", r"R \sin\theta"],
        r"\frac{e^{\kappa \cos(x-\theta)}}{2\pi I_0(\kappa)}",
        r"e^{\kappa \cos(x-\theta)}",
    ),
    remark=r"Here $\theta$ is the mean direction, $\kappa$ the concentration, $I_0$ and $I_1$ are modified "
    r"Bessel functions, and $R = I_1(\kappa) / I_0(\kappa)$. It is the bell curve for wind directions and "
    "times of day: the two ends of the chart are the same place.",
    window=(-pi, pi, 1.3),
)
