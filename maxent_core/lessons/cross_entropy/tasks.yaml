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

- id: codebook-that-fits
  prompt: Half of the pack is fish. Which codebook asks the fewest questions on average?
  options:
    - text: The one made for that pack
      right: true
    - text: The one that treats all four alike
    - text: They all ask equally many
  hint: Keep the pack, and change the codebook until nothing is wasted.
  solution: A short codeword for one animal forces longer ones on the others, so it should go to the commonest.
    The average is then the pack's entropy.

- id: even-codebook
  prompt: A codebook is made for two cards of each animal. What happens to its average on an uneven pack?
  options:
    - text: It rises
    - text: It falls
    - text: It stays the same
      right: true
  hint: Choose the codebook for two of each, and try it on the uneven packs.
  solution: Every codeword has two answers, whatever is drawn. An uneven pack needs fewer, so part of that
    average is now waste.

- id: two-humps-forward
  prompt: Which bell has the least D(p‖q)?
  options:
    - text: A narrow one, on one hump
    - text: A wide one, over both humps
      right: true
    - text: A narrow one, between the humps
  hint: Drag the top of the bell to move it, and its side to widen it, until D(p‖q) stops falling.
  solution: Outcomes come from both humps, and each is fined its surprise under q. So q cannot afford to
    miss either. The best bell has the same mean and variance as p.

- id: two-humps-reverse
  prompt: Which bell has the least D(q‖p)?
  options:
    - text: A narrow one, on one hump
      right: true
    - text: A wide one, over both humps
    - text: A narrow one, between the humps
  hint: Choose D(q‖p), and make it as small as you can. If you are stuck in the middle, try a narrower bell
    to one side.
  solution: Now q chooses where it is judged, so it keeps out of the gap, where p is tiny. Either hump will
    do. A wide bell in the middle beats its near neighbours, but not these two.
