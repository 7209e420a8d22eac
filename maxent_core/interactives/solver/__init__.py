"""How the answer is computed: the dual, the optimisers that descend it, and solvers to run."""

from maxent_core.interactives.solver.descent import Descent
from maxent_core.interactives.solver.landscape import Landscape
from maxent_core.interactives.solver.race import Race
from maxent_core.interactives.solver.scratch import FromScratch
from maxent_core.interactives.solver.worked import Worked

__all__ = ["DEMOS", "Descent", "FromScratch", "Landscape", "Race", "Worked"]

DEMOS = (Descent, Landscape, Race, FromScratch, Worked)
