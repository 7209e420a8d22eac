# lesson.yaml gives each to a skill or a card. docs/questions.md has the format.

- id: mean-and-variance-family
  level: 1
  prompt: A quantity can be any real number. You know its mean and variance. What does MaxEnt give?
  options:
    - text: Gaussian
      right: true
      why: Known averages of $x$ and $x^2$ put a quadratic in the exponent.
      id: 6646bcc5
    - text: Uniform
      why: A uniform can match both, but it rules out all values beyond its ends.
      id: 3991402b
    - text: Laplace
      why: That is the spike. It reaches further, but at the same variance it has less entropy.
      id: 6f50b85c
    - text: Exponential
      why: That is the answer for a known mean when $x$ cannot be negative.
      id: ee656063

- id: mean-count-family
  level: 2
  prompt: A count can be 0, 1, 2 and so on. You know only that its mean is 3. Which has the most entropy?
  options:
    - text: The geometric with a mean of 3
      right: true
      why: A mean alone makes each probability a fixed fraction of the last.
      id: 2f36c632
    - text: The Poisson with a mean of 3
      why: The Poisson also assumes that the count comes from many separate chances.
      id: 8c6f432b
    - text: Equal chances from 0 to 6
      why: Its mean is 3, but nobody said that 7 was impossible.
      id: '48301803'
    - text: A bell curve centred on 3
      why: A mean does not say that counts cluster round it.
      id: 4cd4516d

- id: unit-uniform-entropy
  level: 2
  prompt: What is the differential entropy of the uniform distribution between 0 and 1?
  options:
    - text: 0 bits
      right: true
      why: The density is 1 throughout, and $\log 1 = 0$.
      id: 200fda59
    - text: 1 bit
      why: That is a fair coin, or the uniform distribution between 0 and 2.
      id: 5255b390
    - text: Infinite
      why: There are infinitely many values, but a flat curve's entropy is the logarithm of its width.
      id: 288291d6
    - text: It depends on the grid
      why: Chop the curve into a grid of bars, and their entropy does. The curve's own needs no grid.
      id: e7a236bf

- id: mean-on-the-line
  level: 3
  prompt: A quantity can be any real number, and you know only that its mean is 0. What does MaxEnt give?
  options:
    - text: No distribution at all
      right: true
      why: Widening any candidate keeps its mean and raises its entropy.
      id: 22c9a0ae
    - text: A Gaussian with variance 1
      why: Nothing fixes the variance, and a wider one has more entropy.
      id: d710f562
    - text: A Laplace centred on 0
      why: That needs a known average of $\lvert x \rvert$, not of $x$.
      id: 03f8c682
    - text: A uniform over the whole line
      why: No constant density on the whole line has an area of 1.
      id: 3ff52fb4

- id: features-from-formula
  level: 3
  prompt: On $x > 0$, with a flat base measure, MaxEnt gives $p(x) \propto x^2 e^{-x}$. Which known averages
    lead to this?
  options:
    - text: Those of $x$ and $\ln x$
      right: true
      why: 'The exponent holds the features: $x^2 e^{-x} = e^{2 \ln x - x}$.'
      id: 9bf72a2e
    - text: Those of $x$ and $x^2$
      why: That would put $x^2$ in the exponent, not in front of it.
      id: 9d5ec44c
    - text: Those of $x^2$ and $e^{-x}$
      why: The features are the terms of $\ln p$, not factors of $p$.
      id: 5f5f46cb
    - text: That of $x$ alone
      why: A mean alone gives the exponential, with no power of $x$ in front.
      id: 605975d7

- id: what-the-bell-claims
  level: 2
  prompt: You know only the mean and the variance of a bus's lateness, and MaxEnt gives the Gaussian.
    What has that shown?
  options:
    - text: No other curve that fits those facts assumes less
      right: true
      why: It has the most entropy of them all. More facts could still change the answer.
      id: 'f3f5fb0d'
    - text: Real arrivals must pile up into a bell
      why: Real buses can do anything that has that mean and variance.
      id: '59909140'
    - text: No other curve has that mean and variance
      why: The block, the spike and the humps all had them too.
      id: '4ab11f74'
    - text: No curve of any variance has more entropy
      why: A wider bell has more. It just does not fit your facts.
      id: '2ec315c9'

- id: likeliest-wait
  level: 2
  prompt: A wait cannot be negative, and you know only that it averages 10 minutes. In which of these
    minutes does MaxEnt think it most likely to end?
  options:
    - text: The first
      right: true
      why: A mean alone gives the exponential, which is highest at 0 and falls steadily.
      id: '62ed9d81'
    - text: The tenth
      why: A mean does not say that waits cluster round it. A hump there has less entropy.
      id: '6e9c75d1'
    - text: The seventh
      why: About half of the waits are over by then, but the curve has been falling from the start.
      id: 'c1197b97'
    - text: Any of the first twenty
      why: A flat curve up to 20 has the right mean, but claims that no wait is longer.
      id: '3802cc71'

- id: density-above-one
  level: 2
  prompt: A bus is sure to come within a window of half a minute, and you know nothing else. How high
    is the MaxEnt density there?
  options:
    - text: 2 per minute
      right: true
      why: Its area must be 1, and $2 \times 0.5 = 1$. A density can exceed 1, though a chance cannot.
      id: '618e8771'
    - text: 1 per minute
      why: That gives an area of only a half. A density is not limited to 1.
      id: '2cedeb20'
    - text: 0.5 per minute
      why: That is the width. The height times the width must be 1.
      id: 'f17a221c'
    - text: 0 per minute
      why: A single instant has no chance because it has no width. The curve still has a height.
      id: '5f07602c'
