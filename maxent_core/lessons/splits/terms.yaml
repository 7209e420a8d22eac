# The glossary terms that this lesson teaches, in Markdown with LaTeX.

Information gain: The parent's entropy, less its children's weighted by size. It is never negative.
Decision tree: A plan of questions about a row, which ends at a leaf with a guess at its class.
Gain ratio: Information gain, divided by the entropy of the branches' sizes.
Gini impurity: '$1 - \sum p^2$: the chance that two labels drawn at random, with replacement, differ.'
Held-out data: Rows kept out of training, to test a model on what it has not seen.
