# What the lesson needs first, and what it teaches. syllabus/skills.py says what each field is.

needs:
  - what: logarithms

skills:
  - id: work-out-entropy
    can: Work out an entropy as the average surprise
    step: 5
    hint: Find each outcome's surprise, $-\log_2 p$, and weight it by its probability.
    questions: [surprise-of-a-draw, entropy-of-a-distribution, questions-on-average, rare-outcome-contribution]
  - id: compare-entropies
    can: Tell what raises an entropy, and what does not
    step: 6
    hint: Entropy depends only on how even the probabilities are.
    questions: [entropy-range, entropy-is-not-spread, chart-more-entropy, entropy-of-labels]
