# lesson.yaml gives each to a skill or a card. docs/questions.md has the format.

- id: what-a-classifier-maximises
  level: 1
  prompt: In what sense is logistic regression, with no penalty, a maximum entropy model?
  options:
    - text: Of the models that match the feature counts, it is the least sure of the label
      right: true
      why: It maximises the conditional entropy of the label given the text, subject to expected feature
        counts equalling observed ones.
      id: bb20c0a5
    - text: Of all possible models, it makes the predictions with the most entropy
      why: That model says 50% for every text, and learns nothing. The constraints come first.
      id: 0529fe0d
    - text: Of the models that fit the labels, it spreads its weights most evenly over the features
      why: The entropy belongs to the predicted labels. Weights are not probabilities, and can be as uneven
        as the counts demand.
      id: 0e3ffeb6
    - text: Of the models of how texts are written, it allows the widest range of texts
      why: It has no model of the texts. It takes them as given, and gives chances only to labels.
      id: cec1ff01

- id: shift-both-scores
  level: 2
  prompt: A review scores 1.6 for positive and −0.6 for negative, so softmax gives 90% positive. You add
    2 to both scores. What is the probability of positive now?
  options:
    - text: Still 90%
      right: true
      why: Both exponentials are multiplied by $e^2$, and so is their sum. Only the gap between scores
        counts.
      id: a7dc39b9
    - text: 72%
      why: That is 3.6 ÷ (3.6 + 1.4). Softmax shares out the exponentials, not the scores.
      id: 7811aa31
    - text: About 97%
      why: That sets 3.6 against a negative score of 0. The negative score is now 1.4.
      id: c7e6470f
    - text: About 99%
      why: That would follow from adding 2 to the positive score alone, widening the gap.
      id: 59656a81

- id: expected-count-after-training
  level: 2
  prompt: Twenty training reviews contain “good”, and 14 of them are positive. A model with this feature
    and many others is trained to the least log loss, with no penalty. What holds for those twenty reviews?
  options:
    - text: Their chances of positive sum to 14
      right: true
      why: That sum is the feature's expected count, and after training it equals the observed count.
      id: 5c54de34
    - text: Each has a 70% chance of positive
      why: They average 70%. Their other features move each one up or down.
      id: 4ce91d4e
    - text: Exactly 14 are predicted to be positive
      why: The constraint is on probabilities, not verdicts. All twenty could be above 50%.
      id: 46efd2a5
    - text: The word adds ln(14/6) to their scores
      why: That is so when it is the only feature. Features that occur together share the credit.
      id: 2d3292ce

- id: word-seen-in-one-class
  level: 3
  prompt: “Superb” occurs in three training reviews, all positive. With no penalty, what does training
    do to the weight that it adds to the positive score?
  options:
    - text: Raises it without limit
      right: true
      why: To match the count, all three must be positive with probability 1. No finite weight gives that.
      id: b5ca177c
    - text: Stops it at 1
      why: A weight is not a probability. It adds to a score, and has no ceiling.
      id: c221c001
    - text: Keeps it small, as the word is rare
      why: Only a penalty does that. An exact constraint treats three out of three as a certainty.
      id: 84695fd8
    - text: Stops it once all three are classed correctly
      why: Log loss goes on falling as the right label grows more probable, long after the verdict is
        right.
      id: '32941450'

- id: penalty-loosens-constraints
  level: 3
  prompt: You train a MaxEnt classifier with an L2 penalty on its weights. What becomes of the constraints?
  options:
    - text: A count may miss, in proportion to its weight
      right: true
      why: After training, observed minus expected count is the penalty's strength times the weight.
      id: 3eb45099
    - text: They hold exactly, but with smaller weights
      why: Exact counts fix the predictions on the training texts. To change those, a count must give
        way.
      id: 6b59486c
    - text: Those of weak features are dropped altogether
      why: That is nearer to another penalty, called L1, which sets some weights to exactly zero. L2 only shrinks them.
      id: 08f2056f
    - text: They hold on new texts instead
      why: Training never sees new texts. A penalty often helps on them, but promises nothing.
      id: 0cada627

