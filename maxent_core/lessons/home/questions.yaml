# lesson.yaml gives each to a skill or a card. docs/questions.md has the format.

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
      why: A bell says that the middle outcomes are likelier, and nobody told you that.
      id: d3775cc4
    - text: Half on each of the two ends
      why: That is widely spread, but it rules out four outcomes.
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

- id: no-hump-at-the-average
  level: 2
  prompt: A hotel is rated from one to five stars, and you know only that the average is 2. Which rating
    does MaxEnt make the likeliest?
  options:
    - text: One star
      right: true
      why: The bars lean toward the low end, just enough to average 2. So the lowest rating has the tallest
        bar.
      id: 468ec455
    - text: Two stars
      why: That puts a hump at the average. Nobody said that the ratings cluster round it.
      id: a1b03ddd
    - text: Three stars
      why: Three is the middle of the scale, but the average asks for a lean toward the low ratings.
      id: 9f0c275b
    - text: 'None: all five are equal'
      why: Equal chances average 3, so they do not fit the one fact that you have.
      id: 00397cee

- id: which-cafe-fits
  level: 1
  prompt: A café's sign says “average 4”. Which of these distributions meets that constraint?
  options:
    - text: 25% one star, 75% five stars
      right: true
      why: 0.25 × 1 + 0.75 × 5 = 4. The average need not be a rating that anyone gives.
      id: ce1fb2db
    - text: 50% one star, 50% five stars
      why: 0.5 × 1 + 0.5 × 5 = 3, which is too low.
      id: bfb0aaf5
    - text: 80% four stars, 20% one star
      why: Four is the commonest rating, but the average is 0.8 × 4 + 0.2 × 1 = 3.4.
      id: 1fb5571a
    - text: 20% for each of the five ratings
      why: Equal chances average 3, the middle of the scale.
      id: f1c50142

- id: one-average-many-cafes
  level: 2
  prompt: Two cafés are rated from one to five stars, and each averages exactly 3. What must be true of
    them?
  options:
    - text: Neither gets only five-star ratings
      right: true
      why: That would average 5. An average rules some distributions out, but leaves many that fit.
      id: 267a7c23
    - text: They have the same five chances
      why: One might get only threes, and the other half ones and half fives.
      id: fcd7726d
    - text: Three stars is the commonest rating at both
      why: Half ones and half fives average 3, with no threes at all.
      id: 3ad1d804
    - text: Half of their ratings are above 3
      why: A café that gets only threes averages 3, and has no rating above it.
      id: d5e929d4
