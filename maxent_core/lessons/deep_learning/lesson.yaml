# What the lesson needs first, and what it teaches. syllabus/skills.py says what each field is.

needs:
  - {what: entropy, at: entropy#step-5}
  - {what: the loaded die and its multiplier, at: explorer#step-5}
  - {what: softmax in a classifier, at: sentiment#step-4}

skills:
  - id: turn-logits-into-chances
    can: Turn logits into chances, at any temperature
    step: 5
    hint: Ask what happens to the gaps between the logits.
    questions: [softmax-at-a-temperature, raising-the-temperature, shifting-all-logits, nearly-frozen]
  - id: read-softmax-as-maxent
    can: Read softmax as a MaxEnt answer, with one over the temperature as its multiplier
    step: 7
    hint: Think of the loaded die, with logits in place of its faces.
    questions: [temperature-from-a-ratio, what-softmax-maximises, asking-for-a-higher-score]
  - id: read-a-penalty-as-a-prior
    can: Read a penalty on the weights as a MaxEnt prior
    step: 8
    hint: A weight's penalty is its surprise under the prior.
    questions: [penalty-from-a-prior, prior-behind-l1, prior-behind-l2]

cards:
  cutting-off-the-tail: [what-top-p-keeps, entropy-of-the-whole-vocabulary]
  energy-the-same-formula-upside-down: [boltzmann-two-levels, shifting-all-energies]
  shape-an-energy: [lowering-one-energy, why-z-is-hard]
  choose-a-prior-then-let-the-data-speak: [prior-that-rules-out, priors-and-more-data]
  a-penalty-is-a-maxent-prior: [weight-under-a-gaussian-prior, weight-under-a-laplace-prior, why-l1-reaches-zero]
  what-this-does-and-does-not-claim: [what-the-duality-covers]
