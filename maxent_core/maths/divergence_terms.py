"""What it costs to believe q when p is true, split into the part that is due to each."""

from dataclasses import dataclass

from numpy.typing import ArrayLike

from maxent_core.maths.information import entropy, kl_divergence


@dataclass(frozen=True)
class Cost:
    """Each part is in bits."""

    floor: float  # H(p): what even the right belief pays
    excess: float  # D(p‖q): what the wrong belief adds
    total: float  # H(p, q), their sum


def cost_of_belief(p: ArrayLike, q: ArrayLike) -> Cost:
    """H(p, q) = H(p) + D(p‖q).

    >>> cost_of_belief([1, 0], [0.25, 0.75])
    Cost(floor=0.0, excess=2.0, total=2.0)
    """
    floor, excess = entropy(p), kl_divergence(p, q)
    return Cost(floor, excess, floor + excess)
