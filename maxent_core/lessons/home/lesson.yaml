# What the lesson needs first, and what it teaches. syllabus/skills.py says what each field is.

needs:
  - what: probabilities and averages

skills:
  - id: assume-the-least
    can: Choose the chances that fit the facts and assume the least
    step: 4
    hint: Keep what you were told. Beyond that, favour no outcome unless a fact makes you.
    questions: [share-the-rest, normalisation-alone, what-maxent-promises, no-hump-at-the-average]
  - id: check-a-constraint
    can: Check whether some chances agree with a known average
    step: 2
    hint: Multiply each rating by its chance, and add up the results.
    questions: [average-of-the-bars, which-cafe-fits, one-average-many-cafes]

cards:
  two-objections: [two-lists-of-outcomes, average-of-two-ratings]
