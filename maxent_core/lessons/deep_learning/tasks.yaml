# What each task asks, in plain text. A hint says what to try. Its Task fills in any {value}.

- id: negative-temperature
  prompt: Ask for a mean energy above the average level, but below the top one. What is the temperature?
  options:
    - text: Large and positive
    - text: Negative
      right: true
    - text: There is no solution
  hint: Raise the mean energy past the average level, and stop short of the top one.
  solution: Even infinite heat only makes the chances equal. To favour high energies, 1/T must pass through
    0 and turn negative.

- id: equal-levels
  prompt: Two states have the same energy. Can MaxEnt favour one of them?
  options:
    - text: Yes, the one with lower neighbours
    - text: No, never
      right: true
  hint: Drag state D to the level of state B, keeping the mean energy within reach.
  solution: The constraint sees only energy, so it gives no reason to tell the two apart.

- id: heat-the-tail
  prompt: At T = 2, which bar will be the tallest after “The United States of”?
  options:
    - text: “America”
    - text: The last one, for all the other tokens
      right: true
  hint: With that prompt, raise the temperature to 2 or more.
  solution: “America” is still the likeliest single token. But heat lifts tens of thousands of unlikely
    ones, and together they outweigh it. That is why a hot model writes nonsense.

- id: finish-a-word
  prompt: After “Season with salt and freshly”, “gr” may come next. Will the model be more or less certain
    of what follows “gr”?
  options:
    - text: More certain
      right: true
    - text: Less certain
  hint: Note the entropy, then choose “gr”.
  solution: “gr” is only a piece of a word, and few tokens can finish it. The entropy is different at
    every step of a text.

- id: top-p-when-sure
  prompt: With top-p at 0.9, how many tokens are kept after “The United States of”?
  options:
    - text: One
      right: true
    - text: About fifty
    - text: Nine tenths of them
  hint: With that prompt and T = 1, lower top-p to 0.9.
  solution: “America” holds more than 90% by itself. Top-p keeps few tokens when the model is sure, and
    many when it is not.

- id: heat-the-softmax
  prompt: At a very high temperature, which word is the most likely?
  options:
    - text: Still the top word
      right: true
    - text: The rarest word
    - text: A middling word
  hint: Raise the temperature to 10 or more.
  solution: Heat narrows the gaps between the logits, but keeps their order. The chances approach equality,
    and the perplexity approaches the number of words.

- id: cool-a-tie
  prompt: “Heads” and “tails” share the top logit. What does the perplexity approach as T falls?
  options:
    - text: '0'
    - text: '1'
    - text: '2'
      right: true
  hint: With the coin prompt, lower the temperature to 0.1 or less.
  solution: Cooling widens every gap, but a gap of zero stays zero. Two equally likely words remain.

- id: rival-sampler
  prompt: A rival way to pick words has softmax's expected logit. How does its entropy compare?
  options:
    - text: It is lower
      right: true
    - text: It is the same
    - text: It depends on T
  hint: Switch on the rival, and find a temperature other than 1 at which the two entropies differ.
  solution: Softmax is the one MaxEnt distribution for its expected logit, at every temperature. When
    it is very cold, both pick a top word nearly always, and the gap is too small to see.

- id: l1-to-zero
  prompt: Suppose that L1 sets the estimate to exactly 0, though the data favour another value. Is the
    posterior's mean 0 too?
  options:
    - text: 'Yes'
    - text: No, it leans towards the data
      right: true
    - text: No, it leans away from the data
  hint: With L1 and a fit other than 0, raise the strength until the estimate is 0.
  solution: The peak sticks at the prior's corner, but more of the area lies on the data's side. The zero
    comes from reporting the peak.

- id: l2-never-zero
  prompt: Can a strong enough L2 penalty do the same?
  options:
    - text: Yes, once γ passes the fit
    - text: No, the estimate only shrinks
      right: true
  hint: Choose L2, keep the fit away from 0, and raise the strength as far as it goes.
  solution: Dividing by 1 + γ never gives zero. A Gaussian has no corner for the peak to stick at.

- id: same-entropy-new-prompt
  prompt: The model is far surer about France than about the cat. To reach the same entropy, it needs
    …
  options:
    - text: a lower temperature
    - text: the same temperature
    - text: a higher temperature
      right: true
  hint: Leave the target at its starting value, and choose the prompt about France.
  solution: 'A wider lead takes more heat to wear down: T = {france} against {cat}. One temperature does
    not mean one level of uncertainty.'

- id: entropy-out-of-reach
  prompt: Can some temperature bring the coin prompt's entropy as near to zero as you like?
  options:
    - text: Yes, if it is low enough
    - text: 'No'
      right: true
  hint: With the coin prompt, lower the target until its line passes under the whole curve.
  solution: Two words tie at the top, so the uncertainty of a fair coin always remains.
