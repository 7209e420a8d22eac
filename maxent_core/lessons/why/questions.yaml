# The first two end the lesson. docs/questions.md has the format.

- id: most-ways
  level: 1
  prompt: Ten pebbles each land in one of five buckets, at random. Which list of counts is the most likely?
  options:
    - text: 2, 2, 2, 2, 2
      right: true
      why: Every arrangement is equally likely, and 113,400 of them give these counts.
      id: ba36e212
    - text: 1, 2, 4, 2, 1
      why: Nothing favours the middle bucket. These counts have only 37,800 ways.
      id: fd25ea5c
    - text: 3, 1, 2, 3, 1
      why: It looks more random, but this one list has only 50,400 ways.
      id: ad22b64b
    - text: All are equally likely
      why: Each arrangement of the pebbles is, but some counts come from many more arrangements.
      id: 6e28f63c

- id: beyond-indifference
  level: 1
  prompt: The principle of indifference gives equal chances to outcomes that you cannot tell apart. How
    is MaxEnt related to it?
  options:
    - text: It extends it to cases with constraints
      right: true
      why: With no constraint the two agree. With one, MaxEnt stays as even as the facts allow.
      id: ef09be0f
    - text: It is the same rule under another name
      why: Indifference has nothing to say about a die whose mean is 4.5. MaxEnt does.
      id: f41522ed
    - text: It proves that outcomes are equally frequent
      why: Both rules describe what you know. Neither proves anything about a real die.
      id: 6985bdd6
    - text: It rejects it in favour of bell curves
      why: With no constraint MaxEnt gives equal chances. A bell needs a known variance.
      id: 34203da9

- id: kept-runs
  level: 2
  prompt: You roll 1,000 fair dice, over and over, and keep only the rare runs whose mean is very near
    4.5. What do the faces' frequencies look like in a typical kept run?
  options:
    - text: They rise steadily from 1 to 6
      right: true
      why: Of all the frequencies with that mean, those near the MaxEnt tilt arise in by far the most
        ways.
      id: ecb88c00
    - text: They are equal, as the dice are fair
      why: Equal frequencies average 3.5. Those runs went.
      id: '38704852'
    - text: They peak at 4 and 5
      why: Such runs have the right mean, but there are far fewer of them.
      id: 27e25dde
    - text: They are level, but for extra sixes
      why: That can give the right mean, but spreading the change over all the faces has more ways.
      id: bd36851d

- id: source-of-the-exponential
  level: 2
  prompt: Where does the exponential in the MaxEnt distribution come from?
  options:
    - text: From undoing the logarithm in entropy's formula
      right: true
      why: Setting the Lagrangian's slope to zero makes $\ln p$ linear in the features.
      id: c7f0d018
    - text: From assuming that the noise is Gaussian
      why: No noise is assumed. The Gaussian is one result, for a known mean and variance.
      id: eba255f0
    - text: From choosing a form that keeps $p$ positive
      why: It does keep $p$ positive, but so would many forms. This one is derived, not chosen.
      id: 3dd106b8
    - text: From making the probabilities sum to 1
      why: That constraint supplies only the constant $Z$ that divides the exponential.
      id: 6771835c

- id: flat-in-which-variable
  level: 3
  prompt: A square's side is between 1 and 2. Ann makes the side uniform, and Bo makes the area uniform.
    Each says that this is MaxEnt. Why do their predictions differ?
  options:
    - text: They chose different base measures
      right: true
      why: Flat in the side is not flat in the area. MaxEnt needs a base measure, and cannot supply it.
      id: 48f63687
    - text: One of them has not found the maximum
      why: Each has the greatest differential entropy for their own variable.
      id: d3703d75
    - text: Entropy has two peaks on this problem
      why: Entropy is strictly concave, so it has one peak. They are solving different problems.
      id: 43cad9a5
    - text: Bo has used an extra constraint
      why: An area between 1 and 4 is exactly the same fact as a side between 1 and 2.
      id: 2156fd81
