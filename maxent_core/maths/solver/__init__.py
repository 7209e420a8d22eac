"""The maximum entropy solver: it gives the right answer or raises.

To read it, start at `newton.py`, which is the method, then `search.py`, which surrounds it with checks.
"""

from maxent_core.maths.solver.api import MaxEntSolver, attainable_range, solve
from maxent_core.maths.solver.problem import Feature, Target
from maxent_core.maths.solver.solution import Solution

__all__ = ["Feature", "MaxEntSolver", "Solution", "Target", "attainable_range", "solve"]
