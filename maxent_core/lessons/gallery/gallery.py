"""The gallery: each family found from its constraints, beside its closed form and its rivals."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from maxent_core.kit import Chart, Choice, Control, Note, Readout, Table, Task, View, palette
from maxent_core.kit.numerals import fixed, listed, short
from maxent_core.lazy import cached_property
from maxent_core.lessons.gallery.families import FAMILIES, Case, Family
from maxent_core.lessons.gallery.families.family import capitalised, slug
from maxent_core.lessons.gallery.figures import SCIPY, SOLVER, overlay
from maxent_core.lessons.gallery.parameters import FIRST, NONE, Settings
from maxent_core.lessons.gallery.problem_link import problem_link
from maxent_core.lessons.gallery.snippet import snippet
from maxent_core.maths.families import FLAT, Solved


@lru_cache(2048)
def _case(family: str, *parameters: float) -> Case:
    """It keeps SciPy's entropies, which are slow, for every state with these parameters."""
    return FAMILIES[family].case(*parameters)


@lru_cache(2048)
def _solved(family: str, *parameters: float) -> Solved:
    return Solved(_case(family, *parameters).problem)


class Gallery(Settings):
    name = "families"
    title = "Find a distribution from its constraints"

    @property
    def shown(self) -> Family:
        return FAMILIES[self.family]

    @cached_property
    def case(self) -> Case:
        return _case(*self._chosen)

    @cached_property
    def solved(self) -> Solved:
        return _solved(*self._chosen)

    @property
    def _chosen(self) -> tuple[Any, ...]:
        return self.family, *(getattr(self, name) for name in self.shown.parameters)

    @cached_property
    def best(self) -> float:
        """The solver's value of what is maximised, in bits."""
        return self.case.problem.objective(self.solved)

    @cached_property
    def scores(self) -> dict[str, float]:
        """The same quantity for each rival."""
        return {name: self.case.problem.objective(rival) for name, rival in self.case.rivals.items()}

    @property
    def drawn(self) -> str:
        """The name of the rival on the chart, or "" for none."""
        names = [] if self.rival == NONE else list(self.case.rivals)
        return next((name for name in names if slug(name) == self.rival), names[0] if names else "")

    @property
    def quantity(self) -> str:
        """What is maximised."""
        if self.case.problem.base is not FLAT:
            return f"entropy relative to {self.case.problem.base.text}"
        return "entropy" if self.shown.discrete else "differential entropy"

    def controls(self) -> list[Control]:
        family, problem = self.shown, self.case.problem
        sliders = {slider.id: slider for slider in super().controls()}
        titles = {key: each.title for key, each in FAMILIES.items()}
        rival = NONE if self.rival == NONE else FIRST
        controls: list[Control] = [
            Choice("family", "Family", titles, menu=True, move=lambda key: {"family": key, "rival": rival}),
            *(replace(sliders[name], label=label) for name, label in family.parameters.items()),
        ]
        if self.case.rivals:
            options = {slug(name): capitalised(name) for name in self.case.rivals} | {NONE: "None"}
            controls.append(Choice("rival", "Rival", options, menu=True, value=slug(self.drawn) or NONE))
        known = listed([f"E[{f.text}]" for f in problem.features]) or "none"
        return [
            *controls,
            Note("support", f"Support: {family.support}"),
            Note("base", f"Base measure: {problem.base.text}"),
            Note("known", f"Constraints: {known}"),
            Note("formula", f"p(x) ∝ {family.formula}"),
        ]

    def view(self) -> View:
        exact = self.case.problem.objective(self.case.closed_form)
        readouts = [
            Readout(capitalised(self.quantity), self.unit.show(self.best), palette.SOLUTION),
            Readout(SCIPY, self.unit.show(exact), palette.PRIOR),
        ]
        rivals = {}
        if self.drawn:
            label = f"{capitalised(self.drawn)} rival"
            readouts.append(Readout(label, self.unit.show(self.scores[self.drawn]), palette.GUESS))
            rivals[label] = self.case.rivals[self.drawn]
        description = f"{SOLVER}'s answer lies on SciPy's {self.shown.name} distribution."
        figure = overlay(self.shown, self.solved, self.case.closed_form, rivals)
        chart = Chart(figure, description, height=290)
        return View([chart], readouts, self._sentence(), working=self._working(), tables=self._tables())

    def _facts(self) -> list[str]:
        pairs = zip(self.case.problem.features, self.case.problem.targets, strict=True)
        return [f"E[{f.text}] = {short(round(target, 10), 4)}" for f, target in pairs]

    def _sentence(self) -> str:
        facts = listed(self._facts())
        if not self.case.rivals:
            return (
                f"With two outcomes, {facts} fixes both probabilities. Only one distribution meets the "
                "constraint, so there is no rival and nothing left to maximise."
            )
        given = f"given only {facts}" if facts else "with no other constraint"
        found = f"Over {self.shown.support}, {given}, the {self.shown.name} has the most {self.quantity}."
        if not self.drawn:
            return f"{found} Any other distribution that fits has less."
        gap = self.unit.show(self.best - self.scores[self.drawn])
        return f"{found} The {self.drawn} rival fits too, but has {gap} less."

    def _working(self) -> list[str]:
        pairs = zip(self.solved.multipliers, self.case.problem.features, strict=True)
        multipliers = listed([f"λ = {fixed(value, 3)} for {f.text}" for value, f in pairs])
        return [f"The solver found {multipliers}."] if multipliers else []

    def _tables(self) -> list[Table]:
        if not self.case.rivals:
            return []
        header = ["Distribution", capitalised(self.quantity), "Shortfall"]
        scores = {self.shown.name: self.best} | self.scores
        rows = [
            [capitalised(name), self.unit.show(score), self.unit.show(self.best - score)]
            for name, score in sorted(scores.items(), key=lambda item: -item[1])
        ]
        return [Table("All of these meet the constraints", header, rows)]

    def tasks(self) -> list[Task]:
        flat = self.family == "gaussian" and self.rival == "uniform"
        narrow = self.family == "uniform" and self.width < 1
        exponential = self.family == "gamma" and self.shape == 1
        return [
            Task("flat-rival", flat, goal={"rival": "uniform"}),
            Task("below-zero", narrow, goal={"family": "uniform", "width": 0.5}),
            Task("idle-constraint", exponential, goal={"family": "gamma", "shape": 1.0}),
        ]

    def commentary(self) -> str:
        family = self.shown
        return f"""
## The {family.name} distribution

- **Support:** ${family.latex.support}$
- **Base measure:** $q(x) = {family.latex.base}$
- **Constraints:** {family.latex.constraints}

$$
p(x) = {family.latex.formula}
$$

{family.remark}
"""

    def snippet(self) -> str:
        return snippet(self.case.problem, self.unit, self.quantity)

    def problem_link(self) -> str:
        return problem_link(self.case.problem)
