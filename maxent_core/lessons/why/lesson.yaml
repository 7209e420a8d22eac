# What the lesson needs first, and what it teaches. syllabus/skills.py says what each field is.

needs:
  - {what: entropy, at: entropy#step-5}
  - {what: constraints, at: explorer#step-2}
  - {what: the tilt, at: explorer#step-4}

skills:
  - id: count-the-ways
    can: Count the ways in which a list of counts can happen
    step: 4
    hint: Imagine a number painted on each pebble. Each way for the numbered pebbles to land is equally likely.
    questions: [ways-to-fill-buckets, chance-of-the-counts, most-ways, one-way-against-another]
  - id: turn-ways-into-entropy
    can: Turn a number of ways into an entropy, and back
    step: 5
    hint: Think of what $(\log W) / N$ approaches when there are many pebbles.
    questions: [log-ways-per-pebble, lead-in-ways, ten-times-the-pebbles]
  - id: explain-why-maxent
    can: Say why, of all the shares that fit, MaxEnt's turn up most
    step: 7
    hint: Throw away whatever misses the facts. Then ask which of the rest can happen in the most ways.
    questions: [odds-between-kept-runs, kept-runs, beyond-indifference, why-the-tilt-wins]

cards:
  the-problem-in-symbols: [source-of-the-exponential, entropy-from-log-partition]
  where-it-stops-working: [flat-in-which-variable]
