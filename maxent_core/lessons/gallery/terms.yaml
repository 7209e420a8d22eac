# The glossary terms that this lesson teaches, in Markdown with LaTeX.

Support: The values that $x$ can take.
Base measure: The weight that each value has before any constraint. It acts as a prior, but need not sum
  to 1.
Exponential family: The distributions $q(x) \exp(\sum_k \lambda_k f_k(x)) / Z$, for a base measure $q$
  and a set of features.
