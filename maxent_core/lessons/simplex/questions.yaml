# The first two end the lesson. docs/questions.md has the format.

- id: contour-crosses-line
  level: 1
  prompt: There is one constraint, and it is exact. At a point inside the triangle, an entropy contour
    crosses its line. What follows?
  options:
    - text: Some feasible point has more entropy
      right: true
      why: Crossing a contour means going up or down, so one direction along the line leads higher.
      id: 927fdcc9
    - text: This point is the MaxEnt distribution
      why: Every point lies on some contour. The answer is where one only touches the line.
      id: c3abcc83
    - text: There are two MaxEnt distributions
      why: A contour may cross the line twice, but the points in between are higher than both.
      id: bb695a9b
    - text: The constraint is not active at this point
      why: An exact constraint holds with equality all along its line, whatever the contours do.
      id: 11fb6c5d

- id: range-holds-uniform
  level: 2
  prompt: Of three outcomes, you know only that $0.2 \le p_1 \le 0.6$. What is MaxEnt's $p_1$?
  options:
    - text: $1/3$
      right: true
      why: The uniform point is feasible and nothing is higher. The range is not active.
      id: 418d6121
    - text: $0.4$
      why: That is the middle of the range, but a range does not say that its middle is likely.
      id: b7b2fab4
    - text: $0.2$
      why: The answer sits on an end only if the hill would otherwise lead out of the band.
      id: e1e85d32
    - text: $0.5$
      why: One half is best for two outcomes. With three, entropy peaks at a third each.
      id: aea9cbf5

- id: lines-cross-outside
  level: 2
  prompt: There are three outcomes. You require $p_1 = 0.5$ and $p_2 = 0.6$. What is the feasible set?
  options:
    - text: Empty
      right: true
      why: The lines cross at $p_3 = -0.1$, which is outside the triangle.
      id: a90612c0
    - text: One point
      why: 'The lines do cross, but not at a distribution: $p_3$ would be negative.'
      id: 8de608bc
    - text: A line
      why: Either constraint alone leaves a line. A feasible point must be on both.
      id: 44573c84
    - text: The edge $p_3 = 0$
      why: On that edge $p_1 + p_2 = 1$, and these two sum to 1.1.
      id: 6e239ad5

- id: one-peak
  level: 3
  prompt: Under constraints on means, why can two different distributions never tie for the most entropy?
  options:
    - text: Their average would be feasible, and would have more entropy
      right: true
      why: The constraints are linear, so the average meets them, and entropy is strictly concave.
      id: 79eb15a2
    - text: Different distributions always have different entropies
      why: All of the points on one contour have the same entropy.
      id: a24704f5
    - text: The constraints always leave just one distribution
      why: They usually leave infinitely many. That is why we need entropy to choose.
      id: ed5e65c8
    - text: Only the uniform distribution can have the most entropy
      why: It is the highest point of all, but the constraints often rule it out.
      id: dd085413

- id: range-becomes-active
  level: 3
  prompt: With three outcomes, $p_2 \ge 0.3$ alone is not active. You also learn that $p_1 = 0.6$. What
    is the MaxEnt distribution now?
  options:
    - text: $(0.6, 0.3, 0.1)$
      right: true
      why: The top of the line has $p_2 = 0.2$, which is ruled out. The range is now active.
      id: 9c18ea30
    - text: $(0.6, 0.2, 0.2)$
      why: That breaks $p_2 \ge 0.3$. Adding one constraint can make another active.
      id: 52f454f7
    - text: $(0.6, 0.35, 0.05)$
      why: It is feasible, but lowering $p_2$ towards 0.3 raises the entropy.
      id: 7d8e0709
    - text: There is none
      why: The line and the band still share every point with $p_2$ from 0.3 to 0.4.
      id: d8294e7f
