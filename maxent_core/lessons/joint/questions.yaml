# lesson.yaml gives each to a skill or a card. docs/questions.md has the format.

- id: looking-helps-on-average
  level: 1
  prompt: You are about to learn $X$. What can that do to your uncertainty about $Y$?
  options:
    - text: One value can raise it, but the average cannot rise
      right: true
      why: A forecast of rain can leave you less sure. Weighted by their chances, all the forecasts together
        cannot.
      id: 6ddd9fea
    - text: Every value lowers it, or else leaves it just as it was
      why: In a dry town, a forecast of rain can turn a safe bet into a toss-up.
      id: ab8f5445
    - text: The average rises if $X$ is often wrong
      why: A misleading clue can be read backward. At worst it is independent, and changes nothing.
      id: 049b203c
    - text: The average always falls
      why: If the two are independent, it stays exactly where it was.
      id: e84ec001

- id: most-entropy-for-the-margins
  level: 2
  prompt: Many joint tables have the same row totals and column totals. Which has the most joint entropy?
  options:
    - text: The one where $X$ and $Y$ are independent
      right: true
      why: The margins fix $H(X)$ and $H(Y)$. The joint entropy is their sum less the overlap, which is
        then 0.
      id: 360a8ed5
    - text: The one where $X$ tells you most about $Y$
      why: That has the largest overlap, and so the least joint entropy.
      id: 52117f30
    - text: The one with equal cells, whatever the totals
      why: Equal cells give equal totals, so that table is usually not among them.
      id: 7f942456
    - text: They all have the same
      why: They share $H(X)$ and $H(Y)$, but those can overlap by different amounts.
      id: 1e202613

- id: information-is-mutual
  level: 1
  prompt: A forecast tells you 0.3 bits about the weather, on average. How much does the weather tell
    you about the forecast?
  options:
    - text: Exactly 0.3 bits
      right: true
      why: Both amounts are $H(X) + H(Y) - H(X, Y)$, the overlap of the two lengths.
      id: 2b9b2430
    - text: Nothing, as the forecast came first
      why: Information has no direction in time. A wet day is a clue to what was forecast.
      id: b63dd3a5
    - text: The other 0.7 bits
      why: The two amounts are one overlap. They are not parts of a whole bit.
      id: efa6c215
    - text: It depends on which has more entropy
      why: That decides how much is left of each. The shared part is the same from both sides.
      id: 4d98eb48

- id: dependent-but-uncorrelated
  level: 3
  prompt: $X$ is equally likely to be −1, 0 or 1, and $Y = X^2$. Their correlation is 0. What is their
    mutual information?
  options:
    - text: All of the entropy of $Y$, about 0.92 bits
      right: true
      why: $X$ settles $Y$, so $H(Y \mid X) = 0$. Correlation sees only straight-line trends.
      id: 987abff9
    - text: 0, as they are uncorrelated
      why: Independence gives zero correlation, but zero correlation does not give independence.
      id: 4d701cfc
    - text: All of the entropy of $X$, about 1.58 bits
      why: When $Y = 1$ you still do not know the sign of $X$. The overlap cannot exceed $H(Y)$.
      id: 3ed862f0
    - text: Exactly 1 bit, as $Y$ has two values
      why: Its two values have chances 1/3 and 2/3, so it holds less than a bit.
      id: 3659cb54

- id: the-useless-channel
  level: 2
  prompt: A channel flips each 0 or 1 with the same probability. Which probability makes its capacity
    0?
  options:
    - text: One half
      right: true
      why: The output is then a fair coin toss whatever you send, so it is independent of the input.
      id: 0df01740
    - text: One, so that every symbol is wrong
      why: The receiver can flip them all back, and gets a whole bit from each.
      id: 09108444
    - text: Any above zero
      why: Noise lowers the capacity, but some information gets through while the output depends on the
        input.
      id: 1fc68315
    - text: None
      why: At one half, the output has the same chances whatever you send.
      id: dfa2aff1

- id: forecast-always-wrong
  level: 2
  prompt: A town has only sun and rain, equally often. Its forecaster is wrong every single day. What is
    the conditional entropy of the weather, given the forecast?
  options:
    - text: '0 bits'
      right: true
      why: Expect the opposite of what you hear, and no doubt is left.
      id: 'd8bdc963'
    - text: '1 bit'
      why: That is the doubt with no forecast. This one tells you the weather, once you turn it round.
      id: 'e6f4b28d'
    - text: '2 bits'
      why: On average a forecast never adds to your doubt, and you started with 1 bit.
      id: 'ca295e6a'
    - text: '0.5 bits'
      why: After either forecast the weather is certain, so both columns have no entropy.
      id: '9a204c28'

- id: pair-of-copies
  level: 1
  prompt: $X$ is the toss of a fair coin, and $Y$ is a copy of $X$. What is the joint entropy $H(X, Y)$?
  options:
    - text: '1 bit'
      right: true
      why: Learning $X$ takes 1 bit, and then nothing is left of $Y$.
      id: 'e6f4b28d'
    - text: '2 bits'
      why: That is for two separate tosses. Here only two of the four pairs can happen.
      id: 'ca295e6a'
    - text: '0 bits'
      why: That is what is left of $Y$ once you know $X$. You still have to learn $X$.
      id: 'd8bdc963'
    - text: '1.5 bits'
      why: The copy adds nothing at all, since you can tell it from $X$.
      id: 'dea48fc2'

- id: columns-that-look-alike
  level: 1
  prompt: It rains on a quarter of the days when sun is forecast, and on a quarter of the days when rain
    is forecast. What is the mutual information of forecast and weather?
  options:
    - text: Zero
      right: true
      why: Both columns look alike, so hearing the forecast removes no doubt.
      id: '973d0c64'
    - text: A quarter of a bit
      why: A quarter is the chance of rain. It is the same whatever you hear.
      id: '4ee16d13'
    - text: All of the weather's entropy
      why: That is what is left after the forecast. None of it is removed.
      id: '04eed2da'
    - text: Below zero
      why: A useless forecast shares nothing with the weather, and an overlap cannot be less than that.
      id: 'd406bf42'
