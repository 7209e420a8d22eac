# The glossary terms that this lesson teaches, in Markdown with LaTeX.

Joint distribution: A probability $p(x, y)$ for each pair of outcomes of two quantities.
Margin: 'The row totals or the column totals of a joint table: the distribution of one quantity alone.
  It is also called a marginal distribution.'
Joint entropy: '$H(X, Y)$: the entropy of the pair, with each cell of the table as one outcome.'
Conditional entropy: '$H(Y \mid X)$: the entropy of $Y$ that is left once $X$ is known, averaged over
  $X$.'
Chain rule for entropy: '$H(X, Y) = H(X) + H(Y \mid X)$: learn one quantity, then what is left of the
  other.'
Mutual information: '$I(X; Y) = H(Y) - H(Y \mid X)$: what knowing one quantity tells you about another,
  on average. Information gain is another name for it.'
Independent: Neither quantity tells you anything about the other, so $p(x, y) = p(x)\,p(y)$ in every cell.
Correlation: How closely two numbers follow a rising or falling straight line, from −1 to 1.
Channel: Anything that takes an input and gives an output, with a fixed chance of each output for each
  input.
Capacity: The most mutual information between a channel's input and its output, over all ways of choosing
  the input.
