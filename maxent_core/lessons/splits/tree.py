"""Grow a decision tree by hand or by the greedy rule, on a course table or on the learner's own."""

from maxent_core.course import datasets
from maxent_core.kit import Choice, Control, Demo, Task, View, choice, parameter
from maxent_core.lazy import cached_property
from maxent_core.lessons.splits.own_snippets import tree_code
from maxent_core.lessons.splits.own_table import OwnData
from maxent_core.lessons.splits.tree_growth import ALL, NEXT, read_node, read_steps
from maxent_core.lessons.splits.tree_sentences import taken
from maxent_core.lessons.splits.tree_views import Scene
from maxent_core.lessons.splits.whole_numbers import with_both_gains
from maxent_core.maths.tree import LOW

TABLES = {
    "weather": datasets.weather,
    "penguins": datasets.penguins,
    "weather-numbered": datasets.numbered_weather,
    "penguins-numbered": datasets.numbered_penguins,
    "xor": datasets.xor,
}
SHORT_NAMES = {"weather-numbered": "Weather + row numbers", "penguins-numbered": "Penguins + row numbers"}
STEPS = (
    "steps with commas between: `node:column` splits a node by the column at that position, "
    "counting from 0, and `all` lets the greedy rule finish"
)


class Tree(Demo):
    name = "tree"
    title = "Grow a decision tree"

    data: str = choice("weather", TABLES)
    splits: tuple[str, ...] = parameter((), read_steps, ",".join, STEPS)
    node: str = parameter(NEXT, read_node, str, "next, root, or the branches from the root, such as 0.1")

    @cached_property
    def scene(self) -> Scene:
        return Scene(TABLES[self.data](), self.splits, self.node)

    def controls(self) -> list[Control]:
        names = {key: SHORT_NAMES.get(key) or table().name for key, table in TABLES.items()}
        menu = Choice(
            "data", "Table", names, menu=True, move=lambda data: {"data": data, "splits": (), "node": NEXT}
        )
        return [menu, *self.scene.controls()]

    def view(self) -> View:
        return self.scene.view(self.unit)

    def tasks(self) -> list[Task]:
        grown = self.scene.grown
        tree, perfect = grown.tree, grown.accuracy[-1] == 1
        by_number = bool(tree.root.fork and tree.root.fork.split.column == len(tree.columns) - 1)
        return [
            Task(
                "tree-weather",
                self.data == "weather" and perfect and grown.depth == 2,
                goal={"splits": (ALL,)},
            ),
            Task(
                "tree-row-number",
                self.data == "penguins-numbered" and by_number,
                goal={"splits": ("root:6",)},
                start={"data": "penguins-numbered"},
            ),
            Task(
                "tree-xor",
                self.data == "xor" and perfect,
                goal={"splits": ("root:0", "0:1", "1:1")},
                start={"data": "xor"},
            ),
        ]

    def snippet(self) -> str:
        table, base = TABLES[self.data].__name__, self.unit.code
        filters = "".join(
            f"rows &= table.columns[{split.column}].values "
            + (f"== {key}" if split.threshold is None else f"{'<=' if key == LOW else '>'} {split.threshold}")
            + "\n"
            for split, key in taken(self.scene.tree, self.scene.node.path)
        )
        return f"""\
import numpy as np
from maxent_core import best_split, information_gain, label_entropy
from maxent_core.course.datasets import {table}

table = {table}()
rows = np.full(len(table.labels), True)  # the rows of the selected node
{filters}labels = table.labels[rows]
print(f"entropy: {{label_entropy(labels, base={base}):.4f}} {self.unit}")

for column in table.columns:
    branch = column.values[rows]
    if len(set(branch)) > 1:
        if column.levels is None:  # numbers are cut in two at the best threshold
            branch = branch > best_split(branch, labels).threshold
        print(f"{{column.name}} gains {{information_gain(branch, labels, base={base}):.4f}} {self.unit}")
"""


class OwnTree(Tree, OwnData):
    name = "own-tree"
    title = "Grow a tree on your table"

    data: str = ""  # no longer a link parameter: the table is the learner's

    @cached_property
    def scene(self) -> Scene:
        table = self.table or self.prepared()[0]
        if self.file:  # the slow part: a second request waits for it, and does not repeat it
            self.once("ranking", lambda: bool(Scene(table, (), NEXT)), self.target_column)
        return Scene(table, self.splits, self.node)

    def controls(self) -> list[Control]:
        return self.scene.controls() if self.dataset else []

    def view(self) -> View:
        if self.dataset is None:
            return self.waiting("Upload or paste a table, and its columns will be ranked here.")
        scene = self.scene
        return with_both_gains(scene.view(self.unit), scene.table, scene.node, scene.ranked, self.unit)

    def tasks(self) -> list[Task]:
        return []

    def snippet(self) -> str:
        if self.dataset is None:
            return ""
        return tree_code(self.dataset, taken(self.scene.tree, self.scene.node.path), self.unit)
