# The glossary terms that this lesson teaches, in Markdown with LaTeX.

Token: 'A word, piece of a word or punctuation mark: the unit that a language model reads and writes.'
Top-k sampling: Drawing from only the $k$ likeliest tokens, with their chances scaled to add up to 1.
Top-p sampling: Drawing from only the fewest leading tokens whose chances add up to at least $p$, scaled
  to add up to 1. Also called nucleus sampling.
Logit: A score that goes into softmax.
Temperature: $T$, which divides the logits. For positive $T$, raising it raises the entropy, unless the
  logits are all equal.
Boltzmann distribution: '$p \propto e^{-\varepsilon/T}$, for a state of energy $\varepsilon$: the MaxEnt
  distribution for a given mean energy.'
Energy-based model: A model that computes an energy $\varepsilon(x)$ for each input, and sets $p(x) \propto
  e^{-\varepsilon(x)}$.
Posterior: 'The belief after seeing the data: the prior times the likelihood, scaled to a total of 1.'
MAP estimate: 'The weights that are most probable given the data and a prior: maximum a posteriori.'
PCA: 'Principal component analysis: keeping the perpendicular directions along which the data vary most.'
LDA: 'Linear discriminant analysis: keeping the directions that part the class means most, relative to
  the spread within a class.'
Markov chain Monte Carlo: Sampling by a long walk of random moves. It needs only ratios of probabilities,
  so $Z$ cancels.
