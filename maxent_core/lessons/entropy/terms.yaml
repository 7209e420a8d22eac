# The glossary terms that this lesson teaches, in Markdown with LaTeX.

Surprise: $-\log p$, for an outcome of probability $p$. It is 0 for a certainty, and large for a rarity.
Self-information: Another name for surprise, $-\log p$.
Entropy: The average surprise, $H = -\sum_x p(x) \log p(x)$. For $k$ outcomes it lies between 0 and $\log
  k$.
Bit, nat and dit: Units of entropy, from logarithms to base 2, $e$ and 10.
Hartley: Another name for the dit. One hartley is $\log_2 10$ bits.
Huffman code: A plan of yes/no questions with the least average length. That lies between $H$ and $H +
  1$, in bits.
Uniform distribution: Equal chances for every outcome, or a constant density over a range.
Variance: The average squared distance of an outcome from the mean. Its square root is the standard deviation.
Density: A curve whose area over a range is the probability of that range. Its height can exceed 1.
Gaussian: The bell-shaped density. It has the most differential entropy for its variance.
Differential entropy: The entropy formula with a density and an integral. It can be negative, and depends
  on the unit of $x$.
