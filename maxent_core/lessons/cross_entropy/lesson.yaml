# What the lesson needs first, and what it teaches. syllabus/skills.py says what each field is.

needs:
  - {what: surprise, at: entropy#step-4}
  - {what: entropy as average surprise, at: entropy#step-5}

skills:
  - id: work-out-cross-entropy
    can: Work out what a forecast costs, as a cross-entropy
    step: 3
    hint: The belief sets the price of each outcome, and the truth sets how often it is paid.
    questions: [cross-entropy-of-rain, perfect-belief-score, cheapest-forecast, cross-entropy-of-a-forecast]
  - id: score-by-log-loss
    can: Score a model's predictions by their log loss
    step: 7
    hint: Look only at the chance that the model gave to the right answer.
    questions: [log-loss-of-a-photo, confidently-wrong, log-loss-of-three-photos, least-loss-most-likely]
  - id: split-off-divergence
    can: Split a cross-entropy into entropy and KL divergence
    step: 5
    hint: Ask which distribution is the truth, and what even a perfect belief would pay.
    questions: [divergence-of-rain, loss-and-divergence-agree, kl-has-a-direction]

cards:
  the-mathematics: [divergence-of-a-forecast]
  perplexity: [perplexity-has-no-unit, perplexity-of-a-sentence]
