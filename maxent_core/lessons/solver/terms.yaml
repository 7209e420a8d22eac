# The glossary terms that this lesson teaches, in Markdown with LaTeX.

Gradient: A function's slopes, one for each of its variables. Together they point straight uphill.
Convex: Said of a function that never curves downwards, so that any flat place is a lowest place. A set
  is convex if it holds the line between any two of its points.
Covariance: '$\mathrm{E}[f_j f_k] - \mathrm{E}[f_j]\,\mathrm{E}[f_k]$: how two features vary together.'
Moment: The average of a power of $x$. The first is the mean.
Gradient descent: Minimising by repeated steps straight downhill.
Newton's method: Minimising by fitting a parabola, from the slope and the curvature, and stepping to its
  lowest point.
Iterative scaling: Finding $\lambda$ by correcting each multiplier by the logarithm of target over achieved,
  scaled down.
L-BFGS-B: A minimiser that estimates the curvature from its last few slopes.
Log-sum-exp: $\ln \sum e^{a}$, computed with the largest $a$ taken out first so that nothing overflows.
