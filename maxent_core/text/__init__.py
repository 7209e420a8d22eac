"""Text as features that a learner can read, a name tagger, and the built-in reviews."""
