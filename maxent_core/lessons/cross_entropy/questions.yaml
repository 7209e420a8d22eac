# lesson.yaml gives each to a skill or a card. docs/questions.md has the format.

- id: perfect-belief-score
  level: 1
  prompt: A coin is fair, and you believe that it is. What is your cross-entropy?
  options:
    - text: 1 bit
      right: true
      why: A perfect belief scores the entropy of the truth, and a fair coin has 1 bit.
      id: 5255b390
    - text: 0 bits
      why: The KL divergence is zero. Each toss still surprises you by 1 bit.
      id: 200fda59
    - text: 0.5 bits
      why: That is the term for one face. Cross-entropy sums over both.
      id: be6d249c
    - text: 2 bits
      why: It is the entropy plus the divergence, not the sum of the two entropies.
      id: 6dc77b52

- id: confidently-wrong
  level: 1
  prompt: A model gives cat 0.01 and dog 0.99. The photo shows a cat. What describes this prediction?
  options:
    - text: Low entropy and high log loss
      right: true
      why: It is sure, so its entropy is 0.081 bits. It is wrong, so its loss is −log₂ 0.01 = 6.64 bits.
      id: 1d2eaca7
    - text: High entropy and high log loss
      why: Entropy does not punish mistakes. It never sees the label, and this model is very sure.
      id: 97cccb73
    - text: Low entropy and low log loss
      why: Confidence lowers the loss only when it is placed on the right answer.
      id: 4328ad04
    - text: High entropy and low log loss
      why: The prediction is nearly certain, and the loss uses the 0.01 given to cat, not the 0.99.
      id: c486951f

- id: kl-has-a-direction
  level: 2
  prompt: A coin always lands heads under p, and is fair under q. What are D(p‖q) and D(q‖p), in that
    order?
  options:
    - text: 1 bit and infinity
      right: true
      why: Believing q costs 1 bit on every head. Believing p rules out tails, which q produces.
      id: 5460e9eb
    - text: 1 bit and 1 bit
      why: The divergence is not symmetric. Swapping changes who averages.
      id: d7421408
    - text: Infinity and 1 bit
      why: The first distribution is the truth. An outcome that it never produces adds nothing.
      id: 08cd6fa6
    - text: 1 bit and −1 bit
      why: Those are differences of entropies. A divergence is never negative.
      id: 4a62ec01

- id: perplexity-has-no-unit
  level: 2
  prompt: A language model's mean log loss is 3 bits a word. You measure it in nats instead. What is its
    perplexity now?
  options:
    - text: '8'
      right: true
      why: It is 2³ in bits. In nats the loss is 3 ln 2, and e to that power is 8 again.
      id: fa005713
    - text: About 20.1
      why: 'That is e³. The loss has to be converted too: 3 bits is 2.08 nats.'
      id: 221e5c2e
    - text: About 5.55
      why: That is 8 ln 2. Perplexity counts choices, and has no unit to convert.
      id: 072ae56e
    - text: About 2.08
      why: That is the loss in nats. Perplexity is e raised to that power.
      id: 993b552f

- id: loss-and-divergence-agree
  level: 3
  prompt: The data's distribution p is fixed. Why does the model q with the least cross-entropy also have
    the least D(p‖q)?
  options:
    - text: They differ by H(p), which q cannot change
      right: true
      why: H(p, q) = H(p) + D(p‖q), and adding a constant does not move a minimum.
      id: e07b18ee
    - text: They are two names for the same quantity
      why: They are equal only when H(p) = 0, as for a single certain label.
      id: 5e788baa
    - text: Both fall whenever the entropy of q falls
      why: A model can grow more confident in the wrong answer. Then H(q) falls and both rise.
      id: 8b2b5bfa
    - text: Both reach zero when the model matches the data
      why: The divergence does. The cross-entropy stops at H(p).
      id: 09396b3a

- id: cheapest-forecast
  level: 1
  prompt: It rains on 80% of days. Which forecast of rain has the least average fine?
  options:
    - text: '80%'
      right: true
      why: The valley's bottom is at the truth. Any other forecast pays extra.
      id: 'f39dda09'
    - text: '100%'
      why: Rainy days would be free, but the first sunny day would cost infinitely much.
      id: '32e48995'
    - text: '50%'
      why: That pays 1 bit every day. Leaning toward rain pays less on average.
      id: '28fdae8d'
    - text: '95%'
      why: That saves a little on each rainy day, and loses more than that on the sunny ones.
      id: 'e747bb41'

- id: least-loss-most-likely
  level: 2
  prompt: Two models name the animals in the same photos. The first has the lower average log loss. What
    must be true of it?
  options:
    - text: It has the greater likelihood
      right: true
      why: The total loss is minus the logarithm of the likelihood, so one falls as the other rises.
      id: '1aea3394'
    - text: It favours the right animal more often
      why: It may not. One confident mistake can cost more than several mild ones.
      id: 'ea77b8da'
    - text: Its predictions have less entropy
      why: Entropy says how unsure a model is. A surer one can be more wrong.
      id: '1170088b'
    - text: It has the smaller likelihood
      why: A low loss means little surprise, so it gave the right answers a high chance.
      id: '8d868630'
