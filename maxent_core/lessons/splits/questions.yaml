# lesson.yaml gives each to a skill or a card. docs/questions.md has the format.

- id: gain-is-a-weighted-drop
  level: 1
  prompt: Information gain is the parent's entropy minus what?
  options:
    - text: The children's entropies, weighted by size
      right: true
      why: A random row lands in each child in proportion to its size, so this is the entropy you expect.
      id: 645c9494
    - text: The plain average of the children's entropies
      why: Then a pure child of one row would count as much as a mixed child of a thousand.
      id: 97ced6fa
    - text: The sum of the children's entropies
      why: A row lands in only one child. Halving a group at random would seem to double its entropy.
      id: cdbda7a0
    - text: The entropy of the purest of the children
      why: That ignores the other rows. Cutting off any single row would look perfect.
      id: 0732a365

- id: child-above-parent
  level: 2
  prompt: 'One cat and nine dogs (0.469 bits) are split in two: a cat and a dog on one side, eight dogs
    on the other. What is the gain?'
  options:
    - text: 0.269 bits
      right: true
      why: The children leave 0.2 × 1 + 0.8 × 0 = 0.2 bits, and 0.469 − 0.2 = 0.269.
      id: 7bd35d25
    - text: −0.031 bits
      why: That takes the plain average of 1 and 0. Weighted by size, gain is never negative.
      id: 4216c2ef
    - text: 0.469 bits
      why: That needs both children to be pure. The cat still shares with a dog.
      id: bdbc54a2
    - text: 0.200 bits
      why: That is the entropy left after the split. The gain is how far it fell.
      id: 3f0c39d7

- id: same-mix-children
  level: 2
  prompt: Six cats and six dogs are split into two of each, and four of each. What is the gain?
  options:
    - text: 0 bits
      right: true
      why: Both children are still half cats, so the answer tells you nothing about the class.
      id: 200fda59
    - text: 1 bit
      why: That is the entropy both before and after. The gain is the difference.
      id: 5255b390
    - text: 0.918 bits
      why: That is the entropy of the children's sizes. Gain is about the classes within them.
      id: 2842ac58
    - text: −1 bit
      why: That adds the children's entropies. They should be averaged, weighted by size.
      id: dbf7aa25

- id: row-number-gain
  level: 3
  prompt: A column gives every customer a different code, and no column has a larger gain. What should
    you conclude?
  options:
    - text: 'Little: it would do as well whatever the labels'
      right: true
      why: One row to a child makes every child pure, even if the labels were drawn from a hat.
      id: daf7d368
    - text: It is the best predictor for new customers
      why: A new customer has a new code, for which the tree has no branch.
      id: e4dd7fb4
    - text: The codes must be leaking the labels
      why: They might be, but random codes would have exactly the same gain.
      id: bb0adf21
    - text: Gain ratio is sure to rank it lower
      why: Gain ratio marks it down, but not always enough. On Quinlan's weather table it still wins.
      id: 4beb17ca

- id: zero-gain-columns
  level: 3
  prompt: Two columns each have zero gain. What can they tell you about the class together?
  options:
    - text: Possibly everything
      right: true
      why: In XOR, each switch alone leaves the lamp at evens, and the two together settle it.
      id: '40773357'
    - text: Nothing, as their gains add up
      why: Gains at the root do not add. A column's gain can rise once another has been asked.
      id: 83028e3e
    - text: At most half of its entropy
      why: Separate gains set no such limit. In XOR the pair removes all of the entropy.
      id: '49073542'
    - text: Something, without fail
      why: Two columns of pure noise can have zero gain together as well as apart.
      id: '94647832'

- id: threshold-within-a-gap
  level: 1
  prompt: No pet weighs between 6 and 9 kg. You move a threshold on weight from 7 to 8 kg. What happens to
    the gain?
  options:
    - text: It stays the same
      right: true
      why: No pet changes sides, so the children are just as they were.
      id: '7bea86b7'
    - text: It rises a little
      why: The gain depends only on which pets are in each child, and none has moved.
      id: 'eb7564ec'
    - text: It falls to zero
      why: The question still parts the light pets from the heavy ones, as it did before.
      id: '9ae375a2'
    - text: It may rise or fall
      why: It could if the threshold passed a pet, but it has passed none.
      id: '1699e741'

- id: threshold-that-parts-cleanly
  level: 2
  prompt: Two cats weigh 3 and 4 kg. Six dogs weigh 6, 8, 10, 12, 14 and 16 kg. Which threshold gains
    most?
  options:
    - text: '5 kg'
      right: true
      why: Both children are pure, so all of the entropy has gone.
      id: '4020fc56'
    - text: '9 kg'
      why: That makes the children equal in size, but leaves one of them half cats.
      id: '7cafc9a6'
    - text: '3.5 kg'
      why: That makes one child pure, but leaves a cat among the dogs.
      id: '0e5a7046'
    - text: '15 kg'
      why: That splits off a single dog, and leaves the rest mixed.
      id: '72427638'

- id: a-leaf-for-every-pet
  level: 1
  prompt: A tree reads each pet's name tag, and is right about every pet that it was grown on. What does
    that tell you about new pets?
  options:
    - text: Almost nothing
      right: true
      why: It would have been just as perfect with the tags shuffled. Only held-out data can tell you.
      id: '07fb9c0a'
    - text: It will be right about them too
      why: A new pet has a new name, for which the tree has no branch.
      id: '84dd3897'
    - text: It will beat any smaller tree
      why: A small tree that asks about size can place a new pet. This one cannot.
      id: '0af3d8ac'
    - text: A name is a good clue to the class
      why: Any labels that differ from pet to pet would give pure leaves.
      id: '8c2d2c12'

- id: no-gain-at-first
  level: 2
  prompt: '“Has it a ball?” gains nothing on the whole basket. What can it gain inside one child of
    another question?'
  options:
    - text: Up to all of that child's entropy
      right: true
      why: Its worth depends on what has been asked. In the story, once you knew the size, it settled
        everything.
      id: '36c72ee8'
    - text: Nothing, just as before
      why: A child has its own mix of animals, so the gain must be worked out afresh.
      id: '90bc3523'
    - text: Less than nothing
      why: Gain is never negative, in a child or anywhere else.
      id: 'a6e19a41'
    - text: At most half of that child's entropy
      why: There is no such limit. The question may leave two pure leaves.
      id: 'e4758fc5'
