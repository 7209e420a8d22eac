# The glossary terms that this lesson teaches, in Markdown with LaTeX.

Softmax: 'Turns scores into probabilities: take the exponential of each, and divide by their sum.'
Log-odds: $\ln (p / (1 - p))$. With two classes, it is the gap between their scores.
Intercept: A feature that is 1 for every example. Its weights set the prediction when no other feature
  is on.
Logistic regression: Softmax over weighted features, trained on log loss. With no penalty, it is the conditional
  MaxEnt model.
Regularisation: A penalty on large weights. L2 adds their squares, and L1 their absolute values.
Feature engineering: Designing a model's features by hand, often by reading its mistakes.
Model selection: Choosing among trained models, usually by their loss on held-out data.
Overfitting: Fitting accidents of the training set, so that a model does worse on new examples.
Test set: Examples used neither to train a model nor to choose it, and scored once at the end.
Validation set: Held-out data that is used to choose among models.
Calibration: How well a model's stated probabilities match how often it is right.
Tagger: A model that gives each word of a sentence a class, called its tag.
Cross-validation: Holding out each part of the data in turn, and training on the rest, so that every example
  is tested once.
