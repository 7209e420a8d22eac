# What each task asks, in plain text. A hint says what to try. Its Task fills in any {value}.

- id: mix-peak
  prompt: How many cats make the next pick hardest to guess?
  options:
    - text: None
    - text: Five
      right: true
    - text: All ten
  hint: Drag to the top of the curve.
  solution: At five each, neither guess is better than a coin toss. A lean either way helps you guess.

- id: mix-stranger
  prompt: One cat joins nine dogs. How much of an even mix's entropy does the group have?
  options:
    - text: About a tenth
    - text: About a fifth
    - text: Nearly half
      right: true
  hint: Leave exactly one cat.
  solution: The curve is steepest at its ends. A rare class is a big surprise when it turns up, so the
    first stranger adds more entropy than any later one.

- id: mix-rivals
  prompt: From five cats, swap one at a time for a dog. Which measure falls in equal steps?
  options:
    - text: Entropy
    - text: Gini
    - text: Error rate
      right: true
  hint: Switch on Gini and error rate, then step down from five cats to none.
  solution: Error rate counts every swap alike. Entropy and Gini barely move at first, and fall most on
    the last swap. That extra credit for a pure group helps them to choose good questions.

- id: threshold-best
  prompt: What does the best threshold on flipper length do?
  options:
    - text: Halves the birds
    - text: Parts Gentoo from the rest
      right: true
    - text: Parts Adelie from the rest
  hint: Drag the threshold on flipper length to the peak of the gain curve.
  solution: Gentoo flippers barely overlap the others, so one child is almost pure. Adelie and Chinstrap
    stay mixed, and need a second question.

- id: threshold-sliver
  prompt: A threshold cuts off a few birds, all of one species. How large is the gain?
  options:
    - text: 'Large: that child is pure'
    - text: 'Small: that child weighs little'
      right: true
    - text: Negative
  hint: Make a pure child of at most ten birds.
  solution: A child counts in proportion to its rows. Nearly every bird lands in the other child, which
    is about as mixed as before.

- id: tree-weather
  prompt: There are four weather columns. How many questions deep must a tree go to get every row right?
  options:
    - text: One
    - text: Two
      right: true
    - text: All four
  hint: Grow the weather tree until every leaf is pure, going no deeper than you must.
  solution: After outlook, humidity settles the sunny days and wind settles the rainy ones. Each branch
    gets its own best question, and temperature is never needed.

- id: tree-row-number
  prompt: Give each penguin's row number as a column of names. How will a split on it do?
  options:
    - text: Low gain, poor predictions
    - text: Top gain, good predictions
    - text: Top gain, poor predictions
      right: true
  hint: Choose the penguins with row numbers, and split the root by row number. Watch the accuracy.
  solution: One row to a branch makes every branch pure, so the gain is the whole entropy. A new bird
    has a new number and finds no branch, so the tree does no better than with no question at all. Gain
    ratio marks the column down here, though on the small weather table it still wins.

- id: tree-xor
  prompt: A lamp is lit when exactly one of two switches is up. What does asking about one switch gain?
  options:
    - text: Nothing
      right: true
    - text: Half of the entropy
    - text: All of the entropy
  hint: Choose XOR, where the greedy rule will not start. Split by hand until every leaf is pure.
  solution: Whichever way one switch points, the lamp is lit half the time. Once you know that switch,
    the other tells you everything. The greedy rule looks one question ahead, so it misses the pair.
