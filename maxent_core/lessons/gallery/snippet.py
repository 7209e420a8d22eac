"""A family's problem, written out as Python."""

from maxent_core.course.snippet import print_amount, script
from maxent_core.kit.units import Unit
from maxent_core.maths.families import FLAT, GridProblem


def snippet(problem: GridProblem, unit: Unit, quantity: str) -> str:
    grid = problem.grid.func.__name__
    base = "" if problem.base is FLAT else f" * {problem.base.code}"
    return script(f"""\
from maxent_core.maths.quadrature import {grid}

x, weights = {grid}({", ".join(map(repr, problem.grid.args))})  # points, and the length that each covers
measure = weights{base}
features = [{", ".join(f.code for f in problem.features)}]
answer = solve(x, features, {list(problem.targets)}, prior=measure)

nats = -special.rel_entr(answer.probabilities, measure).sum()
{print_amount(quantity, "nats / np.log({base})", unit)}
""")
