"""Every limit on what a person can type, upload or put in a link."""

FORMULA_CHARACTERS = 200
FORMULA_DEPTH = 30

LINK_TEXT_CHARACTERS = 2_000  # any one text field
OUTCOMES = 201  # on a page; the library has no limit
FORMULAS = 4  # constraints of the learner's own, on top of mean, variance and a probability

LIST_CHARACTERS = 10_000  # a pasted row or column of numbers
COUNT = 10**12  # how often one outcome was seen
