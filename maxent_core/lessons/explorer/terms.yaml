# The glossary terms that this lesson teaches, in Markdown with LaTeX.

Feature: A function $f(x)$ that gives each outcome a number.
Expectation: A feature's average, $\mathrm{E}[f] = \sum_x p(x) f(x)$.
Constraint: A fact that fixes an expectation at a target $\mu$, or keeps it in a range.
Multiplier: $\lambda$, the coefficient of a feature in the answer's exponent. It says how hard a constraint
  pushes.
Partition function: $Z$, the sum that the exponentials are divided by to make them probabilities.
Prior: A belief held before the present facts. With one, MaxEnt minimises the KL divergence from it.
Degrees of freedom: How many probabilities are still free once they sum to 1 and meet the exact constraints.
Chi-squared distribution: '$\chi^2$: that of a sum of squared independent standard Gaussians, one for
  each degree of freedom.'
P-value: How often chance alone would leave a gap at least as large as the one seen, if the model were
  right.
Residual: An observed count less its fitted count, divided by the square root of the latter.
Infeasible: Said of constraints that no distribution can meet together.
