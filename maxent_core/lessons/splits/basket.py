"""The story's basket of cats and dogs: what can be asked about them, and how they are drawn."""

from collections.abc import Sequence
from dataclasses import dataclass

from maxent_core import conditional_entropy, information_gain, label_entropy
from maxent_core.kit.numerals import counted
from maxent_core.kit.pictures import drawing as draw
from maxent_core.kit.pictures.drawing import Shape

QUESTIONS = {"collar": "Has it a collar?", "big": "Is it big?", "ball": "Has it a ball?"}


@dataclass(frozen=True)
class Pet:
    name: str
    kind: str
    traits: tuple[str, ...] = ()  # the questions to which it answers yes

    def drawn(self, x: float, y: float, room: float) -> list[Shape]:
        size = room * (1 if "big" in self.traits else 0.66)
        shapes = [draw.thing(self.name, self.kind, x, y, size)]
        if "collar" in self.traits:
            shapes.append(draw.thing(f"{self.name} collar", "collar", x, y, size))
        if "ball" in self.traits:
            shapes.append(draw.thing(f"{self.name} ball", "ball", x + size / 3, y + size / 2, 0.36 * room))
        return shapes


Pets = Sequence[Pet]
BASKET = (
    Pet("Tom", "cat"),
    Pet("Rex", "dog", ("big", "collar")),
    Pet("Mia", "cat"),
    Pet("Gus", "dog", ("big",)),
    Pet("Bo", "dog", ("big",)),
    Pet("Pip", "dog", ("ball",)),
    Pet("Leo", "cat", ("big", "ball")),
    Pet("Ivy", "cat"),
    Pet("Kit", "cat"),
    Pet("Sal", "dog", ("big",)),
    Pet("Flo", "cat"),
    Pet("Jet", "dog", ("big", "collar")),
)


def children(pets: Pets, question: str) -> tuple[Pets, Pets]:
    """Those that answer yes, and those that answer no. The cats come first."""
    ordered = sorted(pets, key=lambda pet: pet.kind)
    return [p for p in ordered if question in p.traits], [p for p in ordered if question not in p.traits]


def entropy_of(pets: Pets) -> float:
    return label_entropy([pet.kind for pet in pets]) if pets else 0.0


def entropy_left(groups: Sequence[Pets]) -> float:
    places = [k for k, group in enumerate(groups) for _ in group]
    return conditional_entropy(places, [pet.kind for group in groups for pet in group])


def gain(pets: Pets, question: str) -> float:
    return information_gain([question in pet.traits for pet in pets], [pet.kind for pet in pets])


def best_question(pets: Pets) -> str:
    return max(QUESTIONS, key=lambda question: gain(pets, question))


def census(pets: Pets) -> str:
    """1 cat, 5 dogs"""
    kinds = [pet.kind for pet in pets]
    return ", ".join(counted(kinds.count(kind), kind) for kind in sorted(set(kinds))) or "no animals"


def tray(key: str, x: float, y: float, width: float, height: float) -> Shape:
    return draw.box(key, x, y, width, height, draw.PAPER, stroke=draw.SOFT, stroke_width=1.5, rx=10)


def in_rows(pets: Pets, left: float, top: float, room: float, across: int) -> list[Shape]:
    """Each animal has a square, `room` across."""
    return [
        shape
        for k, pet in enumerate(pets)
        for shape in pet.drawn(left + room * (k % across + 0.5), top + room * (k // across + 0.5), 0.9 * room)
    ]
