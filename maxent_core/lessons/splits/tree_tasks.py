"""The tree demo's tasks: Quinlan's tree, and the two traps."""

from maxent_core.kit import Task
from maxent_core.lessons.splits.tree_growth import ALL, Grown


def tree_tasks(data: str, grown: Grown) -> list[Task]:
    tree, perfect = grown.tree, grown.accuracy[-1] == 1
    by_number = bool(tree.root.fork and tree.root.fork.split.column == len(tree.columns) - 1)
    return [
        Task("tree-weather", data == "weather" and perfect and grown.depth == 2, goal={"splits": (ALL,)}),
        Task(
            "tree-row-number",
            data == "penguins-numbered" and by_number,
            goal={"splits": ("root:6",)},
            start={"data": "penguins-numbered"},
        ),
        Task(
            "tree-xor",
            data == "xor" and perfect,
            goal={"splits": ("root:0", "0:1", "1:1")},
            start={"data": "xor"},
        ),
    ]
