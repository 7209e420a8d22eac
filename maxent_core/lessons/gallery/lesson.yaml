# What the lesson needs first, and what it teaches. syllabus/skills.py says what each field is.

needs:
  - {what: entropy, at: entropy#step-5}
  - {what: multipliers, at: explorer#step-5}

skills:
  - id: get-the-gaussian
    can: Say which facts give the Gaussian, and find its multiplier
    step: 6
    hint: Whatever you know the average of goes into the exponent. Is there enough to stop the curve from spreading?
    questions: [multiplier-of-a-bell, mean-and-variance-family, mean-on-the-line, what-the-bell-claims]
  - id: get-the-falling-tilt
    can: Say what a mean alone gives for a wait or a count
    step: 7
    hint: Recall the shape that a mean alone gave the die.
    questions: [later-bar-of-a-queue, mean-count-family, likeliest-wait]
  - id: read-a-flat-density
    can: Find a chance and an entropy from a flat density
    step: 3
    hint: The whole area is 1, so the width of a flat density settles everything else.
    questions: [entropy-of-a-range, area-under-a-flat-density, unit-uniform-entropy, density-above-one]

cards:
  one-formula-behind-them-all: [features-from-formula]
  the-families-at-a-glance: [tail-of-a-wait, entropy-from-two-moments, chance-of-a-count]
