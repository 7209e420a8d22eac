# lesson.yaml gives each to a skill or a card. docs/questions.md has the format.

- id: raising-the-temperature
  level: 1
  prompt: A language model's logits are not all equal. You raise the softmax temperature. What happens?
  options:
    - text: Entropy rises, and the ranking stays
      right: true
      why: Dividing by a larger number narrows every gap between logits, but keeps their order.
      id: 6be0e384
    - text: Entropy falls, and the ranking stays
      why: That is cooling, which widens the gaps.
      id: 1ad21ef1
    - text: Entropy rises, and rare words take the lead
      why: Rare words are sampled more often, but never overtake. The limit is equal chances.
      id: 5731d3aa
    - text: Nothing, as the scale cancels
      why: A constant added to every logit cancels. A common divisor does not.
      id: 64bd7a29

- id: prior-behind-l1
  level: 2
  prompt: An L1 penalty on a weight is a prior in disguise. Which one, and for which known average is
    it MaxEnt?
  options:
    - text: Laplace, for a known $\mathrm{E}[|w|]$
      right: true
      why: Minus the logarithm of a Laplace density is linear in $|w|$.
      id: 393f49ba
    - text: Gaussian, for a known $\mathrm{E}[w^2]$
      why: That gives a penalty in $w^2$, which is L2.
      id: 8a77ae51
    - text: Laplace, for a known $\mathrm{E}[w^2]$
      why: At a given $\mathrm{E}[w^2]$ the Gaussian has more entropy.
      id: e9d138d5
    - text: Gaussian, for a known $\mathrm{E}[w]$
      why: On the whole line, a mean alone has no MaxEnt density.
      id: 6a4eebf9

- id: shifting-all-energies
  level: 1
  prompt: A state of energy $\varepsilon$ has $p \propto e^{-\varepsilon/T}$. You add 5 to every state's
    energy. What happens?
  options:
    - text: No probability changes
      right: true
      why: Every weight and $Z$ shrink by the same factor, which cancels.
      id: dda8121d
    - text: Every probability falls
      why: Every weight falls, but the probabilities must still sum to 1.
      id: a781a5d0
    - text: The chances even out
      why: That needs smaller gaps or more heat. The gaps have not moved.
      id: cd9150b7
    - text: The lowest state gains
      why: Its lead depends on differences of energy, which are unchanged.
      id: e25f920c

- id: why-l1-reaches-zero
  level: 3
  prompt: Why can an L1 penalty set a weight to exactly 0 when the data pull on it, while L2 cannot?
  options:
    - text: Its pull does not fade as the weight approaches 0
      right: true
      why: L1 pulls with constant force, and beats any weaker pull from the data. L2's pull fades to 0.
      id: '19301201'
    - text: Its prior gives $w = 0$ a positive probability
      why: The Laplace is a density, so any one value has probability 0. Only the peak sits there.
      id: 7f6cba42
    - text: It punishes large weights more
      why: For large weights the square is the harsher penalty.
      id: 7f2e8ccf
    - text: It rounds the smallest weights off
      why: Nothing is rounded. The exact minimum is at the corner.
      id: 29b93d96

- id: what-the-duality-covers
  level: 3
  prompt: You train a deep network with cross-entropy and an L2 penalty. Which claim holds?
  options:
    - text: It is MAP estimation with a Gaussian prior
      right: true
      why: That prior is MaxEnt for a fixed variance. The duality with MaxEnt covers the softmax layer
        only.
      id: 56b995e4
    - text: Every layer solves its own MaxEnt problem
      why: The duality covers the softmax layer, with the features below it held fixed.
      id: 0e1644b2
    - text: It maximises the entropy of the trained weights
      why: Training picks one set of weights. It is their prior that has maximum entropy.
      id: a166b361
    - text: Its loss is convex, like the MaxEnt dual
      why: It is convex in the last layer's weights, but not in those of the hidden layers.
      id: 1f284178

