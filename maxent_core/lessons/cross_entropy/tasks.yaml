# What each task asks, in plain text. A hint says what to try. Its Task fills in any {value}.

- id: cross-entropy-floor
  prompt: How low can a good belief bring the cross-entropy?
  options:
    - text: To zero
    - text: To the entropy of the truth
      right: true
    - text: There is no limit
  hint: Drag the hatched bars of q until the KL divergence is under {close} {unit}.
  solution: A better belief shrinks only the divergence. The entropy under it belongs to the weather.

- id: rule-out-snow
  prompt: Snow falls one day in ten. What is the cross-entropy of a belief that it never snows?
  options:
    - text: A tenth more than the entropy
    - text: The same as the entropy
    - text: Infinite
      right: true
  hint: Drag the belief's bar for snow down to zero.
  solution: Surprise grows without limit as a probability falls to zero, and a tenth of infinity is infinity.
    So keep a little probability for anything that could happen.

- id: swap-the-roles
  prompt: Ruling out snow where it can fall costs infinitely much. What is the divergence if you allow
    for snow where it never falls?
  options:
    - text: Infinite again
    - text: Finite, and above zero
      right: true
    - text: Zero
  hint: Start from a belief that rules out snow, and swap p and q.
  solution: Snow that never comes causes no surprise. You pay only because it leaves less probability
    for the weather that does come. D(p‖q) and D(q‖p) answer different questions.

- id: confident-mistake
  prompt: A model is 99% sure that a cat is a dog. What are its entropy and its loss?
  options:
    - text: Both high
    - text: Low entropy, high loss
      right: true
    - text: High entropy, low loss
  hint: Give the true animal a probability of 0.01.
  solution: 'Entropy never looks at the label: it is just as low when the model is 99% sure and right.
    Only the loss can tell the two apart.'

- id: perplexity-of-a-coin
  prompt: A model says 50:50. What is its perplexity when the loss is measured in nats?
  options:
    - text: ln 2
    - text: '2'
      right: true
    - text: e
  hint: Set the probability to 0.5, then try each unit and watch the perplexity.
  solution: Raising the base to the loss undoes the logarithm, so the unit drops out. The model does as
    well as an even guess between two animals.
