# The glossary terms that this lesson teaches, in Markdown with LaTeX.

Cross-entropy: '$H(p, q) = -\sum_x p(x) \log q(x)$: your average surprise if you believe $q$ when $p$
  is true.'
KL divergence: $D(p \,\|\, q) = H(p, q) - H(p)$, also called relative entropy. It is never negative, and
  not symmetric.
Log loss: The surprise of the true label under a prediction, usually averaged over examples.
Likelihood: The probability, or density, that a model gives to the data, read as a function of the model's
  settings or weights.
Soft label: A label that shares its probability among the classes. A hard label gives it all to one.
Perplexity: '2 raised to an entropy or cross-entropy in bits: the number of equal chances that would be
  as uncertain.'
