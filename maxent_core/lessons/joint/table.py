"""A table of counts whose cells the learner drags, with all of its entropies."""

from operator import sub

import numpy as np

from maxent_core import InputError, entropy
from maxent_core.course.snippet import print_amount, script
from maxent_core.kit import Chart, Demo, Handle, Readout, Table, Task, View
from maxent_core.kit.arithmetic import operands, weighted
from maxent_core.kit.demo.controls import Button, Changes, Control, Group, Point, Switch
from maxent_core.kit.demo.grid import workbench_link
from maxent_core.kit.demo.link import flag, parameter, read_number
from maxent_core.kit.wording import amount, probability, whole_percent
from maxent_core.lazy import cached_property
from maxent_core.lessons.joint.lengths import lengths
from maxent_core.lessons.joint.table_figures import MOST, corner, each_cell, lengths_figure, table_figure
from maxent_core.maths.arrays import Floats
from maxent_core.maths.joint import Entropies, entropies, joint_distribution

Counts = tuple[tuple[int, ...], ...]

SIZES = range(2, 5)
SHAPE = f"{SIZES[0]} to {SIZES[-1]} rows and columns, with commas between cells and / between rows"
FORECASTS = ((12, 2), (0, 2))  # columns: sun or rain was forecast; rows: it was sunny, or it rained
PARABOLA = ((10, 0, 10), (0, 10, 0))
LINKED = ((12, 4), (4, 12))
EXAMPLES: dict[str, Counts] = {
    "The forecasts": FORECASTS,
    "Independent": ((16, 8, 4), (8, 4, 2)),
    "A perfect copy": ((10, 0, 0), (0, 10, 0), (0, 0, 10)),
    "A U shape": PARABOLA,
    "Four by four": ((4, 2, 1, 1), (2, 4, 1, 1), (2, 2, 2, 2), (8, 0, 0, 0)),
}


def read_counts(written: str) -> Counts:
    rows = [row.split(",") for row in written.split("/")]
    if len(rows) not in SIZES or len(rows[0]) not in SIZES or len(set(map(len, rows))) > 1:
        raise InputError(f"Give {SHAPE}. The rows must be equally long.")
    counts = tuple(tuple(int(read_number(cell, 0, MOST, whole=True)) for cell in row) for row in rows)
    if not np.any(counts):
        raise InputError("At least one cell must be above 0.")
    return counts


def write_counts(counts: Counts) -> str:
    return "/".join(",".join(map(str, row)) for row in counts)


