"""A table's entropies as lengths on one line, where H(X) and H(Y) overlap by the mutual information."""

from typing import NamedTuple

from maxent_core.kit.pictures.palette import CLASSES, DATA, PRIOR, SOLUTION
from maxent_core.maths.joint import Entropies


class Length(NamedTuple):
    start: float
    bits: float
    colour: str


def lengths(h: Entropies) -> dict[str, Length]:
    return {
        "H(X,Y)": Length(0, h.joint, CLASSES[1]),
        "H(X)": Length(0, h.x, DATA),
        "H(Y)": Length(h.x_given_y, h.y, PRIOR),
        "H(X|Y)": Length(0, h.x_given_y, DATA),
        "I(X;Y)": Length(h.x_given_y, h.mutual, SOLUTION),
        "H(Y|X)": Length(h.x, h.y_given_x, PRIOR),
    }
