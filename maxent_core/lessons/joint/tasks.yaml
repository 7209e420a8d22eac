# What each task asks, in plain text. A hint says what to try. Its Task fills in any {value}.

- id: channel-symmetric
  prompt: A symbol that is never flipped can carry {bit}. If it is flipped 15% of the time, how much of
    that can it carry, at best?
  options:
    - text: 85%
    - text: 70%
    - text: Less than half
      right: true
  hint: Find the best share of ones.
  solution: The receiver does not know which symbols were flipped, so every one of them is in doubt. That
    doubt costs much more than the flipped symbols alone.

- id: channel-lopsided
  prompt: Zeros are safe, but half of the ones turn into zeros. What share of ones should you send?
  options:
    - text: None
    - text: Somewhat under half
      right: true
    - text: Half
    - text: Over half
  hint: Find the best share of ones for this channel.
  solution: It pays to lean toward the safe symbol, but only a little. A message of nothing but zeros
    arrives perfectly and says nothing.

- id: channel-liar
  prompt: A channel flips every single symbol. What is its capacity?
  options:
    - text: Nothing
    - text: '{half_a_bit}'
    - text: '{bit}'
      right: true
  hint: Set both chances to 1.
  solution: The receiver simply flips them all back. The useless channel is the one that flips half.

- id: joint-independent
  prompt: Can the mutual information be 0 when the cells are not all equal?
  options:
    - text: 'No'
    - text: Yes, if the columns have the same proportions
      right: true
    - text: Only if a cell is empty
  hint: Bring I(X;Y) to 0, with no cell empty and the cells not all equal.
  solution: When every column has the same proportions, learning the column changes none of your chances
    for Y. Each cell's probability is then the product of its two margins.

- id: joint-one-way
  prompt: Suppose that X settles Y completely. Must Y then settle X?
  options:
    - text: Yes, information is mutual
    - text: 'No'
      right: true
  hint: Make H(Y|X) zero, while H(X|Y) and I(X;Y) stay above zero.
  solution: Two columns can lead to the same row. The overlap is the same from either side, but it can
    cover all of the shorter length and only part of the longer.

- id: joint-less-sure
  prompt: One column is more uncertain than Y is overall. Can H(Y|X) then be above H(Y)?
  options:
    - text: 'Yes'
    - text: 'No'
      right: true
  hint: Make one column an even split, and keep the other lopsided.
  solution: That column raises your uncertainty, but the others lower it by more, once each is weighted
    by how often it comes up. On average, looking never hurts.
