"""A family's problem, written out for the workbench."""

from math import inf

from maxent_core.kit.demo.grid import workbench_link
from maxent_core.maths.families import FLAT, GridProblem
from maxent_core.maths.quadrature import counts, half_line, interval, unit_interval

NEGLIGIBLE = 1e-50  # a count with less weight changes no digit, and would make the link too long


def problem_link(problem: GridProblem) -> str:
    if problem.grid.func is counts:
        return _on_counts(problem)
    low, high = _support(problem)
    moments = [(f"E[{f.text}]", target) for f, target in zip(problem.features, problem.targets, strict=True)]
    return workbench_link("density", [("What", "Value"), ("from", low), ("to", high), *moments])


def _support(problem: GridProblem) -> tuple[float, float]:
    grid, ends = problem.grid.func, problem.grid.args
    if grid is interval:
        return ends[0], ends[1]
    if grid is half_line:
        return ends[0] if ends else 0, inf
    return (0, 1) if grid is unit_interval else (-inf, inf)


def _on_counts(problem: GridProblem) -> str:
    """Only the mean is known. A base measure counts as it stands, as multiplicities do."""
    x, mean = problem.grid()[0], ["mean", *problem.targets]
    if problem.base is FLAT:
        return workbench_link("maxent", [["Count", "x"], mean, [f"0..{x[-1]:.0f}"]])
    rows = [(k, "", weight) for k, weight in zip(x, problem.base.of(x), strict=True) if weight > NEGLIGIBLE]
    return workbench_link("maxent", [["Count", "x", "multiplicity"], mean, *rows])
