"""What the learner has said, and the problem that it poses."""

from dataclasses import dataclass, replace
from functools import lru_cache, partial

from maxent_core import Solution, limits, solve
from maxent_core.errors import Conflict, InfeasibleError, InputError
from maxent_core.kit import Demo, flag, number, numbers, text
from maxent_core.kit.numerals import short
from maxent_core.kit.sample_space import Space, read_feature, read_space
from maxent_core.lazy import cached_property
from maxent_core.lessons.explorer.target import LARGEST, Target, exactly, target_field
from maxent_core.maths.arrays import Floats
from maxent_core.maths.solver.conflict import explain
from maxent_core.maths.solver.problem import Problem, extremes_of, read_problem

GUESS_BARS = 21  # more than this are too narrow to take hold of
SLOTS = range(1, limits.FORMULAS + 1)


@dataclass(frozen=True, eq=False)
class Fact:
    """A statement about E[f], which is a constraint while its target is on."""

    field: str
    name: str  # of the expectation: mean, P(6), E[x²]
    symbol: str  # of f, as a factor in a product
    python: str  # f, as an expression in x
    values: Floats  # f at each outcome
    target: Target

    @cached_property
    def extremes(self) -> tuple[float, float]:
        return extremes_of(self.values)

    @property
    def spread(self) -> float:
        return self.extremes[1] - self.extremes[0]

    @property
    def size(self) -> float:
        return max(map(abs, self.extremes))

    def expectation(self, p: Floats) -> float:
        """E[f] under p; 0 if only rounding is left of it."""
        value = float(p @ self.values)
        is_plain = abs(value) > 1e-11 * self.size
        return value if is_plain or abs(value) > 1e-12 * (p @ abs(self.values)) else 0.0


class State(Demo):
    outcomes: str = text("1..6", "a list of numbers, or a range such as 0..1 step 0.1")
    prior: str = text("", "a weight for each outcome, or a formula in x")
    mean: Target = target_field(exactly(4.5))
    variance: Target = target_field()
    probability: Target = target_field()
    outcome: float = number(6.0, -LARGEST, LARGEST)  # the one whose probability is known
    f1: str = text("", "a formula in x")
    e1: Target = target_field()  # the target for E[f1]
    f2: str = text("", "a formula in x")
    e2: Target = target_field()
    f3: str = text("", "a formula in x")
    e3: Target = target_field()
    f4: str = text("", "a formula in x")
    e4: Target = target_field()
    beat: bool = flag(False)
    guess: tuple[float, ...] = numbers((), 0, 1, 0, GUESS_BARS)
    zoom: bool = flag(False)

    @cached_property
    def space(self) -> Space:
        return read_space(self.outcomes, self.prior)

    @property
    def playing(self) -> bool:
        return self.beat and len(self.space.x) <= GUESS_BARS

    @property
    def centre(self) -> float:
        """The c in E[(x − c)²]. That is a variance, and linear in p, only when c is a known mean."""
        return self.mean.ends[0] if self.mean.mode == "exact" else self.space.middle

    def fact(self, field: str) -> Fact:
        x, target = self.space.x, getattr(self, field)
        if field == "mean":
            return Fact(field, "mean", "x", "x", x, target)
        if field == "variance":
            return self._spread()
        if field == "probability":
            face = short(self.outcome, 15)
            if self.outcome not in x:
                raise InputError(f"{face} is not one of the outcomes. Choose another for the probability.")
            indicator = 1.0 * (x == self.outcome)
            return Fact(field, f"P({face})", f"[x = {face}]", f"x == {self.outcome!r}", indicator, target)
        formula, values = read_feature(getattr(self, field.replace("e", "f")), self.space)
        return Fact(field, f"E[{formula.pretty}]", f"({formula.pretty})", formula.python, values, target)

    def _spread(self) -> Fact:
        c = self.centre
        square = f"(x {'−' if c > 0 else '+'} {short(abs(c), 15)})²" if c else "x²"
        name = "variance" if self.mean.mode == "exact" else f"E[{square}]"
        return Fact("variance", name, square, f"(x - {c!r}) ** 2", (self.space.x - c) ** 2, self.variance)

    @cached_property
    def constraints(self) -> list[Fact]:
        """The facts that are switched on. A formula is read even when off, so that a slip is reported."""
        fields = [field for field in ("mean", "variance", "probability") if getattr(self, field).on]
        fields += [f"e{k}" for k in SLOTS if getattr(self, f"f{k}").strip()]
        return [fact for fact in map(self.fact, fields) if fact.target.on]

    @cached_property
    def solution(self) -> Solution:
        if self.guess:  # which changes nothing here, and is dragged through a hundred frames
            return _without_guess(replace(self, guess=())).solution
        return self.nearest_to(self.space.weights)

    @cached_property
    def multipliers(self) -> list[float] | None:
        """λ, with 0 for any that moves no log-probability by more than rounding."""
        if (found := self.solution.multipliers) is None:
            return None
        pairs = zip(found.tolist(), self.constraints, strict=True)
        return [m if abs(m) * fact.size > 1e-12 else 0.0 for m, fact in pairs]

    def nearest_to(self, prior: Floats | None) -> Solution:
        """Of the distributions that meet the constraints, the one with least relative entropy to `prior`."""
        facts = self.constraints
        rows, targets = [fact.values for fact in facts], [fact.target.for_solver for fact in facts]
        names = [fact.name for fact in facts]
        try:
            return solve(self.space.x, rows, targets, prior=prior, names=names)
        except InfeasibleError as error:
            problem = read_problem(self.space.x, rows, targets, prior, names)
            raise InfeasibleError(partial(_conflict, problem, error)) from None


@lru_cache(16)
def _without_guess(state: State) -> State:
    """The first of all equal states, with its results."""
    return state


def _conflict(problem: Problem, error: InfeasibleError) -> Conflict:
    """E[(x − m)²] is the variance only while the mean is m, so a conflict over it must state the mean."""
    names = {problem.name(k) for k in error.conflicting}
    if "variance" in names and "mean" not in names:
        return explain(problem, premises=1)  # the mean comes first
    return Conflict(str(error), error.conflicting, error.attainable)
