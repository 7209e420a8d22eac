"""The gallery's demonstrations."""

from maxent_core.interactives.gallery.base_measure import BaseMeasure
from maxent_core.interactives.gallery.families import Gallery

DEMOS = (Gallery, BaseMeasure)

__all__ = ["DEMOS", "BaseMeasure", "Gallery"]