- id: why-z-is-hard
  level: 2
  prompt: An energy-based model can compute the energy of any image quickly. Which of these is still hard
    to compute?
  options:
    - text: The probability of one given image
      right: true
      why: That needs $Z$, a sum over every possible image.
      id: e1bf2e3c
    - text: Which of two images is the likelier
      why: It is the one with the lower energy.
      id: 359f9b55
    - text: The ratio of two images' probabilities
      why: Both are divided by the same $Z$, so it cancels.
      id: 87d58323
    - text: The gap between two energies
      why: That takes just two runs of the model, and a subtraction.
      id: 1964cb57

- id: lowering-one-energy
  level: 2
  prompt: In a Boltzmann distribution at $T = 1$, you lower the energy of one state and leave the others
    alone. What happens to the probabilities of the others?
  options:
    - text: They all shrink by one factor
      right: true
      why: Their weights stay the same, and are divided by a larger $Z$.
      id: 1ce7b294
    - text: They all stay just as they were
      why: The total must stay 1, so what one state gains, the others lose.
      id: 744c65fb
    - text: Only those of its neighbours shrink
      why: The formula knows nothing of neighbours. Every state is divided by the same $Z$.
      id: adcba9d9
    - text: They all grow by the same factor
      why: A lower energy makes that state likelier, which leaves less for the rest.
      id: 54374b97

- id: prior-that-rules-out
  level: 2
  prompt: Your prior for an error is flat from −2 to 2, and zero outside. Many noisy readings then average
    3. Where is most of the posterior?
  options:
    - text: Just below 2
      right: true
      why: The likelihood favours the largest value allowed. Beyond 2 it is multiplied by zero.
      id: 10c91c90
    - text: Close to 3, where the readings are
      why: The prior is zero there, and no likelihood can lift a zero.
      id: 9a69d14a
    - text: Halfway between 0 and 3
      why: A flat prior does not pull towards its middle. It only cuts off what lies outside.
      id: f3563835
    - text: Evenly from −2 to 2
      why: Within the range, the likelihood still favours values nearer to 3.
      id: 0a31896c

- id: priors-and-more-data
  level: 3
  prompt: Two people estimate a thermometer's error, one with a Gaussian prior and one with a Laplace
    prior. They see the same readings. What happens as the readings pile up?
  options:
    - text: Both posteriors close in on the same value
      right: true
      why: The likelihood narrows while the priors stay fixed, and neither prior rules any value out.
      id: f44f5ec8
    - text: Each posterior returns to its prior
      why: More readings give the likelihood more say, and the prior less.
      id: bb28f69c
    - text: The two means stay a fixed gap apart
      why: Each prior's pull on the mean fades as the likelihood narrows.
      id: 24ad20ee
    - text: Only the Laplace one finds the truth
      why: Having more entropy is no such guarantee. Both allow every value, so both can learn it.
      id: 9ccaa353

- id: what-top-p-keeps
  level: 2
  prompt: Four tokens have chances 0.5, 0.3, 0.15 and 0.05. You sample with top-p at 0.9. How many of
    them can be drawn?
  options:
    - text: Three
      right: true
      why: The first two hold 0.8, which is not enough. The third brings the total to 0.95.
      id: 8704f7f1
    - text: Two
      why: Those hold only 0.8. The token that takes the total past 0.9 is kept too.
      id: 2987cc86
    - text: All four
      why: The first three already hold 0.95, so the last is cut off.
      id: c37162cf
    - text: None
      why: The 0.9 is a total to reach. No single token has to reach it.
      id: dfa2aff1

