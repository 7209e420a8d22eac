# What the lesson needs first, and what it teaches. syllabus/skills.py says what each field is.

needs:
  - {what: entropy, at: entropy#step-5}
  - {what: conditional entropy, at: joint#step-4}
  - {what: mutual information, at: joint#step-6}

skills:
  - id: work-out-gain
    can: Work out the information gain of a question
    step: 4
    hint: Compare the entropy before the question with the entropy that you expect after it.
    questions: [gain-from-three-entropies, gain-is-a-weighted-drop, child-above-parent, same-mix-children, gain-of-a-split]
  - id: split-at-a-threshold
    can: Turn a measurement into a question, with a threshold
    step: 6
    hint: Line the pets up by weight, and see which of them fall on each side.
    questions: [entropy-left-by-a-threshold, threshold-within-a-gap, threshold-that-parts-cleanly, chart-threshold]
  - id: grow-and-judge-a-tree
    can: Grow a decision tree, and judge it fairly
    step: 8
    hint: Ask which animals the question, or the tree, is being tried on.
    questions: [share-right-on-held-out-pets, a-leaf-for-every-pet, no-gain-at-first]

cards:
  how-mixed-is-a-group: [gini-of-a-group]
  how-the-best-threshold-is-found: [gain-of-best-threshold]
  grow-a-tree: [row-number-gain, zero-gain-columns, gain-ratio-of-a-split]
