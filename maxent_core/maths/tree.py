"""Decision trees, grown one question at a time or by the greedy rule.

A category column gives a branch for each value. A numeric column gives "≤ threshold" and "> threshold",
and a third branch for missing values. A row that finds no branch takes the vote of the node it reached.
The greedy rule is ID3: Quinlan (1986), "Induction of decision trees". For numeric columns, see
Quinlan (1993), "C4.5: Programs for Machine Learning".
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from maxent_core import limits
from maxent_core.maths.information import entropy
from maxent_core.maths.labels import label_entropy
from maxent_core.maths.splits import best_split, information_gain

Rows = NDArray[np.intp]
Path = tuple[int, ...]  # the branches taken from the root

LOW, HIGH, UNKNOWN = 0, 1, 2  # the branches of a numeric split
NO_GAIN = 1e-12  # bits: anything less is rounding
GAIN_DECIMALS = 12  # so gains that agree to this many places are tied
CUT_DIGITS = range(6, 18)  # to try for a threshold; 17 tell any two floats apart
OVERHEAD = 1_500  # scoring a column at a node costs as much as reading this many cells, however few its rows
REMEMBERED = 100_000  # scores kept at most, which bounds the memory that `rankings` takes


@dataclass(frozen=True)
class Split:
    column: int
    threshold: float | None  # None for categories
    branches: int
    gain: float  # bits
    ratio: float  # the gain over the entropy of the branches


@dataclass(eq=False)
class Node:
    path: Path
    asked: tuple[int, ...]  # the column asked about at each step of the path
    rows: Rows
    counts: Rows  # of each class
    fork: "Fork | None" = None

    @property
    def entropy(self) -> float:
        return entropy(self.counts / len(self.rows))

    @property
    def pure(self) -> bool:
        return bool(np.count_nonzero(self.counts) == 1)


@dataclass(eq=False)
class Fork:
    """A split's branches, as arrays: there may be one for every row, so nodes are made only on request."""

    split: Split
    keys: Rows  # sorted
    groups: "Groups"
    votes: Rows  # each branch's commonest class
    mixed: NDArray[np.bool_]
    children: dict[int, Node] = field(default_factory=dict)


class Groups:
    """Rows sorted by branch."""

    def __init__(self, rows: Rows, branch: Rows) -> None:
        order = np.argsort(branch, kind="stable")
        self._rows, self._branch = rows[order], branch[order]
        self.sizes = np.unique(self._branch, return_counts=True)[1]

    def __getitem__(self, key: int) -> Rows:
        start, end = np.searchsorted(self._branch, [key, key + 1])
        return self._rows[start:end]


def branch_of(values: NDArray[Any], threshold: float | None) -> Rows:
    """Each value's branch: LOW, HIGH or UNKNOWN, or with no threshold the category itself.

    >>> branch_of(np.array([2, 3, np.nan]), 2).tolist()
    [0, 1, 2]
    """
    if threshold is None:
        return values
    branch = (values > threshold).astype(np.intp)  # LOW or HIGH
    branch[np.isnan(values)] = UNKNOWN
    return branch


def _threshold(values: NDArray[np.float64], labels: Rows) -> float:
    """The best cut, to as few digits as make the same cut. The missing rows' branch does not affect it."""
    if not (known := ~np.isnan(values)).all():
        values, labels = values[known], labels[known]
    best = best_split(values, labels) if values.size > 1 else None
    if best is None:  # at most one value, which can still be told from the missing ones
        return float(values[0]) if values.size else 0.0
    is_low = values <= best.threshold
    below, above = values.compress(is_low).max(), values.compress(~is_low).min()
    rounded = (float(f"{best.threshold:.{digits}g}") for digits in CUT_DIGITS)
    return next((cut for cut in rounded if below < cut < above), best.threshold)


def score(column: int, values: NDArray[Any], labels: Rows) -> Split | None:
    """The split on one column (floats are numbers, integers are categories), or None if it parts no rows.

    >>> score(0, np.array([1.0, 3.0]), np.array([0, 1]))
    Split(column=0, threshold=2.0, branches=2, gain=1.0, ratio=1.0)
    """
    threshold = _threshold(values, labels) if values.dtype.kind == "f" else None
    branch = branch_of(values, threshold)
    if branch.min() == branch.max():
        return None
    branches, gain = len(np.unique(branch, return_counts=True)[0]), information_gain(branch, labels)
    if gain < NO_GAIN:
        return Split(column, threshold, branches, 0.0, 0.0)
    return Split(column, threshold, branches, gain, min(gain / label_entropy(branch), 1.0))


Rankings = dict[tuple[Path, tuple[int, ...]], list[Split]]


