# What the lesson needs first, and what it teaches. syllabus/skills.py says what each field is.

needs:
  - what: the MaxEnt rule
    at: '#step-4'
  - what: entropy
    at: entropy#step-5

skills:
  - id: read-the-tilt
    can: Say what shape a known average gives, and read its multiplier
    step: 5
    hint: From each face to the next, the chance is multiplied by the same number, $e^\lambda$.
    questions: [next-bar-of-a-tilt, mean-gives-a-tilt, ratio-under-a-tilt, sign-of-the-multiplier]
  - id: add-a-constraint
    can: Work out what a new fact does to the answer and its entropy
    step: 6
    hint: Ask first whether the old answer fits the new fact. If not, change it as little as you can.
    questions: [another-constraint, slack-range, entropy-given-one-face, a-term-for-each-fact]
  - id: spot-the-impossible
    can: Tell when the facts leave one answer, or none
    step: 7
    hint: Try to build any die at all that fits, by pushing the chances as far as they will go.
    questions: [mean-on-the-edge, highest-possible-average, facts-that-clash]

cards:
  the-mathematics: [second-moment-target, largest-second-moment, prior-already-fits]