- id: sign-of-a-new-weight
  level: 2
  prompt: Ten training reviews have a word ending in “-less”, and 2 are positive. Your model expects 6.
    You add that feature and retrain. What is its weight for positive, relative to negative?
  options:
    - text: Below 0, as the model expected too many
      right: true
      why: The weight moves the expected count toward the observed one, from 6 toward 2.
      id: ff548916
    - text: Above 0, as 6 is more than half of ten
      why: The model's 6 is the mistake to be mended. A positive weight would raise it further.
      id: ac15f756
    - text: Exactly 0, as the suffix is not a whole word
      why: Any rule that turns a text into a number can be a feature, and earn a weight.
      id: f250f70a
    - text: It depends on the held-out reviews
      why: Training never sees them. They judge the weight afterwards.
      id: 6e571ca3

- id: worn-out-held-out-set
  level: 3
  prompt: You read a model's mistakes on held-out reviews, add features to mend them, and repeat twenty
    times. What should you expect of its accuracy on fresh reviews?
  options:
    - text: Lower than its held-out accuracy
      right: true
      why: Your choices fitted that set's accidents too. Only an untouched test set is fair now.
      id: 19409c7f
    - text: The same, as no weight was trained on that set
      why: The features were chosen on it, and choosing is a kind of fitting.
      id: cc0c6530
    - text: Higher, as the mistakes are mended
      why: You mended those particular mistakes. Fresh reviews bring others.
      id: 3ea944e5
    - text: Equal to its training accuracy
      why: Training accuracy usually flatters, since the weights were fitted to those reviews.
      id: 58edb00e

- id: choose-then-test
  level: 2
  prompt: You have trained nine models with more and more features. You have training, held-out and test
    sets. How do you choose one, and report its loss fairly?
  options:
    - text: Choose by held-out loss, and report test loss
      right: true
      why: The test set had no say in the weights or the choice, so it favours neither.
      id: f96686a5
    - text: Choose by training loss, and report test loss
      why: The report is fair, but training loss favours the largest model, however it overfits.
      id: cd0c59e7
    - text: Choose by test loss, and report that test loss
      why: The least of nine noisy losses is partly luck, so it tends to flatter.
      id: bd3a6d4d
    - text: Choose by held-out loss, and report training loss
      why: The choice is sound, but the weights were fitted to make training loss small.
      id: f5934267

- id: testing-a-tagger
  level: 2
  prompt: A tagger uses the previous word's tag as a feature. To measure its accuracy on held-out sentences,
    which previous tag should you give it?
  options:
    - text: The one that it predicted
      right: true
      why: That is all it will have on a new sentence, where one mistake can lead to another.
      id: 44ba5551
    - text: The true one, as in training
      why: That hands it part of the answer, which a new sentence does not come with.
      id: dadf9449
    - text: Always “other”
      why: That tests a different tagger, which can never tell that a name is under way.
      id: 995cee40
    - text: Whichever scores better
      why: Choosing by the right answers lets them leak into the test.
      id: b79b23b1

- id: tagger-baseline
  level: 2
  prompt: In a test set, 90% of the words are not names. A name tagger gets 90% of all the words right.
    What does that show about how well it finds names?
  options:
    - text: 'Very little: it may find none at all'
      right: true
      why: Always answering “other” scores 90% too. Measure its accuracy on the names themselves.
      id: e0c07615
    - text: It finds about 90% of the names
      why: The 90% is a share of all words, and most of those are not names.
      id: a9e62fc2
    - text: It finds at least half of the names
      why: It could miss every name, and still be right about all the other words.
      id: 5340af4c
    - text: It is certain to have missed all of the names
      why: It might have, or it might have found them all and mistaken as many other words for names.
      id: f1288714

- id: why-the-roads-meet
  level: 2
  prompt: Logistic regression only lowers its log loss, with no penalty, and never looks at entropy. Why
    does it end at the MaxEnt model?
  options:
    - text: Its loss is least just where expected and observed counts match
      right: true
      why: It is a softmax from the start, and the softmax that matches the counts is the MaxEnt model.
      id: cb8333d3
    - text: Log loss and entropy are two names for one thing
      why: Log loss is surprise at the true labels, and entropy is the model's own doubt. They agree at
        the end, but not on the way.
      id: 9d2aa76b
    - text: Each step of training raises the entropy
      why: Training starts at 50% for every review, which has the most entropy of all. It gives some up
        to match the counts.
      id: 8de21b95
    - text: Every softmax is the MaxEnt model for the data
      why: A softmax has the right form, but with the wrong weights it misses the counts.
      id: 53e5b9c4