class DecisionTree:
    """A tree that learns from `rows`. Trees on the same rows may share their `rankings`.

    >>> tree = DecisionTree([np.array([1.0, 3.0])], np.array([0, 1]), rows=np.arange(2))
    >>> tree.grow(), tree.accuracy(np.arange(2))
    (True, [0.5, 1.0])
    """

    def __init__(
        self, columns: Sequence[NDArray[Any]], labels: Rows, rows: Rows, rankings: Rankings | None = None
    ) -> None:
        self.columns, self.labels, self.classes = columns, labels, int(labels.max()) + 1
        self._rankings = {} if rankings is None else rankings
        self.root = self._node((), (), rows)

    def _node(self, path: Path, asked: tuple[int, ...], rows: Rows) -> Node:
        return Node(path, asked, rows, np.bincount(self.labels[rows], minlength=self.classes))

    def ranking(self, node: Node) -> list[Split]:
        """Every split that parts the node's rows, by falling gain. A tie goes to the earlier column."""
        ranked = self._rankings.get((node.path, node.asked))
        if ranked is None:
            labels = self.labels[node.rows]
            splits = (score(k, values[node.rows], labels) for k, values in enumerate(self.columns))
            ranked = sorted(filter(None, splits), key=lambda split: -round(split.gain, GAIN_DECIMALS))
            if len(self._rankings) * len(self.columns) > REMEMBERED:
                self._rankings.clear()
            self._rankings[node.path, node.asked] = ranked
        return ranked

    def best(self, node: Node) -> Split | None:
        """The greedy rule's choice: the largest gain, or None if nothing gains."""
        ranked = [] if node.pure else self.ranking(node)
        return ranked[0] if ranked and ranked[0].gain else None

    def ask(self, node: Node, split: Split) -> None:
        """Splits the node, in place of anything that grew from it."""
        branch = branch_of(self.columns[split.column][node.rows], split.threshold)
        cells, counts = np.unique(branch * self.classes + self.labels[node.rows], return_counts=True)
        key, label = np.divmod(cells, self.classes)
        keys, first, present = np.unique(key, return_index=True, return_counts=True)
        votes = label[np.lexsort((-counts, key))][first]  # a tie goes to the earlier class
        node.fork = Fork(split, keys, Groups(node.rows, branch), votes, present > 1)

    def child(self, node: Node, key: int) -> Node | None:
        fork = node.fork
        if fork and key not in fork.children and (rows := fork.groups[key]).size:
            made = self._node((*node.path, key), (*node.asked, fork.split.column), rows)
            fork.children.setdefault(key, made)  # if two threads get here, both keep the first
        return fork.children.get(key) if fork else None

    def children(self, node: Node, keys: Rows) -> list[Node]:
        return [child for key in keys.tolist() if (child := self.child(node, key))]

    def find(self, path: Path) -> Node | None:
        node: Node | None = self.root
        for key in path:
            node = self.child(node, key) if node else None
        return node

    def forks(self) -> Iterator[tuple[Node, Fork]]:
        """Each node that is split, parents first."""
        queue = [self.root]
        for node in queue:
            if node.fork:
                yield node, node.fork
                queue += list(node.fork.children.values())

    def grow(self, depth: int | None = None) -> bool:
        """Applies the greedy rule to the leaves, level by level, to `depth`. False if a limit stops it."""
        level, budget = [self.root], limits.TREE_CELLS
        for reached in range(1, limits.TREE_DEPTH + 1):
            for node in level:
                if not node.fork and (split := self.best(node)):
                    self.ask(node, split)
            forks = [(node, node.fork) for node in level if node.fork]
            cells = sum(int((fork.groups.sizes[fork.mixed] + OVERHEAD).sum()) for _, fork in forks)
            budget -= cells * len(self.columns)
            if not cells or reached == depth:
                return True
            if budget < 0:
                return False
            level = [child for node, fork in forks for child in self.children(node, fork.keys[fork.mixed])]
        return False

    def retrained(self, rows: Rows) -> "DecisionTree":
        """The same questions, with the votes counted from `rows` alone."""
        copy = DecisionTree(self.columns, self.labels, rows)
        for node, fork in self.forks():
            if twin := copy.find(node.path):
                copy.ask(twin, fork.split)
        return copy

    def accuracy(self, rows: Rows) -> list[float]:
        """The share of `rows` classed correctly when the tree is cut off at depth 0, 1, 2, ..."""
        descent = self._descend(dict(enumerate(self.columns)), rows, len(self.labels))
        return [float(np.mean(guess[rows] == self.labels[rows])) for guess, _ in descent]

    def predict(self, columns: Mapping[int, NDArray[Any]], count: int) -> tuple[Rows, NDArray[np.bool_]]:
        """The classes of `count` new rows, and which of them found no branch. `columns` may lack some."""
        *_, last = self._descend(columns, np.arange(count), count)
        return last

    def _descend(
        self, columns: Mapping[int, NDArray[Any]], rows: Rows, count: int
    ) -> Iterator[tuple[Rows, NDArray[np.bool_]]]:
        """Sends `rows` down. At each depth, gives each row's class so far, and whether it is stranded."""
        guess, stranded = np.full(count, self.root.counts.argmax()), np.full(count, False)
        level = [(self.root, rows)]
        yield guess, stranded
        while forks := [(node.fork, arrived) for node, arrived in level if node.fork]:
            level = []
            for fork, arrived in forks:
                if fork.split.column not in columns:
                    stranded[arrived] = True
                    continue
                branch = branch_of(columns[fork.split.column][arrived], fork.split.threshold)
                place = np.searchsorted(fork.keys, branch).clip(max=len(fork.keys) - 1)
                seen = fork.keys[place] == branch
                guess[arrived[seen]], stranded[arrived] = fork.votes[place[seen]], ~seen
                groups = Groups(arrived, branch)
                level += [(child, groups[key]) for key, child in list(fork.children.items()) if child.fork]
            yield guess, stranded