class JointTable(Demo):
    name = "joint-table"
    title = "Drag a joint table"

    counts: Counts = parameter(
        LINKED, read_counts, write_counts, f"whole numbers from 0 to {MOST}, in {SHAPE}"
    )
    outline: bool = flag(False)

    @cached_property
    def cells(self) -> Floats:
        return np.array(self.counts, dtype=float)

    @cached_property
    def h(self) -> Entropies:
        return entropies(self.cells)

    @cached_property
    def columns(self) -> list[tuple[int, float, float]]:
        """For each value of X that occurs: its number, its probability, and the entropy of Y there."""
        p = joint_distribution(self.cells).T
        return [(j, float(row.sum()), entropy(row / row.sum())) for j, row in enumerate(p, 1) if row.any()]

    def controls(self) -> list[Control]:
        examples = [
            Button(f"example.{k}", name, {"counts": counts}, pressed=counts == self.counts)
            for k, (name, counts) in enumerate(EXAMPLES.items())
        ]
        hint = "Dotted squares show the table with these margins and no mutual information."
        return [
            Group("examples", "Start from", examples, layout="row"),
            Switch("outline", "Outline the independent table", hint=hint),
            *(self._grip(i, j) for i, j in np.ndindex(self.cells.shape)),
        ]

    def _grip(self, i: int, j: int) -> Point:
        count = self.counts[i][j]
        fewest = int(count == self.cells.sum())  # the table cannot be emptied
        stops = {corner(i, j, each): each for each in range(fewest, MOST + 1)}
        label = f"X = {j + 1} and Y = {i + 1}, with a count of {count}"

        def move(to: tuple[float, float]) -> Changes:
            rows = [list(row) for row in self.counts]
            rows[i][j] = stops[to]
            return {"counts": tuple(map(tuple, rows))}

        return Point(f"cell.{i}.{j}", label, list(stops), value=corner(i, j, count), move=move)

    def view(self) -> View:
        named, show = lengths(self.h), self.unit.show
        amounts = [[name, show(length.bits)] for name, length in named.items()]
        table = Chart(
            table_figure(self.cells, self.outline),
            f"A table of counts, drawn as squares. Its rows are {write_counts(self.counts)}.",
            handles=[Handle(f"cell.{i}.{j}", *corner(i, j, n)) for i, j, n in each_cell(self.cells)],
            height=360,
            data=[self._probabilities()],
        )
        bars = Chart(
            lengths_figure(self.h, self.cells.size, self.unit),
            f"The entropies as lengths. H(X) and H(Y) overlap by {show(self.h.mutual)}.",
            height=360,
            data=[Table("The entropies", ["Quantity", "Amount"], amounts)],
        )
        readouts = [Readout(name, show(length.bits), length.colour) for name, length in named.items()]
        return View([table, bars], readouts, self._sentence(), working=self._working())

    def _probabilities(self) -> Table:
        p = joint_distribution(self.cells)
        rows = [
            *((f"Y = {i}", row) for i, row in enumerate(p.tolist(), 1)),
            ("Margin", p.sum(axis=0).tolist()),
        ]
        return Table(
            "The joint distribution",
            ["Row", *(f"X = {j + 1}" for j in range(p.shape[1])), "Margin"],
            [[name, *map(probability, row), probability(sum(row))] for name, row in rows],
        )

    def _sentence(self) -> str:
        h = self.h
        if not h.y:
            return "Y always has the same value, so there is nothing for X to tell you."
        if not h.mutual:
            return "X and Y are independent. Their lengths do not overlap, and H(X,Y) is H(X) + H(Y)."
        if not h.y_given_x:
            return f"Each column has at most one filled cell, so X tells you all {self.unit.show(h.y)} of Y."
        told = (
            f"On average X tells you {amount(h.mutual, self.unit)} about Y, "
            f"which is {whole_percent(h.mutual / h.y)} of its entropy."
        )
        if j := self._unsettling():
            return f"{told} Yet seeing X = {j} leaves you less sure of Y than before."
        return told

    def _unsettling(self) -> int:
        """The number of a column in which Y has more entropy than it has overall, or 0."""
        return next((j for j, _, bits in self.columns if bits > self.h.y + 1e-9), 0)

    def _working(self) -> list[str]:
        h, show = self.h, self.unit.show
        counts = [count for count in self.cells.sum(axis=0).tolist() if count]
        lefts = [self.unit.of(bits) for _, _, bits in self.columns]
        written = zip(counts, operands(weighted([p for _, p, _ in self.columns]), lefts), strict=True)
        terms = " + ".join(f"{count:.0f}/{sum(counts):.0f} × {left}" for count, left in written)
        before, after = operands(sub, [self.unit.of(h.y), self.unit.of(h.y_given_x)])
        return [
            f"H(Y|X), column by column ≈ {terms} ≈ {show(h.y_given_x)}",
            f"I(X;Y) = H(Y) − H(Y|X) ≈ {before} − {after} ≈ {show(h.mutual)}",
        ]

    def tasks(self) -> list[Task]:
        h, cells = self.h, self.cells
        independent = bool(not h.mutual and cells.all() and np.ptp(cells))
        one_way = not h.y_given_x and h.x_given_y > 0 and h.mutual > 0
        less_sure = bool(self._unsettling()) and any(np.ptp(column) == 0 < column[0] for column in cells.T)
        return [
            Task("joint-independent", independent, goal={"counts": ((12, 12), (4, 4))}),
            Task(
                "joint-one-way",
                one_way,
                goal={"counts": PARABOLA},
                start={"counts": ((10, 3, 10), (3, 10, 0))},
            ),
            Task("joint-less-sure", less_sure, goal={"counts": ((12, 4), (4, 4))}),
        ]

    def problem_link(self) -> str:
        headings = ["Y \\ X", *(f"x{j}" for j in range(1, len(self.counts[0]) + 1))]
        return workbench_link("joint", [headings, *([f"y{i}", *row] for i, row in enumerate(self.counts, 1))])

    def snippet(self) -> str:
        return script(f"""\
counts = np.array({[list(row) for row in self.counts]})  # columns are X, rows are Y
p = counts / counts.sum()
hx = entropy(p.sum(axis=0), base={self.unit.code})
hy = entropy(p.sum(axis=1), base={self.unit.code})
hxy = joint_entropy(counts, base={self.unit.code})
{print_amount("H(X,Y)", "hxy", self.unit)}
{print_amount("H(X)", "hx", self.unit)}
{print_amount("H(Y)", "hy", self.unit)}
{print_amount("H(X|Y)", "hxy - hy", self.unit)}
{print_amount("I(X;Y)", "mutual_information(counts, base={base})", self.unit)}
{print_amount("H(Y|X)", "hxy - hx", self.unit)}
""")
