"""The maximum entropy solver: it gives the right answer or raises.

To read it, start at `newton.py`, which is the method: `direction.py` says which way each step goes, and
`line_search.py` how far. `search.py` surrounds it with checks. It first tries `shortcut.py`, the same method
with few safeguards, whose answer is kept only if it is beyond doubt.
Each tolerance is named at the top of its module. Most are safety margins, where only the order of size
matters. For scale, float64 rounds at about 2e-16, and "a rounding" is the error that this leaves in an E[g].
"""

from maxent_core.maths.solver.api import MaxEntSolver, attainable_range, solve
from maxent_core.maths.solver.problem import Feature, Target
from maxent_core.maths.solver.solution import Solution

__all__ = ["Feature", "MaxEntSolver", "Solution", "Target", "attainable_range", "solve"]
