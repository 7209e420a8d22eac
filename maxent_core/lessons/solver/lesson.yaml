# What the lesson needs first, and what it teaches. syllabus/skills.py says what each field is.

needs:
  - {what: multipliers, at: explorer#step-5}
  - {what: entropy, at: entropy#step-5}
  - what: slopes

skills:
  - id: read-the-dual
    can: Say why there is a dual, and read the miss from its slope
    step: 2
    hint: The dual's slope compares the die's average with its target. Each constraint has one multiplier.
    questions:
      - slope-of-the-dual
      - multiplier-for-two-outcomes
      - flat-dual
      - why-a-dual
      - unknowns-in-the-dual
      - dual-without-a-floor
  - id: step-downhill
    can: Take a step of gradient descent, and tell when it is too large
    step: 4
    hint: Each step is the step size times the slope, taken the other way.
    questions: [one-step-downhill, why-steps-shrink, zigzagging-multiplier]
  - id: take-a-newton-step
    can: Take a Newton step, and say what it gains
    step: 6
    hint: Newton's method divides the slope by the curvature.
    questions: [first-newton-step, rescaled-outcomes, sharper-bowl]

cards:
  a-solver-from-scratch: [subtract-the-largest, stable-log-sum-exp]
