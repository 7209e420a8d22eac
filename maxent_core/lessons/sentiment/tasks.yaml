# What each task asks, in plain text. A hint says what to try. Its Task fills in any {value}.

- id: design-none
  prompt: With every group off, what does the model predict for a new sentence?
  options:
    - text: It cannot predict
    - text: Each class's share of the training set
      right: true
    - text: A class at random
  hint: Switch all three groups off.
  solution: 'One constraint is left, the intercept''s: expect as many positives as were seen. The most
    entropy then comes from giving every sentence the same probabilities.'

- id: design-best
  prompt: If you could keep only one group, which would give the lowest held-out loss?
  options:
    - text: Words
    - text: Negations
    - text: Lexicon
      right: true
  hint: Try each group alone, and finish on the one with the lowest held-out loss.
  solution: On this split it is the {best}. The feature counts are {sizes}. A feature helps only if it
    also turns up in new sentences, and the lexicon rates words that training never saw.

- id: one-feature-others
  prompt: If 90% of reviews with “good” are positive, what is p(positive) for one without the word?
  options:
    - text: 10%
    - text: 50%
      right: true
    - text: 90%
  hint: Set the share to 0.9, and watch both bars.
  solution: The constraint says nothing about those reviews. Any lean would lower the entropy, and would
    claim something that we were not told.

- id: one-feature-certain
  prompt: If every review with “good” is positive, what is the weight?
  options:
    - text: '1'
    - text: '100'
    - text: Infinite
      right: true
  hint: Drag the share all the way to 1.
  solution: The logistic curve approaches 1 and never gets there. A word seen in only one class does this
    to a real classifier, which is one reason to put a penalty on the weights.

- id: written-unseen
  prompt: No training review says “{unseen}”. What weight will that word get?
  options:
    - text: A positive one
    - text: Exactly 0
      right: true
    - text: A negative one
  hint: Add the line “{unseen}”.
  solution: Its observed and expected counts are both 0, whatever its weight. Only the penalty has anything
    to say, and it prefers 0. A feature can learn only from reviews that have it.

- id: written-but
  prompt: The word “but” earns a weight well below 0. Must held-out accuracy then rise?
  options:
    - text: 'Yes'
    - text: 'No'
      right: true
  hint: Make “but” your only feature.
  solution: Its weight is {weight}, yet it mends {mended} held-out reviews and breaks {broken}. A weight
    tells you about the training reviews, and promises nothing about new ones.

- id: written-negation
  prompt: Which sign will the weight of “{negated}” have?
  options:
    - text: Positive
      right: true
    - text: Negative
  hint: Add the lines “{plain}” and “{negated}”.
  solution: With just these two features, its weight is {weight}. The lexicon counts “not bad” as a complaint,
    and the new weight pushes back. Which other words need this?

- id: penalty-best
  prompt: As an L2 penalty grows from almost nothing, what does the held-out loss do?
  options:
    - text: Rises throughout
    - text: Falls, then rises
      right: true
    - text: Falls throughout
  hint: Find the L2 strength with the lowest held-out loss.
  solution: Training loss only rises. Held-out loss first falls, as the model stops fitting accidents.

- id: penalty-zeros
  prompt: Which penalty sets most of the weights to exactly zero?
  options:
    - text: L2
    - text: L1
      right: true
    - text: Both
  hint: Try both penalties, and bring the features in use below 20.
  solution: L1 turns each constraint into an interval, and one that holds by itself needs no weight. L2
    shrinks the weights as a whole, but keeps them all.

- id: fool
  prompt: Which kind of review is most likely to fool this model?
  options:
    - text: A blunt one
    - text: A sarcastic one
      right: true
    - text: One in capitals
  hint: Write a review, say how you mean it, and get the other class to {fooled:.0%} or more.
  solution: The model adds up words. Beyond a short rule for negation it ignores their order, and it knows
    nothing of the world. Praise used in scorn still counts as praise.

- id: unknown-words
  prompt: What does a word do if neither the training reviews nor the lexicon hold it?
  options:
    - text: It pulls towards 50%
    - text: It counts like a similar word
    - text: It adds nothing
      right: true
  hint: Write a review in which every word is marked “?”.
  solution: 'It has no feature, so no constraint mentions it, and a MaxEnt model assumes nothing about
    it. Only a negator, such as “barely”, can matter without a weight: it changes how the next words are
    read.'

- id: negation
  prompt: “Good” counts for positive. How does the model read “not good”?
  options:
    - text: As “good”, but weaker
    - text: As a different feature from “good”
      right: true
  hint: Leave only “not good” on, and see which bars light up.
  solution: “Good” stays off, and “not good” has weights of its own. (“Not” also counts, as any word does.)
    We built that rule into the features; training found the weights.

- id: equal-weights
  prompt: Give “great” the same large weight for both classes. What do those two weights do to the odds?
  options:
    - text: Favour positive
    - text: Make them even
    - text: Nothing
      right: true
  hint: With “great” on, drag both of its rings to the same weight, 1 or more.
  solution: Equal weights add the same amount to both scores, and softmax sees only the gap. The probabilities
    are just what they would be with “great” switched off.

- id: no-evidence
  prompt: What decides the probabilities for an empty review?
  options:
    - text: 'Nothing: they must be equal'
    - text: The intercepts
      right: true
    - text: The largest weight
  hint: Switch every phrase off.
  solution: A feature whose value is 0 adds nothing, whatever its weight. The intercept's value is always
    1.

- id: training-meet
  prompt: When training ends, how does the model's conditional entropy compare with its log loss?
  options:
    - text: It is lower
    - text: They are equal
      right: true
    - text: It is higher
  hint: Drag the step to the end, and compare the two.
  solution: On the way, the entropy exceeds the loss by Σ weight × (observed − expected), divided by the
    number of sentences and multiplied by {nat}. Close the gaps, and least loss and most entropy are the
    same number, from the same model.

- id: training-start
  prompt: This is a maximum entropy model. At which step is its entropy highest?
  options:
    - text: Before the first
      right: true
    - text: Halfway
    - text: After the last
  hint: Drag the step to where the conditional entropy is highest.
  solution: The untrained model has the most entropy, but ignores the data. The trained one has the most
    among the models that meet the constraints.
