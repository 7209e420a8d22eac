"""The Lagrange derivation, a step at a time. It is written for nats, with K features and no prior."""

import re
from dataclasses import dataclass, replace

from maxent_core.kit.units import Unit


@dataclass(frozen=True)
class Deduction:
    title: str
    idea: str  # plain text
    for_die: str  # where the step ends, for one feature f(x) = x, in plain text
    algebra: str  # Markdown with LaTeX

    def in_unit(self, unit: Unit) -> "Deduction":
        """With H in bits, H ln 2 takes its place, and every equation still holds."""
        if unit == Unit.NATS:
            return self
        return replace(
            self,
            for_die=re.sub(r"\bH\b", f"H ln {unit.radix}", self.for_die),
            algebra=re.sub(r"\bH\b", rf"H \\ln {unit.radix}", self.algebra),
        )


STEPS = (
    Deduction(
        "Set-up",
        "The unknowns are the six probabilities. They must sum to 1 and give the right mean.",
        "Maximise H = −Σ p(x) ln p(x), subject to Σ p(x) = 1 and Σ p(x) x = μ",
        r"""
$$
\text{maximise } H = -\sum_x p(x) \ln p(x)
$$

$$
\begin{aligned}
\text{subject to } &\sum_x p(x) = 1 \\
\text{and } &\sum_x p(x) f_k(x) = \mu_k .
\end{aligned}
$$

For the die there is one feature, $f(x) = x$. We suppose that no probability is forced to 0.
""",
    ),
    Deduction(
        "Lagrangian",
        "Add each constraint's miss to the entropy, at a price. Where the constraints hold, "
        "this changes nothing.",
        "L = −Σ p(x) ln p(x) + λ (Σ p(x) x − μ) + ν (Σ p(x) − 1)",
        r"""
$$
\begin{aligned}
L = H &+ \sum_k \lambda_k \Big(\sum_x p(x) f_k(x) - \mu_k\Big) \\
&+ \nu \Big(\sum_x p(x) - 1\Big)
\end{aligned}
$$

Now maximise $L$ with no constraints. If the prices $\lambda_k$ and $\nu$ can be set so that its peak meets
the constraints, that peak is our answer: any other $p$ that meets them has $H = L$, and a lower $L$.
""",
    ),
    Deduction(
        "Stationarity",
        "At the peak, no nudge to one probability can raise L. So each slope is zero.",
        "∂L/∂p(x) = −ln p(x) − 1 + λx + ν = 0",
        r"""
Find $\partial L / \partial p(x)$, the slope of $L$ when $p(x)$ alone moves. The slope of $-p \ln p$
is $-\ln p - 1$. Each $p(x)$ also appears once in each bracket. Add these up, and set the total to zero:

$$
-\ln p(x) - 1 + \sum_k \lambda_k f_k(x) + \nu = 0 .
$$

This is a maximum, and the only one, because the second derivative $-1/p(x)$ is negative.
""",
    ),
    Deduction(
        "Exponential form",
        "Solve for p. The exponential appears because it undoes the logarithm in the entropy.",
        "ln p(x) = ν − 1 + λx, so p(x) = exp(ν − 1) exp(λx)",
        r"""
Move $\ln p(x)$ to the other side, and take the exponential of both:

$$
\ln p(x) = \nu - 1 + \sum_k \lambda_k f_k(x),
$$

$$
p(x) = e^{\nu - 1} \exp\Big(\sum_k \lambda_k f_k(x)\Big).
$$
""",
    ),
    Deduction(
        "Partition function",
        "The probabilities must sum to 1. That fixes ν, and leaves only λ to find.",
        "Σ p(x) = exp(ν − 1) Z = 1, where Z = Σ exp(λx). So p(x) = exp(λx) / Z",
        r"""
Sum the last line over $x$. The total is $e^{\nu - 1} Z$, where

$$
Z(\lambda) = \sum_x \exp\Big(\sum_k \lambda_k f_k(x)\Big).
$$

It must be 1, so $e^{\nu - 1} = 1/Z$, and $p(x) = \exp\big(\sum_k \lambda_k f_k(x)\big) / Z$.
""",
    ),
    Deduction(
        "Dual",
        "Put that p back into the Lagrangian. What remains depends on λ alone, and is called the dual. "
        "The table tries it at the answer's λ, in the middle row, and on either side.",
        "H = ln Z − λ E[x], so g(λ) = H + λ (E[x] − μ) = ln Z − λμ",
        r"""
Now $-\ln p(x) = \ln Z - \sum_k \lambda_k f_k(x)$. Take the average of this, and
$H = \ln Z - \sum_k \lambda_k \mathrm{E}[f_k]$.
In $L$, the terms in $\mathrm{E}[f_k]$ cancel and the bracket after $\nu$ is 0, which leaves

$$
g(\lambda) = \ln Z(\lambda) - \sum_k \lambda_k \mu_k .
$$

It is the peak of $L$, so for every $\lambda$ it is at least $H$ for any $p$
that meets the constraints.
""",
    ),
    Deduction(
        "Minimise the dual",
        "The dual's slope is the miss in the mean. So its lowest point is where the constraint holds.",
        "dg/dλ = Σ x exp(λx) / Z − μ = E[x] − μ",
        r"""
$$
\begin{aligned}
\frac{\partial g}{\partial \lambda_k} &= \frac{1}{Z} \frac{\partial Z}{\partial \lambda_k} - \mu_k \\
&= \sum_x f_k(x) \, \frac{e^{\sum_j \lambda_j f_j(x)}}{Z} - \mu_k \\
&= \mathrm{E}[f_k] - \mu_k
\end{aligned}
$$

Differentiating again gives the variance of $f_k$. Along any other direction it gives the variance of a
weighted sum of features. No variance is negative, so $g$ never curves downwards, and a
zero slope is a minimum. There is seldom a formula for that $\lambda$. A solver searches for it.
""",
    ),
    Deduction(
        "The entropy",
        "At that lowest point, the dual gives the maximum entropy.",
        "E[x] = μ, so H = ln Z − λ E[x] = ln Z − λμ",
        r"""
At the minimum $\mathrm{E}[f_k] = \mu_k$. Put that into $H = \ln Z - \sum_k \lambda_k \mathrm{E}[f_k]$:

$$
H = \ln Z - \sum_k \lambda_k \mu_k = \ln Z - \lambda \cdot \mu .
$$
""",
    ),
)
