# The first two end the lesson. docs/questions.md has the format.

- id: mean-gives-a-tilt
  level: 1
  prompt: You know only that a die's mean is 4.5. What does the MaxEnt distribution look like?
  options:
    - text: It rises from 1 to 6
      right: true
      why: 'A mean alone gives exp(λx): each face beats the last by the same factor.'
      id: e4c8bff9
    - text: It peaks at 4 and 5
      why: A mean does not say that tosses cluster near it. That needs a variance.
      id: e4811028
    - text: It is even on 3, 4, 5 and 6
      why: That averages 4.5, but rules out two faces for no reason.
      id: a31c365b
    - text: It is even on all six faces
      why: Equal chances average 3.5, so they miss the constraint.
      id: d2ef3e6f

- id: another-constraint
  level: 1
  prompt: You add a constraint, and there is still an answer. With no prior, what happens to its entropy?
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
    - text: It stays at the maximum, log n
      why: Only equal chances reach log n, and they may no longer fit.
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
