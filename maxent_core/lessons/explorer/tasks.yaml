# What each task asks, in plain text. A hint says what to try. Its Task fills in any {value}.

- id: classic-overlap
  prompt: Half of all kangaroos are left-handed, and 40% drink Foster's. What share does MaxEnt say do
    both?
  options:
    - text: 20%
      right: true
    - text: 40%
    - text: 45%
  hint: Choose the kangaroos. Set P(left) to 0.5 and P(Foster's) to 0.4, with the third fact off.
  solution: Any overlap from 0% to 40% fits the surveys. Only the product, 0.5 × 0.4, leaves a kangaroo's
    hand saying nothing about its drink, and that has the most entropy.

- id: classic-clash
  prompt: Three quarters are left-handed, and three quarters drink Foster's. How small can the share who
    do both be?
  options:
    - text: 0%
    - text: 25%
    - text: 50%
      right: true
  hint: Leave both surveys at 0.75. Switch on the third fact, and lower it until nothing fits.
  solution: Only a quarter are right-handed. Even if all of them drink Foster's, the other drinkers, half
    of all kangaroos, must be left-handed. MaxEnt cannot rescue facts that contradict.

- id: explorer-range
  prompt: You know only that a die's mean is between 4 and 5. Which mean does MaxEnt choose?
  options:
    - text: '4'
      right: true
    - text: '4.5'
    - text: '5'
  hint: Make the mean a range from 4 to 5.
  solution: Entropy falls as the mean leaves 3.5, so the answer stops at the nearer end of the range.
    Widen the range to take in 3.5, and its multiplier drops to 0.

- id: explorer-bell
  prompt: A mean alone gives a tilt. What shape comes from a mean of 3.5 and a variance of 1?
  options:
    - text: Flat in the middle
    - text: A bell
      right: true
    - text: A valley
  hint: Set the mean to 3.5, then make the variance exactly 1.
  solution: 'The exponent gains a square with a negative multiplier: a Gaussian''s shape, on six points.
    Ask for more variance than a fair die has, and the bell turns into a valley.'

- id: explorer-clash
  prompt: The mean is 4.5. Can the die show a six 80% of the time?
  options:
    - text: Yes, in many ways
    - text: Yes, in just one way
    - text: 'No'
      right: true
  hint: Keep the mean at 4.5. Open “One outcome's probability” and make P(6) exactly 0.8.
  solution: Even if every other toss were a one, the mean would be 0.8 × 6 + 0.2 × 1 = 5. Two facts that
    are each possible can be impossible together.

- id: explorer-beat
  prompt: Can another distribution have a mean of 4.5 and more entropy than the solid bars?
  options:
    - text: Yes, one that peaks at 4.5
    - text: Yes, a flatter one
    - text: 'No'
      right: true
  hint: Switch on Beat MaxEnt, drag the hatched bars into a shape of your own, then make it fit.
  solution: Every other distribution with this mean has less entropy. What it gives up is exactly its
    relative entropy to the MaxEnt answer.

- id: wolf-flaws
  prompt: Look at what the fit misses. Which flaw will explain more of it?
  options:
    - text: The hollowed spots
    - text: The longer side
      right: true
    - text: They explain about the same
  hint: With Wolf's counts, switch on one flaw, then the other as well, and watch 2NΔH.
  solution: 'The shortage of threes and fours is the larger pattern: the longer side removes about three
    times as much as the spots do. Together they explain nearly all of the gap.'

- id: wolf-third
  prompt: Can a third constraint ever make 2NΔH rise?
  options:
    - text: Yes, if it is a bad guess
    - text: No, never
      right: true
  hint: Keep both flaws on. Add a formula that brings 2NΔH below the 5% point, and leaves something to
    test. Which faces are still above the fit?
  solution: A constraint can only lower the fit's entropy towards the observed one, so a fall proves little.
    Faces 2, 3 and 6 meet at a corner, which might be chipped; but a pattern picked from the residuals
    needs fresh throws to confirm it.
