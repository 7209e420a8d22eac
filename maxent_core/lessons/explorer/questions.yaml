# lesson.yaml gives each to a skill or a card. docs/questions.md has the format.

- id: mean-gives-a-tilt
  level: 1
  prompt: You know only that a die's mean is 4.5. What does the MaxEnt distribution look like?
  options:
    - text: It rises from 1 to 6
      right: true
      why: 'A mean alone gives exp(λx): each face beats the last by the same factor.'
      id: e4c8bff9
    - text: It peaks at 4 and 5
      why: A mean does not say that tosses cluster near it. That would be a second fact, about their spread.
      id: e4811028
    - text: It is even on 3, 4, 5 and 6
      why: That averages 4.5, but rules out two faces for no reason.
      id: a31c365b
    - text: It is even on all six faces
      why: Equal chances average 3.5, so they miss the constraint.
      id: d2ef3e6f

- id: another-constraint
  level: 1
  prompt: You add a constraint, and there is still a MaxEnt answer. What happens to its entropy?
  options:
    - text: It falls or stays the same
      right: true
      why: No new distribution is allowed, so the best cannot improve. If the old answer fits, it stays.
      id: ea302f9c
    - text: It falls in every case
      why: Tell a fair die that its mean is 3.5, and nothing changes.
      id: 9d6477c5
    - text: It rises if the fact adds spread
      why: The old answer already had the most entropy among all the distributions that remain.
      id: 86c737dd
    - text: It stays at the most possible
      why: Only equal chances reach that, and they may no longer fit.
      id: 70d0fcf8

- id: mean-on-the-edge
  level: 2
  prompt: A die's mean is exactly 6. What does MaxEnt give?
  options:
    - text: A certain six, which no finite λ can reach
      right: true
      why: Only one distribution averages 6. The form exp(λx) / Z approaches it as λ grows without limit.
      id: 90ca6224
    - text: A steep tilt, with every face possible
      why: Any chance of a lower face pulls the mean below 6.
      id: 5c3f02bf
    - text: A certain six, with λ equal to 0
      why: λ = 0 is no push at all, and gives equal chances.
      id: cd8a0c83
    - text: 'Nothing: the request is impossible'
      why: A die that always shows six meets it. A mean of 7 is impossible.
      id: be5f3e97

- id: slack-range
  level: 2
  prompt: You know only that a die's mean lies between 3 and 5. What is the mean of the MaxEnt distribution?
  options:
    - text: '3.5'
      right: true
      why: Equal chances already fit, so the range does nothing and its multiplier is 0.
      id: 84d84fd4
    - text: '4'
      why: The middle of the range has no special claim. Reaching it would cost entropy.
      id: f3b61b38
    - text: '3'
      why: The answer rests on an end only when equal chances fall outside the range.
      id: 6dd28e9b
    - text: Any value in the range
      why: All are allowed, but just one distribution has the most entropy.
      id: 2a7e7c7f

- id: prior-already-fits
  level: 3
  prompt: Your prior for a die is uneven, and has mean 4.5. You then learn that the mean is 4.5. What
    does minimum relative entropy give?
  options:
    - text: The prior, unchanged
      right: true
      why: It meets the constraint, and its relative entropy to itself is 0.
      id: eb6d1709
    - text: The usual tilt for a mean of 4.5
      why: That is nearest to equal chances. Here we want the distribution nearest to your prior.
      id: 8358998c
    - text: The prior, tilted towards six
      why: Any further tilt would take the mean above 4.5.
      id: d81cd899
    - text: A blend of the prior and the usual tilt
      why: A blend has the right mean, but moves from the prior when nothing requires it.
      id: aef0d554

- id: sign-of-the-multiplier
  level: 1
  prompt: You know only that a die averages 2.5. MaxEnt gives the face x a chance of exp(λx) / Z. What
    can you say about λ?
  options:
    - text: It is a negative number
      right: true
      why: The average is below a fair die's 3.5, so each face must be less likely than the one before.
      id: ff502ab5
    - text: It is 0
      why: That gives equal chances, which average 3.5.
      id: 302a590b
    - text: It is 2.5
      why: The multiplier is not the average. It is the push that is needed to reach the average.
      id: c0e30a4f
    - text: It is between 0 and 1
      why: Any positive λ leans toward the high faces, and takes the average above 3.5.
      id: ae27bd2b

- id: a-term-for-each-fact
  level: 2
  prompt: You know a die's average, and MaxEnt gives a steady tilt. Then you learn that ones are commoner
    than that tilt says, and how common. What is the new answer like?
  options:
    - text: Faces 2 to 6 tilt steadily, and 1 has a factor of its own
      right: true
      why: The new fact adds a term to the exponent, and that term is 0 for every face but 1.
      id: 77a3de58
    - text: Face 1 has its share, and faces 2 to 6 are always equal
      why: That forgets the average, which must still hold. In general it takes a tilt.
      id: 800d4f04
    - text: Face 1 has its share, and the rest keep their old chances
      why: The chances would then add up to more than 1.
      id: e794bf2b
    - text: All six faces tilt steadily, at a different rate
      why: Only one steady tilt has that average, and it gives ones too little.
      id: 64f86a44

- id: facts-that-clash
  level: 2
  prompt: You are told that a die averages 3, and that half of its rolls are sixes. What does MaxEnt give?
  options:
    - text: 'Nothing, because no die at all can fit both facts'
      right: true
      why: Even if all the other rolls are ones, the average is 0.5 × 6 + 0.5 × 1 = 3.5. The constraints
        are infeasible.
      id: 5256b7d0
    - text: Half sixes and half ones
      why: That comes nearest, but it averages 3.5. MaxEnt takes only the dice that fit.
      id: d3c43bb7
    - text: Half sixes, and a tenth for each other face
      why: That averages 4.5, so it breaks the first constraint.
      id: 5d6d9131
    - text: A compromise between the two facts
      why: MaxEnt never bends a constraint. It chooses among the distributions that meet them all.
      id: e6a9731c
