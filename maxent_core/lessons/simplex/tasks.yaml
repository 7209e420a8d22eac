# What each task asks, in plain text. A hint says what to try. Its Task fills in any {value}.

- id: touch
  prompt: On the line p₁ = 0.6, where is the entropy highest?
  options:
    - text: At one end
    - text: In the middle
      right: true
    - text: It is the same all along
  hint: Set E[f₁] to 0.6. Drag your point until its dashed contour only touches the line.
  solution: Where a contour crosses the line, one direction leads uphill. Only where it touches is there
    nothing to gain. Nothing tells outcomes 2 and 3 apart, so they share what is left equally.

- id: slack
  prompt: You know only that p₁ lies between 0.2 and 0.7. Which p₁ does MaxEnt choose?
  options:
    - text: 0.2, the lower end
    - text: One third
      right: true
    - text: 0.45, the middle
  hint: Make constraint 1 a range, and widen the band until the uniform point is inside it.
  solution: The top of the hill is now feasible, so the range holds nothing back. It is not active, and
    dropping it would give the same answer.

- id: pin
  prompt: You know p₁ = 0.35, and then learn p₂ = 0.2. How many distributions still fit?
  options:
    - text: None
    - text: Exactly one
      right: true
    - text: Infinitely many
  hint: Set constraint 2 to Exact, and see where its line crosses the first.
  solution: Three probabilities that sum to 1 have two degrees of freedom. Each of these lines uses up
    one, so entropy has no choice left to make.

- id: empty
  prompt: With p₁ = 0.35, you insist that p₂ = 0.8. What does MaxEnt give?
  options:
    - text: A compromise between the two
    - text: A point with p₃ = 0
    - text: No answer
      right: true
  hint: Set constraint 2 to Exact, and raise E[f₂] until the lines no longer meet.
  solution: The lines would cross outside the triangle, where p₃ is negative. No distribution fits, so
    one of the two claims must be wrong.
