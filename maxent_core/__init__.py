"""MaxEnt Lab's library: entropy, and the distribution that has most of it under given constraints."""

from maxent_core.errors import ConvergenceError, InfeasibleError, InputError, MaxEntError
from maxent_core.inputs.formulas import parse_formula
from maxent_core.maths.information import cross_entropy, entropy, kl_divergence
from maxent_core.maths.solver import MaxEntSolver, Solution, attainable_range, solve

__all__ = [
    "ConvergenceError",
    "InfeasibleError",
    "InputError",
    "MaxEntError",
    "MaxEntSolver",
    "Solution",
    "attainable_range",
    "cross_entropy",
    "entropy",
    "kl_divergence",
    "parse_formula",
    "solve",
]
