# lesson.yaml gives each to a skill or a card. docs/questions.md has the format.

- id: entropy-range
  level: 1
  prompt: A distribution has eight outcomes. What values can its entropy take?
  options:
    - text: From 0 to 3 bits
      right: true
      why: Certainty gives 0, and equal chances give the ceiling, log₂ 8 = 3 bits.
      id: af7ebdbb
    - text: From 0 to 1 bit
      why: One bit is the ceiling for two outcomes. For k it is log₂ k.
      id: 010cd49c
    - text: From 0 to 8 bits
      why: The ceiling is the logarithm of the number of outcomes.
      id: c5b94d78
    - text: From 0 up, with no limit
      why: One surprise has no limit, but large ones are rare. Their average cannot pass log₂ 8.
      id: cccde94a

- id: entropy-is-not-spread
  level: 2
  prompt: Die A shows 3 or 4, with equal chances. Die B shows 1 or 6, with equal chances. Which is true?
  options:
    - text: Same entropy, but B has more variance
      right: true
      why: Each is a toss-up, worth 1 bit. Only the variance depends on how far apart the faces are.
      id: '22466578'
    - text: B has more entropy and more variance
      why: B is more spread out, but no harder to guess. Entropy uses the probabilities alone.
      id: d38b16f6
    - text: Same entropy and same variance
      why: They share a mean of 3.5, but B lands five times as far from it.
      id: 4231eb61
    - text: Same variance; B has more entropy
      why: 'It is the other way round: distance matters to variance, and not to entropy.'
      id: ba4cca11

- id: questions-on-average
  level: 2
  prompt: Four outcomes have chances 1/2, 1/4, 1/8 and 1/8. How many yes/no questions does the best plan
    ask, on average?
  options:
    - text: '1.75'
      right: true
      why: They take 1, 2, 3 and 3 questions. Weighted by the chances that is 1.75, the entropy in bits.
      id: 9db44f25
    - text: '2'
      why: Two questions always suffice, but asking about the likeliest first does better.
      id: 1ad5be0d
    - text: '2.25'
      why: That is the plain average of 1, 2, 3 and 3. Weight each by its probability.
      id: f276148e
    - text: '3'
      why: That is the worst case, which happens only a quarter of the time.
      id: 6dd28e9b

- id: rare-outcome-contribution
  level: 3
  prompt: A coin's chance of tails shrinks from 1/10 towards 0. What happens?
  options:
    - text: The surprise of tails grows; the entropy falls to 0
      right: true
      why: Entropy weights −log p by p, and p shrinks faster than the surprise grows.
      id: 88baddac
    - text: The surprise of tails grows, and so does the entropy
      why: Entropy is an average, and the large surprise almost never happens.
      id: 30a77d50
    - text: The surprise of tails and the entropy both fall to 0
      why: It is p × surprise that falls to 0. The surprise itself grows without limit.
      id: 1de97ad6
    - text: The surprise of tails grows; the entropy stays at 1 bit
      why: Two outcomes give 1 bit only when they are equally likely.
      id: 3002b73d

- id: differential-entropy-units
  level: 3
  prompt: Some lengths have a differential entropy of −1 bit when measured in metres. What is it when
    they are measured in centimetres?
  options:
    - text: About 5.64 bits
      right: true
      why: Multiplying x by 100 adds log₂ 100, which is about 6.64 bits.
      id: 14196fa5
    - text: Still −1 bit
      why: Renaming outcomes leaves a discrete entropy alone, but a density is per unit of length.
      id: e856c0e4
    - text: −100 bits
      why: The scale is inside a logarithm, so it adds and does not multiply.
      id: 75a6058c
    - text: About −7.64 bits
      why: The shift goes the other way. The numbers spread out, so the density is lower.
      id: 9c4152b6

- id: half-as-likely
  level: 1
  prompt: Drawing an owl from a pack brings 3 bits of surprise. A fox is half as likely as an owl. How
    much surprise does a fox bring?
  options:
    - text: 4 bits
      right: true
      why: Each halving of the chance adds one bit. The owl's chance is 1/8, and the fox's is 1/16.
      id: 664b60b5
    - text: 6 bits
      why: Halving the chance adds one bit. It does not double the surprise.
      id: 761a5ce0
    - text: 1.5 bits
      why: The chance halves, but a rarer outcome is more surprising, not less.
      id: dea48fc2
    - text: 2 bits
      why: That is the surprise of an animal twice as likely as the owl.
      id: ca295e6a
