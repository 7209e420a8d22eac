# lesson.yaml gives each to a skill or a card. docs/questions.md has the format.

- id: flat-dual
  level: 1
  prompt: The solver minimises the dual, $\ln Z - \lambda \mu$. What is true where its slope is zero?
  options:
    - text: The mean equals its target
      right: true
      why: The slope is the mean minus its target, so it measures the miss.
      id: 41ce61d4
    - text: All outcomes are equally likely
      why: That is at $\lambda = 0$, which is only the start.
      id: c1107d14
    - text: The dual itself is zero
      why: At its lowest point the dual equals the entropy, in nats.
      id: db35aa15
    - text: The sum $Z$ is equal to 1
      why: $Z$ can be any positive number. Dividing by it makes the chances add up to 1.
      id: 6f043add

- id: dual-without-a-floor
  level: 2
  prompt: You ask for a mean of 7 on a six-sided die. What does the dual do as λ grows?
  options:
    - text: It falls without limit
      right: true
      why: The mean stays below 6, so the slope $\mathrm{E}[x] - 7$ stays below $-1$. There is no minimum.
      id: 8f34ce53
    - text: It levels off at zero
      why: That happens for a mean of exactly 6, which a die can only just reach.
      id: af85bfa1
    - text: It dips, and then rises
      why: A lowest point would be a distribution with mean 7.
      id: 8862ca7f
    - text: It rises without limit
      why: $\ln Z$ does, but $7 \lambda$ grows faster and is subtracted.
      id: 6ee7f2c1

- id: unknowns-in-the-dual
  level: 1
  prompt: There are 1,000 outcomes, and you know two different averages. How many unknowns does
    the dual have?
  options:
    - text: '2'
      right: true
      why: There is one multiplier for each average. All the probabilities follow from those.
      id: 1ad5be0d
    - text: 1,000
      why: The original problem has one for each outcome. The dual is far smaller.
      id: 6d739562
    - text: '997'
      why: That is how many directions the constraints leave free in the original problem.
      id: 62c22fb8
    - text: 2,000
      why: A constraint has one multiplier, which all of the outcomes share.
      id: 2ad3efb2

- id: subtract-the-largest
  level: 2
  prompt: Before taking exponentials, a solver subtracts the largest exponent from them all. Why?
  options:
    - text: To avoid overflow, while leaving $p$ unchanged
      right: true
      why: The largest term becomes 1, and the common factor cancels when you normalise.
      id: 5e6932e9
    - text: To make the probabilities sum to 1
      why: The terms must still be divided by their sum for that.
      id: eb781fd8
    - text: To trade a little accuracy for some speed
      why: 'Nothing is approximated: the identity is exact.'
      id: df94a98e
    - text: To stop one outcome from dominating
      why: Every ratio between two probabilities stays the same.
      id: 9f466d68

- id: rescaled-outcomes
  level: 3
  prompt: 'You multiply a die''s faces and its target mean by 100, and solve again from λ = 0. Which takes
    the same path through the distributions: Newton''s method, or fixed-step gradient descent?'
  options:
    - text: Newton's method alone
      right: true
      why: The slope grows 100 times and the curvature 10,000 times, so each step shrinks just as λ must.
      id: a6f2f953
    - text: Gradient descent alone
      why: Its first step grows 100 times, when λ needs to be 100 times smaller.
      id: 7c0eb2c6
    - text: Both, as the answer is the same
      why: It is the same, but a step size that suited the old scale now overshoots.
      id: c345c48a
    - text: Neither of them
      why: Only λ changes with the scale, and dividing by the curvature allows for that exactly.
      id: 47770ac1

- id: why-a-dual
  level: 1
  prompt: A solver could search through a die's six chances directly. Why does it search the dual instead?
  options:
    - text: It has only one number to find, and is free to try any value
      right: true
      why: Each λ gives a whole die, whose chances already add up to 1. Only the average is left to fix.
      id: 'ea613ae5'
    - text: It is quicker, though its answer is only approximate
      why: The bottom of the dual gives exactly the MaxEnt die.
      id: '32e13143'
    - text: Every λ gives a die that has the target average
      why: Only one λ does. The others miss, and the miss shows the way.
      id: '84ad0af6'
    - text: It finds a die even when no die fits the target
      why: Then the dual has no bottom, and there is no answer.
      id: '796693a2'

- id: why-steps-shrink
  level: 2
  prompt: Gradient descent keeps one step size throughout. Why do its steps get shorter near the bottom
    of the dual?
  options:
    - text: The average gets closer to its target
      right: true
      why: Each step is the step size times the slope, and the slope is the miss.
      id: '5f3c5b85'
    - text: The height gets close to zero
      why: The height ends at the entropy, and plays no part in the step.
      id: '17f3f137'
    - text: It divides by the curvature
      why: That is Newton's method. Gradient descent uses only the slope.
      id: '234a0ccd'
    - text: It can see the bottom coming
      why: It feels only the slope where it stands.
      id: '59ec0079'

- id: zigzagging-multiplier
  level: 2
  prompt: Under gradient descent, a die's average is too high, then too low, then too high again, and
    the miss never shrinks. What should you try?
  options:
    - text: A smaller step size
      right: true
      why: Each step flies past the bottom and lands on the far wall.
      id: '312b8481'
    - text: A larger step size
      why: The steps overshoot already. Larger ones would land further up the wall.
      id: '336b6e6d'
    - text: More steps of the same size
      why: That helps when the swings are shrinking. These are not.
      id: 'd7f0ba92'
    - text: A target that a die can reach
      why: The average has been on both sides of this target, so it can be reached.
      id: '2856726b'

- id: sharper-bowl
  level: 2
  prompt: At two places the dual has the same slope, but at the second its curvature is twice as great.
    How does Newton's jump from the second compare?
  options:
    - text: It is half as long
      right: true
      why: The jump is minus the slope over the curvature. A sharper bend means that the bottom is nearer.
      id: '88cbd321'
    - text: It is twice as long
      why: Newton divides by the curvature. It does not multiply.
      id: 'd4756de7'
    - text: It is just as long
      why: That is true of gradient descent, which uses the slope alone.
      id: 'b5e2a58c'
    - text: It goes the other way
      why: The slope's sign sets the direction, and the curvature only the length.
      id: '4a85f4a4'
