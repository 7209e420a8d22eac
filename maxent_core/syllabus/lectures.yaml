# The lectures of /teach. plans.py says what each field is.

- number: 1
  title: Entropy, information gain and cross-entropy
  slides:
    - minutes: 6
      lesson: entropy
      demo: entropy-bars
      query: p=0.5,0.25,0.125,0.125
      poll:
        kind: choice
        prompt: Four outcomes have chances 1/2, 1/4, 1/8 and 1/8. Is the entropy more or less than 1 bit?
        options:
          - text: More
            right: true
          - text: Less
          - text: Exactly 1 bit
        solution: It is 1.75 bits.
      wrong: 'Less: entropy is at most 1.'
      then: Entropy is average surprise, and its ceiling is log k. Level the bars to reach it.

    - minutes: 6
      lesson: entropy
      demo: entropy-bars
      query: p=0.5,0.25,0.125,0.125&show=questions
      poll:
        kind: number
        prompt: Four outcomes have chances 1/2, 1/4, 1/8 and 1/8. How many yes/no questions does the best
          plan need, on average?
        answer: 1.75
        within: 0.05
        solution: They take 1, 2, 3 and 3 questions, weighted by their chances.
      wrong: Two, as there are four outcomes.
      then: Ask about the likeliest first. Here the average equals the entropy; drag a bar, and it exceeds
        it.

    - minutes: 5
      lesson: entropy
      demo: entropy-bars
      query: p=0.05,0.15,0.6,0.15,0.05
      poll:
        kind: choice
        prompt: Five bars stand at 5%, 15%, 60%, 15% and 5%. If we shuffle them, what happens to the entropy?
        options:
          - text: It rises
          - text: It falls
          - text: It stays the same
            right: true
        solution: Entropy depends on the chances, and not on their order.
      wrong: It rises, because they are more spread out.
      then: Press Shuffle. The variance moves, and the entropy does not.

    - minutes: 5
      lesson: entropy
      demo: entropy-gaussian
      query: sigma=0.1
      poll:
        kind: choice
        prompt: Can a very narrow Gaussian have a differential entropy below zero?
        options:
          - text: 'Yes'
            right: true
          - text: 'No'
        solution: With σ = 0.1 it is −1.27 bits.
      wrong: 'No: entropy is never negative.'
      then: It can. Change the unit of x, and it shifts, so only differences mean anything.

    - minutes: 5
      lesson: splits
      demo: mix
      query: cats=1
      poll:
        kind: choice
        prompt: One cat and nine dogs. Is the entropy nearer 0.1 or 0.5 bits?
        options:
          - text: '0.1'
          - text: '0.5'
            right: true
        solution: It is 0.47 bits.
      wrong: 0.1, in proportion to the cats.
      then: The curve is steep at its ends. Drag to five cats, then overlay Gini.

    - minutes: 7
      lesson: splits
      demo: threshold
      query: threshold=185.5
      poll:
        kind: choice
        prompt: Can any threshold on flipper length have a negative gain?
        options:
          - text: 'Yes'
          - text: 'No'
            right: true
        solution: The children's weighted average entropy is never above the parent's.
      wrong: Yes, if one child is more mixed than the parent.
      then: No. The right child here is more mixed, but the weighted average cannot be. Drag to the peak.

    - minutes: 7
      lesson: splits
      demo: tree
      query: data=weather
      poll:
        kind: choice
        prompt: 'Before seeing the data, guess which best predicts play: outlook, temperature, humidity
          or wind?'
        options:
          - text: Outlook
            right: true
          - text: Temperature
          - text: Humidity
          - text: Wind
        solution: Outlook gains 0.247 bits.
      wrong: Temperature.
      then: Outlook gains most. Let the room choose each later split, and undo a bad one.

    - minutes: 5
      lesson: splits
      demo: tree
      query: data=weather-numbered
      poll:
        kind: choice
        prompt: We add a column of row numbers to the weather table. Where does it rank by gain?
        options:
          - text: First
            right: true
          - text: In the middle
          - text: Last
        solution: Each branch holds one row, so it gains all of the entropy.
      wrong: 'Last: it means nothing.'
      then: First. It memorises the rows, and predicts nothing about a new one.

    - minutes: 7
      lesson: cross-entropy
      demo: forecast
      query: ''
      poll:
        kind: choice
        prompt: If we swap the truth and the belief, does the KL divergence stay the same?
        options:
          - text: 'Yes'
          - text: 'No'
            right: true
        solution: 'In general it changes: each direction averages over a different distribution.'
      wrong: 'Yes: it is a distance.'
      then: 'It changes. Then set q to p: the cross-entropy falls to H(p), and not to zero.'

    - minutes: 5
      lesson: cross-entropy
      demo: log-loss
      query: cat=0.01
      poll:
        kind: choice
        prompt: A model gives a cat a 1% chance of being a cat. Is the entropy of its prediction high
          or low?
        options:
          - text: High
          - text: Low
            right: true
        solution: The model is wrong, but it is sure.
      wrong: High, because it is badly wrong.
      then: Entropy is low, as the model is sure. It is the log loss that punishes the mistake.

    - minutes: 5
      lesson: joint
      demo: joint-table
      query: counts=12,2/0,2
      poll:
        kind: choice
        prompt: 'It rains on 2 days in 16: half of the 4 when rain is forecast. Does that forecast make
          you surer?'
        options:
          - text: 'Yes'
          - text: 'No'
            right: true
        solution: The entropy was 0.54 bits. After a forecast of rain it is 1 bit.
      wrong: 'Yes: information always lowers uncertainty.'
      then: It leaves a toss-up. Only the average, H(Y|X), must not rise. The overlap is the information
        gain.

    - minutes: 5
      lesson: joint
      demo: joint-channel
      query: ones=0.5
      poll:
        kind: choice
        prompt: A channel flips 15% of the bits that you send. How much of each bit gets through?
        options:
          - text: 85% of it
          - text: 70% of it
          - text: 39% of it
            right: true
        solution: The noise costs H(0.15) = 0.61 bits of each bit.
      wrong: 85% of it.
      then: 'Under half: nobody knows which were flipped. Compute the capacity, then make the zeros safe.'
  closing_minutes: 7
  closing: Everyone takes [the same few questions](./quiz?mode=practice&topic=entropy&seed=1) on a phone.

