# What each task asks, in plain text. A hint says what to try. Its Task fills in any {value}.

- id: poisson-entropy
  prompt: Switch the base measure to 1/x! and keep the mean. What happens to the plain entropy?
  options:
    - text: It rises
    - text: It stays the same
    - text: It falls
      right: true
  hint: Switch on the base measure 1/x!.
  solution: 'The geometric already had the most plain entropy for that mean. The base measure brings in
    more knowledge: that the count comes from many separate chances.'

- id: flat-rival
  prompt: A Gaussian and a uniform distribution have the same variance. Which has more entropy?
  options:
    - text: The Gaussian
      right: true
    - text: The uniform
    - text: They tie
  hint: With the Gaussian on show, choose the uniform rival.
  solution: The uniform is flat, but it rules out everything beyond its two ends. It wins when a range
    is all that you know.

- id: below-zero
  prompt: Can a differential entropy be negative?
  options:
    - text: 'Yes'
      right: true
    - text: 'No'
  hint: Choose the uniform family, and make its width less than 1.
  solution: Unlike a probability, a density can exceed 1, and then −log p is negative. Half a metre is
    also 50 centimetres, so even the sign depends on the unit of x.

- id: idle-constraint
  prompt: The gamma obeys one more constraint than the exponential. With the same mean, its entropy is…
  options:
    - text: always lower
    - text: lower or equal
      right: true
    - text: sometimes higher
  hint: Choose the gamma family, and move its shape until the entropy is greatest.
  solution: At shape 1 the gamma is the exponential. The mean alone already gives that average of ln x,
    so the second constraint adds nothing and its multiplier is 0.
