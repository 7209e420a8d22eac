# What each task asks, in plain text. A hint says what to try. Its Task fills in any {value}.

- id: most
  prompt: Which average leaves you most uncertain about the next rating?
  options:
    - text: '1'
    - text: '3'
      right: true
    - text: '5'
  hint: Drag the average until the entropy is as high as it will go.
  solution: Equal chances have the most entropy of all, and they average 3. Any other average forces a
    lean.

- id: peak
  prompt: If the average is 4, which rating does MaxEnt think most likely?
  options:
    - text: 3 stars
    - text: 4 stars
    - text: 5 stars
      right: true
  hint: Set the average to 4, and switch on the rival guess.
  solution: An average does not say that ratings cluster round it. The rival assumes that they do; MaxEnt
    only tilts.
