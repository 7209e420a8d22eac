# What the lesson needs first, and what it teaches. syllabus/skills.py says what each field is.

needs:
  - what: log loss
    at: cross-entropy#step-7
  - what: features and multipliers
    at: explorer#step-8

skills:
  - id: logistic-is-maxent
    can: Say why logistic regression is a MaxEnt model, and use its constraints
    step: 7
    hint: Two things settle the model. Its expected counts equal the observed ones, and it claims nothing else.
    questions: [chance-that-meets-the-count, what-a-classifier-maximises, expected-count-after-training, why-the-roads-meet]
  - id: scores-to-chances
    can: Turn a review's weights into a score, and scores into chances
    step: 4
    hint: Take the exponential of each score, and see what share of the total each one has.
    questions: [chance-of-a-review, softmax-of-two-scores, shift-both-scores]
  - id: loosen-the-counts
    can: Say what a penalty does to a weight and its count
    step: 8
    hint: Ask what it would take to match the count exactly, and what a large weight costs.
    questions: [word-seen-in-one-class, penalty-loosens-constraints, count-under-a-penalty]

cards:
  why-it-is-maximum-entropy: [conditional-entropy-of-a-model, slope-from-feature-counts]
  write-your-own-features: [sign-of-a-new-weight, worn-out-held-out-set]
  pick-a-model-then-test-it: [choose-then-test]
  the-same-model-finds-names: [testing-a-tagger, tagger-baseline]
