# What the lesson needs first, and what it teaches. syllabus/skills.py says what each field is.

needs:
  - what: probabilities and averages
  - what: logarithms

skills:
  - id: measure-surprise
    can: Turn a chance into a surprise, and back
    step: 4
    hint: Count how many times you must halve 1 to reach the chance.
    questions: [surprise-of-a-draw, chance-from-surprise, half-as-likely]
  - id: work-out-entropy
    can: Work out an entropy as the average surprise
    step: 5
    hint: Find each outcome's surprise, $-\log_2 p$, and weight it by its probability.
    questions: [entropy-of-a-pack, entropy-of-a-distribution, questions-on-average]
  - id: compare-entropies
    can: Tell what raises an entropy, and what does not
    step: 6
    hint: Ask how hard the outcome is to guess. Only the chances matter for that.
    questions: [entropy-range, entropy-is-not-spread, chart-more-entropy, rare-outcome-contribution, most-entropy-possible]

cards:
  from-labels-to-entropy: [entropy-of-labels]
  continuous-outcomes: [differential-entropy-units, entropy-in-new-units]
