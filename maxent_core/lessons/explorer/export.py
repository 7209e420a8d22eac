"""The result to take away: as a spreadsheet, as Python, and as a problem for the workbench."""

from itertools import zip_longest

from maxent_core.course.snippet import print_amount, script
from maxent_core.kit.demo.grid import workbench_link
from maxent_core.kit.demo.link import write_number
from maxent_core.kit.tables.spreadsheet import csv_text
from maxent_core.lessons.explorer.constraints import State
from maxent_core.lessons.explorer.guess import guess_of
from maxent_core.lessons.explorer.target import write_target


def spreadsheet(state: State) -> str:
    """One row for each outcome, with its probability, its prior and the value of each feature."""
    space = state.space
    columns = [("outcome", space.x), ("probability", state.solution.probabilities), ("prior", space.q)]
    if state.playing:
        columns.append(("guess", guess_of(state)))
    for fact in state.constraints:
        columns.append((f"feature for {fact.name} = {fact.target}", fact.values))
    rows = zip(*(values.tolist() for _, values in columns), strict=True)
    return csv_text([[name for name, _ in columns], *rows])


def snippet_of(state: State) -> str:
    space, facts, unit = state.space, state.constraints, state.unit
    outcomes = ", ".join(map(write_number, space.x))
    targets = str([fact.target.for_solver for fact in facts]).replace("inf", "np.inf")
    prior = "" if space.weights is None else f"prior = [{', '.join(map(write_number, space.weights))}]\n"
    relative = print_amount("relative entropy", "answer.relative_entropy({base})", unit) + "\n"
    found = state.multipliers or []  # raises if there is nothing to reproduce
    tidy = ".round(12)" if 0 in found else ""  # the page shows 0 for a multiplier that is only rounding
    last = f'print("multipliers:", *(f"{{m:z.5g}}" for m in answer.multipliers{tidy}))'
    return script(f"""\
outcomes = np.array([{outcomes}], dtype=float)
features = [{", ".join(f"lambda x: {fact.python}" for fact in facts)}]
targets = {targets}
{prior}answer = solve(outcomes, features, targets{", prior=prior" if space.has_prior else ""})

print("probabilities:", answer.probabilities.round(3))
{print_amount("entropy", "answer.entropy({base})", unit)}
{relative if space.has_prior else ""}{last if found else ""}""")


def problem_link_of(state: State) -> str:
    """Each column is headed by its formula, from which the workbench fills it."""
    targets = {"x": ""}  # with no target, a column constrains nothing
    for fact in state.constraints:
        typed = fact.field.startswith("e")
        heading = " ".join(getattr(state, f"f{fact.field[1]}").split()) if typed else fact.python
        while targets.get(heading):  # no two columns may share a heading
            heading = f"({heading})"
        targets[heading] = write_target(fact.target)
    space = state.space
    prior = [] if space.weights is None else [state.prior] if "x" in state.prior.lower() else [*space.weights]
    rows = [[x, *[""] * len(targets), weight] for x, weight in zip_longest(space.x, prior, fillvalue="")]
    headings = ["Outcome", *targets, "prior" if space.has_prior else ""]
    return workbench_link("maxent", [headings, ["target", *targets.values()], *rows])