- number: 2
  title: The maximum entropy principle
  slides:
    - minutes: 7
      lesson: explorer
      demo: explorer
      query: mean=4.5
      poll:
        kind: sketch
        prompt: You know only that a die averages 4.5. Sketch the six probabilities.
        names:
          - '1'
          - '2'
          - '3'
          - '4'
          - '5'
          - '6'
        mean: 4.5
        solution: Each face is likelier than the last by the same factor.
      wrong: A hump at 4 and 5.
      then: A mean gives a steady tilt. Switch on Beat MaxEnt, and try the room's sketch.

    - minutes: 5
      lesson: explorer
      demo: explorer
      query: mean=3.5
      poll:
        kind: choice
        prompt: Does learning that a die's mean is 3.5 lower the maximum entropy?
        options:
          - text: 'Yes'
          - text: 'No'
            right: true
        solution: A fair die already averages 3.5.
      wrong: 'Yes: every fact lowers it.'
      then: Equal chances already meet it. Then type 6, and then 7.

    - minutes: 6
      lesson: why
      demo: pebbles
      query: pebbles=2,2,2,2,2
      poll:
        kind: choice
        prompt: Ten numbered pebbles fall into five buckets. In how many ways can they land two in each?
        options:
          - text: One, or a few
          - text: Hundreds
          - text: Thousands
          - text: Over 100,000
            right: true
        solution: 10! / 2⁵ = 113,400.
      wrong: One, or a few.
      then: Compare one heap. Then multiply the piles, and watch (log W) / N approach the entropy.

    - minutes: 7
      lesson: why
      demo: rolls
      query: dice=20
      poll:
        kind: choice
        prompt: Twenty fair dice happen to average 4.5. Which single face do you expect most often?
        options:
          - text: A three
          - text: A four, or a five
          - text: A six
            right: true
        solution: Each face is expected more often than the one below it.
      wrong: A four, or a five.
      then: 'Sixes. Nothing here maximises anything: those runs are just the most numerous.'

    - minutes: 6
      lesson: simplex
      demo: triangle
      query: value1=0.6&point=0.6,0.35
      poll:
        kind: choice
        prompt: The first of three outcomes has chance 0.6. How should the rest be shared for the most
          entropy?
        options:
          - text: It makes no difference
          - text: Equally
            right: true
          - text: All to one outcome
        solution: They get 0.2 each.
      wrong: It makes no difference.
      then: 'Equally: drag the point to where a contour touches the line. Then add a second constraint.'

    - minutes: 10
      lesson: why
      demo: derivation
      query: step=3
      poll:
        kind: choice
        prompt: We maximise entropy with the mean of x fixed, by setting each slope of the Lagrangian
          to zero. Will p be linear in x?
        options:
          - text: 'Yes'
          - text: 'No'
            right: true
        solution: Its logarithm is linear in x.
      wrong: Yes, because the constraint is linear.
      then: Its logarithm is. Step on to the exponential form and the dual.

    - minutes: 6
      lesson: gallery
      demo: base-measure
      query: ''
      poll:
        kind: choice
        prompt: A count has mean 3, and you know nothing else. Which distribution does MaxEnt give?
        options:
          - text: The Poisson
          - text: The geometric
            right: true
          - text: The binomial
        solution: The Poisson needs the base measure 1/x! as well.
      wrong: The Poisson.
      then: The geometric. Switch on the base measure 1/x! to get the Poisson.

    - minutes: 7
      lesson: explorer
      demo: wolf
      query: wolf_mean=on
      poll:
        kind: choice
        prompt: Wolf tossed a red and a white die together, 20,000 times. Does matching the white one's
          mean explain its counts?
        options:
          - text: 'Yes'
          - text: 'No'
            right: true
        solution: 2NΔH falls only from 270.8 to 204.5.
      wrong: 'Yes: the die is just a little loaded.'
      then: Most of 2NΔH is left. Add the second flaw, and nearly all of it goes.

    - minutes: 6
      lesson: sentiment
      demo: one-feature
      query: ''
      poll:
        kind: choice
        prompt: 70% of reviews with “good” are positive. What should we predict for one without it?
        options:
          - text: 30% positive
          - text: 50% positive
            right: true
          - text: 70% positive
        solution: No constraint mentions those reviews.
      wrong: 30% positive.
      then: Nothing was said about those, so 50%. The one weight is a Lagrange multiplier.

    - minutes: 8
      lesson: sentiment
      demo: sentiment-training
      query: step=50
      poll:
        kind: choice
        prompt: At the end of training, is the model's conditional entropy above or below its log loss?
        options:
          - text: Above
          - text: Below
          - text: Neither
            right: true
        solution: Once the model's counts match the data's, the two are equal.
      wrong: 'Below: they measure different things.'
      then: They are equal. Go back to step 1, where they differ. Drag on, and they meet as the counts
        do.
  closing_minutes: 7
  closing: Everyone takes [the same knowledge check](./quiz?seed=2) on a phone.
