# The first two end the lesson. docs/questions.md has the format.

- id: normalisation-alone
  level: 1
  prompt: You know only that the probabilities of six outcomes sum to 1. Which distribution has the most
    entropy?
  options:
    - text: Equal chances for all six
      right: true
      why: With nothing to tell the outcomes apart, any lean would be invented.
      id: 90c83972
    - text: A bell curve over the six
      why: 'A bell needs more knowledge than this: a mean and a variance.'
      id: d3775cc4
    - text: Half on each of the two ends
      why: That has the most variance, but it rules out four outcomes.
      id: 74107a7c
    - text: All have the same entropy
      why: They are all allowed, but the more even ones have more entropy.
      id: 8889ad2d

- id: what-maxent-promises
  level: 1
  prompt: What can you say about the MaxEnt distribution for a set of facts?
  options:
    - text: It fits the facts, and assumes the least besides
      right: true
      why: It is the most uncertain of the distributions that fit. Another fact may well change it.
      id: 82f08f7d
    - text: It is the true distribution behind the facts
      why: The truth may have structure that the facts leave out. MaxEnt only declines to guess at it.
      id: 6c4d7cc9
    - text: It gives every outcome an equal chance
      why: Only when equal chances fit the facts. MaxEnt generalises that rule to cases where they do
        not.
      id: 3903adbf
    - text: It trades some fit for more uncertainty
      why: There is no trade. The facts hold exactly, and entropy chooses among the distributions that
        remain.
      id: c822b23d

- id: two-lists-of-outcomes
  level: 2
  prompt: With no constraints, you list two pets as “two cats, one cat, no cats”, and a friend lists all
    four pairs of cat and dog. Do your MaxEnt chances for two cats agree?
  options:
    - text: 'No: you get 1/3, and your friend 1/4'
      right: true
      why: Each of you shares the chance equally over your own list. Choosing the list is an assumption.
      id: 6ea8a296
    - text: 'Yes: you both get 1/4'
      why: Your list gives 1/4 only with a base measure that counts “one cat” twice.
      id: 57861b77
    - text: 'Yes: you both get 1/3'
      why: Your friend has four outcomes, and MaxEnt gives each the same chance.
      id: c9e28ed4
    - text: 'No: you get 1/2, and your friend gets 1/3'
      why: A half comes from a list of two outcomes, “yes” and “no”.
      id: d7d09c74

- id: average-of-two-ratings
  level: 3
  prompt: A café's only two ratings are both five stars. With the average fixed at 5, MaxEnt is certain
    that the next is five too. What went wrong?
  options:
    - text: A tiny sample was taken as an exact fact
      right: true
      why: MaxEnt obeys a constraint exactly, and is never told how much evidence lay behind it.
      id: d97ba467
    - text: The entropy was not really maximised
      why: Only one distribution on one to five stars averages 5, so it is the maximum.
      id: 59fc1132
    - text: The entropy was measured in the wrong unit
      why: A change of unit scales every entropy alike, and never moves the maximum.
      id: 541b729b
    - text: 'Nothing: the next must be five'
      why: A café where only half of the ratings are five would start this way one time in four.
      id: 65b59e89
