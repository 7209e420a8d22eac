# What each task asks, in plain text. A hint says what to try. Its Task fills in any {value}.

- id: gaussian-below-zero
  prompt: As the Gaussian narrows, what does its differential entropy do?
  options:
    - text: It levels off at 0
    - text: It falls below 0
      right: true
    - text: It rises with the peak
  hint: With x in metres, drag σ down as far as 0.2.
  solution: 'A density can exceed 1, and there −log p is negative. Zero is no floor: every halving of
    σ takes off another {bit}.'

- id: gaussian-new-ruler
  prompt: You record the same throws in centimetres. What happens to h?
  options:
    - text: Nothing
    - text: It grows 100 times
    - text: A constant is added
      right: true
  hint: Measure x in cm, then move σ and watch the shift.
  solution: Whatever σ is, h gains the same log 100. So h means little without its ruler, but the difference
    between two values of h is the same on every ruler.

- id: labels-doubled
  prompt: 'You collect twice the data: six dogs and four cats. What happens to the entropy?'
  options:
    - text: It doubles
    - text: It stays the same
      right: true
    - text: It halves
  hint: Type the five labels a second time.
  solution: 6/10 and 4/10 are the same frequencies as 3/5 and 2/5. Entropy is the uncertainty in one label,
    however many you have.

- id: labels-past-one-bit
  prompt: Can a list of labels have more than {coin} of entropy?
  options:
    - text: No, that is the maximum
    - text: Yes, any long list does
    - text: Yes, with a third class
      right: true
  hint: Edit the list until the entropy passes {coin}.
  solution: '{coin} is the ceiling for two classes only. With k classes it is {log} k.'

- id: entropy-ceiling
  prompt: How high can the entropy of four outcomes go?
  options:
    - text: '{bit}'
    - text: '{two_bits}'
      right: true
    - text: '{four_bits}'
  hint: With four outcomes, drag the bars until the entropy meets its ceiling.
  solution: With equal chances, every surprise is {log} 4, or {two_bits}. Raise a bar and its outcome
    becomes both more common and less surprising, which pulls the average down.

- id: entropy-empty-outcome
  prompt: You add an outcome that never happens. What rises?
  options:
    - text: The entropy
    - text: The ceiling
      right: true
    - text: Both
  hint: Press “Add outcome”, and watch the entropy and its ceiling.
  solution: 'An outcome that never happens adds nothing to the average. It only makes room: give it a
    little probability and the entropy climbs.'

- id: entropy-shuffle
  prompt: The same bars are put in another order. What can change?
  options:
    - text: The entropy
    - text: The variance
      right: true
    - text: Both
  hint: Press “Shuffle” a few times.
  solution: Variance measures how far the outcomes lie from their mean, so their places matter. Entropy
    measures how hard the outcome is to guess, and uses only the probabilities.

- id: entropy-questions
  prompt: Count each yes/no question as {bit}. Can clever ones average less than the entropy?
  options:
    - text: Yes, if one bar is tall
    - text: No, but they can equal it
      right: true
    - text: No, they always need more
  hint: Set up this task, then lower bar 1 until the average length equals the entropy.
  solution: An answer carries its full {bit} only when yes and no are equally likely. With chances of
    ½, ¼ and ¼ every question is such a toss-up, and nothing is wasted.
