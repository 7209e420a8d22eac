"""Why maximum entropy: a count of the ways, an experiment with fair dice, and the derivation."""

from maxent_core.interactives.why.derivation import Derivation
from maxent_core.interactives.why.pebbles import Pebbles
from maxent_core.interactives.why.rolls import Rolls

__all__ = ["DEMOS", "Derivation", "Pebbles", "Rolls"]

DEMOS = (Pebbles, Rolls, Derivation)
