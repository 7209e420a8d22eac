# lesson.yaml gives each to a skill or a card. docs/questions.md has the format.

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

- id: point-on-a-side
  level: 1
  prompt: In the triangle of cats, birds and fish, a mix lies halfway along the side opposite the cat's
    corner. What is it?
  options:
    - text: Half birds and half fish
      right: true
      why: A cat is impossible on that side, and halfway along it the other two are equal.
      id: '8fbe4b5d'
    - text: Half cats, and a quarter each of the others
      why: That is halfway from this side to the cat's corner.
      id: 'e26cb97e'
    - text: A third of each pet
      why: That is the centre of the triangle.
      id: 'cff3dc69'
    - text: Nothing but cats
      why: That is the cat's own corner, as far from this side as you can get.
      id: '091e0553'

- id: contour-misses-line
  level: 2
  prompt: A constraint draws a line across the triangle. A small contour round the summit does not reach
    that line. What follows?
  options:
    - text: Every mix that fits has less entropy than that contour
      right: true
      why: The whole line lies outside the contour, on lower ground.
      id: 'b24325e0'
    - text: No mix at all fits the constraint
      why: Every point of the line fits. They are just lower on the hill.
      id: 'f62d61bc'
    - text: The MaxEnt answer lies somewhere inside that contour
      why: The ground there is higher, but none of it is on the line.
      id: 'e4cb2090'
    - text: The MaxEnt answer is the point of that contour nearest the line
      why: That point does not fit. Take lower contours until one touches the line.
      id: '401198b1'

- id: which-range-is-active
  level: 2
  prompt: There are three outcomes, and you learn just one of these facts. Which one moves MaxEnt away
    from equal chances?
  options:
    - text: $p_1 \le 0.25$
      right: true
      why: The summit has $p_1 = 1/3$, which this rules out. The answer stops at the band's edge.
      id: 'b6cac8a1'
    - text: $p_1 \ge 0.25$
      why: A third is more than 0.25, so the summit still fits.
      id: '1f953d0e'
    - text: $p_1 \le 0.4$
      why: A third is less than 0.4, so the summit still fits.
      id: '21467dfc'
    - text: $0.3 \le p_1 \le 0.9$
      why: The summit is near one edge of this band, but is inside it.
      id: 'fbe99f2b'
