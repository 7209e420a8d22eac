"""Another distribution that meets the same constraints, which a switch shows beside the MaxEnt answer."""

from dataclasses import dataclass

from numpy.typing import ArrayLike

from maxent_core.kit import Readout, Switch, palette, parts
from maxent_core.kit.units import Unit
from maxent_core.maths.arrays import Floats
from maxent_core.maths.information import entropy


@dataclass(frozen=True)
class Rival:
    p: Floats
    shown: bool  # the demo's field `rival`

    def switch(self, hint: str) -> Switch:
        return Switch("rival", "Show a rival guess", hint=hint)

    def readouts(self, unit: Unit) -> list[Readout]:
        return [Readout("Entropy of the rival", unit.show(entropy(self.p)), palette.GUESS)] * self.shown

    def bars(self, x: ArrayLike) -> list[parts.Part]:
        return [parts.bars(x, self.p, "Rival guess", palette.GUESS)] if self.shown else []
