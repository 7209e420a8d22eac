# What each task asks, in plain text. A hint says what to try. Its Task fills in any {value}.

- id: most-ways
  prompt: Which counts can happen in the most ways?
  options:
    - text: One heap
    - text: A mound in the middle
    - text: Even piles
      right: true
  hint: Move pebbles until the number of ways is as large as it can be.
  solution: Ten pebbles make even piles in {ways:,} ways. Throw them at random, and no other counts are
    as likely.

- id: ways-limit
  prompt: Keep the shares, and use more and more pebbles. What does (log W) / N do?
  options:
    - text: Grows without limit
    - text: Levels off
      right: true
    - text: Falls to 0
  hint: Use at least 1,000 pebbles, in more than one bucket.
  solution: It levels off at the entropy. So among many pebbles, the shares with more entropy happen in
    vastly more ways.

- id: rolls-tilt
  prompt: Twenty fair dice happen to average 4.5. Which single face do you expect most often?
  options:
    - text: '4'
    - text: '5'
    - text: '6'
      right: true
    - text: All are equally common
  hint: Keep the target at 4.5, and roll 20 dice in each run.
  solution: Sixes lead, though the dice are fair and the simulation knows nothing of entropy. Of the runs
    that average 4.5, far more are near the MaxEnt frequencies than near any rival, such as a peak at
    4 and 5.
