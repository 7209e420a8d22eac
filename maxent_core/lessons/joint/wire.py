"""A channel for zeros and ones, and where each symbol of one message is as it passes through."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from maxent_core import Capacity, channel_capacity, mutual_information
from maxent_core.kit.pictures.palette import CLASSES
from maxent_core.maths.arrays import Floats
from maxent_core.questions import Draws

SYMBOLS, ACROSS = 40, 5  # in the message, and in one row of a pile
GAP, CROSSING = 2, 12  # ticks between symbols, and ticks that each takes to cross
END = GAP * (SYMBOLS - 1) + CROSSING
COLOURS = CLASSES[2], CLASSES[0]  # of a symbol that was sent as 0, and as 1
SHARES = np.linspace(0, 1, 51)

# Places on a drawing's sheet, where y runs down.
LEFT, RIGHT, LEVELS, SPACING = 160, 400, (125, 295), 20

TURNS = Draws("message").distinct(range(SYMBOLS), SYMBOLS)  # those with the lowest turns are sent as 1
LUCK = [(0.2 + 0.618 * turn) % 1 for turn in TURNS]  # evenly spread, so that a short message is typical


class Symbol(NamedTuple):
    sent: int
    received: int
    crossed: float  # from 0, waiting, to 1, arrived
    x: float
    y: float


@dataclass(frozen=True)
class Wire:
    flip0: float  # the chance that a 0 arrives as a 1
    flip1: float  # the chance that a 1 arrives as a 0

    @property
    def rows(self) -> Floats:
        return np.array([[1 - self.flip0, self.flip0], [self.flip1, 1 - self.flip1]])

    def joint(self, ones: float) -> Floats:
        """A column for each symbol sent, and a row for each received, if a share `ones` are sent as 1."""
        return self.rows.T * [1 - ones, ones]

    def information(self, ones: float) -> float:
        return mutual_information(self.joint(ones))

    def message(self, ones: float, time: int) -> list[Symbol]:
        """Each symbol leaves a pile on the left, follows its path, and joins a pile on the right."""
        sent = [int(turn + 0.5 < ones * SYMBOLS) for turn in TURNS]
        received = [
            bit ^ (luck < (self.flip0, self.flip1)[bit]) for bit, luck in zip(sent, LUCK, strict=True)
        ]
        symbols = []
        for k, (start, end) in enumerate(zip(sent, received, strict=True)):
            crossed = min(max((time - GAP * k) / CROSSING, 0), 1)
            if crossed == 0:
                place = _in_pile(start, sent[k + 1 :].count(start), sent.count(start), LEFT, -1)
            elif crossed == 1:
                place = _in_pile(end, received[:k].count(end), received.count(end), RIGHT, 1)
            else:
                place = along(start, end, crossed)
            symbols.append(Symbol(start, end, crossed, *place))
        return symbols


def along(sent: int, received: int, share: float) -> tuple[float, float]:
    """A point part of the way along one path."""
    return LEFT + share * (RIGHT - LEFT), LEVELS[sent] + share * (LEVELS[received] - LEVELS[sent])


def chance_at(sent: int, received: int) -> tuple[float, float]:
    """Where a path's chance is written: outside a straight path, and beside the start of a crossing one."""
    x, y = along(sent, received, 0.5 if sent == received else 0.25)
    return (x, y + (26 if sent else -26)) if sent == received else (x - 44, y + (-8 if sent else 8))


def _in_pile(bit: int, place: int, size: int, edge: float, side: int) -> tuple[float, float]:
    row, column = divmod(place, ACROSS)
    return edge + side * (46 + SPACING * column), LEVELS[bit] + SPACING * (row - (size - 1) // ACROSS / 2)


@lru_cache(500)
def capacity_of(wire: Wire) -> Capacity:
    return channel_capacity(wire.rows)


@lru_cache(500)
def information_curve(wire: Wire) -> tuple[float, ...]:
    """In bits, at each of SHARES."""
    return tuple(map(wire.information, SHARES))
