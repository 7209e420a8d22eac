# lesson.yaml gives each to a skill or a card. docs/questions.md has the format.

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

- id: one-way-against-another
  level: 2
  prompt: 'Four numbered pebbles each land left or right, at random. Which is more likely: all four on
    the left, or pebbles 1 and 2 on the left with 3 and 4 on the right?'
  options:
    - text: They are equally likely
      right: true
      why: Each is one way out of 16. “Two and two” is likelier only when any two pebbles will do.
      id: 'af2b3670'
    - text: The split, by six to one
      why: Six ways give two and two, but this names just one of them.
      id: '99c68872'
    - text: The split, by two to one
      why: Its mirror image is another way, and was not asked about.
      id: 'b7a980fd'
    - text: All four on the left
      why: No pebble knows where the others went, so they do not gather.
      id: '648b54d3'

- id: ten-times-the-pebbles
  level: 2
  prompt: With 100 pebbles, one list of shares has about 1,000 times as many ways as another. You keep
    both lists of shares, and use 1,000 pebbles. What happens to that lead?
  options:
    - text: It grows to far more than 10,000 times
      right: true
      why: The number of pebbles is in the exponent of $2^{NH}$, so the lead is raised to about the tenth
        power.
      id: 'aff99a25'
    - text: It grows to about 10,000 times
      why: It is the logarithm of the lead that grows about tenfold.
      id: '15414f75'
    - text: It stays at about 1,000 times
      why: The entropies stay the same, but the ways depend on the number of pebbles too.
      id: '347a2c39'
    - text: It shrinks, as chance evens things out
      why: More pebbles make the shares with less entropy rarer still.
      id: 'cbd9cf5a'

- id: why-the-tilt-wins
  level: 2
  prompt: Among runs of 100 fair dice that average 4.5, a steady tilt turns up far more often than a hump
    at 4 and 5. Why?
  options:
    - text: Far more sequences of rolls give the tilt
      right: true
      why: Every sequence is equally likely, so the counts with more sequences turn up more.
      id: '85eadffc'
    - text: Each sequence with a tilt is more likely
      why: The dice are fair, so any one sequence is as likely as any other.
      id: '66c2f138'
    - text: A hump cannot average exactly 4.5
      why: Fifty fours and fifty fives do. They just have far fewer ways.
      id: 'dbb5d0c1'
    - text: Keeping those runs loads the dice
      why: The dice never change. You only choose which runs to look at.
      id: '0dd225de'
