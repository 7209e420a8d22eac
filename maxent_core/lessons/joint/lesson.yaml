# What the lesson needs first, and what it teaches. syllabus/skills.py says what each field is.

needs:
  - {what: entropy as average surprise, at: entropy#step-5}

skills:
  - id: work-out-conditional-entropy
    can: Work out the doubt that a clue leaves, as a conditional entropy
    step: 4
    hint: Take each thing that you might hear in turn, and ask how much doubt it leaves.
    questions: [average-of-two-forecasts, looking-helps-on-average, forecast-always-wrong, entropy-left-by-a-forecast]
  - id: work-out-mutual-information
    can: Work out how much two things tell you about each other
    step: 6
    hint: Picture the two entropies as lengths that overlap.
    questions: [overlap-of-two-entropies, information-is-mutual, columns-that-look-alike, information-in-a-forecast]
  - id: use-the-chain-rule
    can: Find the entropy of a pair, by its cells or by the chain rule
    step: 5
    hint: To learn a pair, learn one of the two, and then what is left of the other.
    questions: [chain-rule-for-entropy, pair-of-copies, joint-entropy-of-a-table, most-entropy-for-the-margins]

cards:
  a-link-that-correlation-misses: [dependent-but-uncorrelated]
  a-noisy-channel: [the-useless-channel, capacity-of-a-symmetric-channel]
