"""Lab exercises on the penguins."""

import numpy as np

from maxent_core.course.datasets import penguins
from maxent_core.kit.demo.exercise import Exercise
from maxent_core.kit.numerals import fixed, listed, short
from maxent_core.maths.labels import label_entropy
from maxent_core.maths.splits import best_split, information_gain

TITLE = "A tree for the Palmer penguins"


def exercises() -> list[Exercise]:
    birds = penguins()
    flipper = next(column.values for column in birds.columns if "flipper" in column.name.lower())
    split = best_split(flipper, birds.labels)
    assert split is not None
    left = flipper <= 195.5

    def counts(labels: np.ndarray) -> str:
        tally = np.bincount(labels, minlength=len(birds.classes))
        return listed([f"{count} {name}" for count, name in zip(tally, birds.classes, strict=True)])

    return [
        Exercise(
            "./splits?present=tree&data=penguins",
            f"The table holds {counts(birds.labels)}. Work out the entropy of the species, in bits.",
            f"{fixed(label_entropy(birds.labels))} bits.",
        ),
        Exercise(
            "./splits?present=threshold&threshold=195.5",
            f"A cut at a flipper length of 195.5 mm leaves {counts(birds.labels[left])} below it, and "
            f"{counts(birds.labels[~left])} above. Work out the gain. "
            "Then reveal the answer, and find the best threshold.",
            f"{fixed(information_gain(left, birds.labels))} bits. "
            f"The best is {short(split.threshold)} mm, which gains {fixed(split.gain)} bits.",
        ),
        Exercise(
            "./splits?present=tree&data=penguins-numbered",
            "This table also has row numbers. Which column gains most? Would you use it? "
            "Judge by held-out accuracy.",
            "The row number: each branch holds one bird, so it gains all of the entropy. "
            "No new bird has a known number, so it does no better than naming the commonest species.",
        ),
    ]
