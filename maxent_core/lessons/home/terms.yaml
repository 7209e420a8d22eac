# The glossary terms that this lesson teaches, in Markdown with LaTeX.

MaxEnt: 'Short for maximum entropy: of the distributions that fit the facts, choose the one with the most
  entropy.'