- id: entropy-of-the-whole-vocabulary
  level: 3
  prompt: A chart shows eight tokens, and one bar for the 50,000 others, which share half of the probability.
    How must the entropy of those nine bars compare with the model's?
  options:
    - text: It is lower than the model's
      right: true
      why: One bar hides the uncertainty about which of the other tokens comes next.
      id: 18e454c9
    - text: It is the same, as both add up to 1
      why: Merging outcomes keeps the total probability, but loses entropy.
      id: 0a700656
    - text: It is higher than the model's
      why: Merging outcomes can never raise the entropy.
      id: f67d112b
    - text: It is half of the model's
      why: What is lost depends on how the last bar is shared out, as well as on its size.
      id: f283f8e4

- id: shifting-all-logits
  level: 1
  prompt: You add 3 to every token's logit. What happens to the chances that softmax gives?
  options:
    - text: None of them changes
      right: true
      why: Every exponential grows by the same factor, and so does their total.
      id: '3f1d1d53'
    - text: All of them rise
      why: The exponentials rise, but the chances must still add up to 1.
      id: '20e1cd67'
    - text: They become more even
      why: That needs smaller gaps between the logits, and the gaps have not moved.
      id: 'cec6897f'
    - text: The top token gains
      why: Its lead depends on the gaps between the logits, which are unchanged.
      id: '4151641c'

- id: nearly-frozen
  level: 1
  prompt: One token has a higher logit than all the rest. You lower the temperature almost to 0. What does
    the model draw?
  options:
    - text: Nearly always that token
      right: true
      why: Dividing by a tiny number makes every gap huge, so the leader takes almost everything.
      id: '7d858ff7'
    - text: Any token, with equal chances
      why: That is the limit of great heat, which shrinks every gap to nothing.
      id: '3a402b3d'
    - text: Nearly always the lowest token
      why: A positive temperature never changes the ranking.
      id: '682608cb'
    - text: The same mix as before
      why: Dividing the logits changes their gaps, and the gaps set the chances.
      id: '0d2c7101'

- id: what-softmax-maximises
  level: 2
  prompt: Many ways of sharing out the chances give the same average logit as softmax does. What sets
    softmax apart from them?
  options:
    - text: It has the most entropy
      right: true
      why: It is the MaxEnt answer for that average, and assumes nothing else.
      id: 'c7b3d65d'
    - text: It has the least entropy
      why: Evening out any of the others, at the same average, leads toward softmax.
      id: 'a19dd760'
    - text: It is the most often right
      why: MaxEnt takes the logits as given, and cannot say whether they are any good.
      id: '4803fc56'
    - text: Its chances are all equal
      why: Equal chances would give the plain average of the logits, which is lower.
      id: '164b9ca9'

- id: asking-for-a-higher-score
  level: 2
  prompt: A model is at $T = 1$. You now ask MaxEnt for a higher average logit. What happens to the
    multiplier and to the temperature?
  options:
    - text: The multiplier rises, and $T$ falls
      right: true
      why: Leaning harder toward high logits takes a larger multiplier, and $T$ is one over it.
      id: 'eb582050'
    - text: The multiplier falls, and $T$ rises
      why: That evens out the chances, which lowers the average logit.
      id: 'b3cbb659'
    - text: The multiplier and $T$ both rise
      why: Each is one over the other, so they move in opposite directions.
      id: 'c301844d'
    - text: Neither moves, and only $Z$ changes
      why: $Z$ is just the total. It cannot move any chance by itself.
      id: '2b461b94'

- id: prior-behind-l2
  level: 2
  prompt: You know only the average of $w^2$. You take the MaxEnt prior, and charge each weight its
    surprise. How does that penalty grow?
  options:
    - text: With $w^2$
      right: true
      why: The prior is a Gaussian, and minus its logarithm is a multiple of $w^2$, plus a constant. This
        is L2.
      id: 'b54e4db8'
    - text: With $|w|$
      why: That is L1, which comes from knowing the average of $|w|$.
      id: '35006d54'
    - text: With $e^{w^2}$
      why: Surprise takes a logarithm, which undoes the prior's exponential.
      id: '5c06a5f6'
    - text: Not at all
      why: A flat penalty needs a flat prior, but this one makes large weights rare.
      id: '93a00d07'
