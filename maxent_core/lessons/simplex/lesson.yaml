# What the lesson needs first, and what it teaches. syllabus/skills.py says what each field is.

needs:
  - {what: entropy, at: entropy#step-5}
  - {what: constraints, at: explorer#step-2}

skills:
  - id: find-the-feasible-set
    can: Find the part of the triangle that fits the facts
    step: 5
    hint: The three probabilities add up to 1, and none can be negative.
    questions: [where-two-lines-cross, end-of-the-feasible-line, lines-cross-outside, point-on-a-side]
  - id: find-the-touching-contour
    can: Find the MaxEnt point from the contours
    step: 6
    hint: Picture a walk along the line, over the hill. Where do you stop climbing?
    questions: [height-of-the-touching-contour, contour-crosses-line, contour-misses-line]
  - id: tell-an-active-range
    can: Tell whether a range moves the answer
    step: 7
    hint: Find the highest point without the range. Does the range allow it?
    questions: [maxent-in-a-band, range-holds-uniform, range-becomes-active, which-range-is-active]

cards:
  why-there-is-never-a-second-peak: [one-peak]
