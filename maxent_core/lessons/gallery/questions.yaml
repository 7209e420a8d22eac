# The first two end the lesson. docs/questions.md has the format.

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
      why: Its tails are heavier, but at the same variance it has less entropy.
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
      why: The Poisson wins only relative to the base measure $1/x!$.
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
      why: The entropy of an ever finer grid is unbounded, but that is another quantity.
      id: 288291d6
    - text: It depends on the grid
      why: A grid's plain entropy does. The integral uses no grid.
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
      why: No constant density on the whole line integrates to 1.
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
