"""Two quantities at once: the entropies of a joint table, and the information that they share."""

from collections.abc import Sized
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.special import entr, xlog1py

from maxent_core.errors import InputError
from maxent_core.maths.alignment import as_dict, is_labelled, labels_of, positions, values_of
from maxent_core.maths.arrays import Floats, as_floats
from maxent_core.maths.information import in_base
from maxent_core.maths.tallies import CROSSTAB, check_counted, check_no_margins, without_margins

NEGLIGIBLE = 1e-150  # a probability that adds nothing to an entropy, and whose square could underflow


@dataclass(frozen=True)
class Entropies:
    """Of a table with a column for each value of X and a row for each value of Y."""

    x: float
    y: float
    joint: float
    x_given_y: float
    y_given_x: float
    mutual: float


def joint_entropy(table: Any, base: float = 2) -> float:
    """H(X, Y) = −Σ p(x, y) log p(x, y), for a table of counts or probabilities, in bits by default.

    >>> joint_entropy([[2, 1], [0, 1]])
    1.5
    """
    _check_one_table(base)
    return in_base(entr(joint_distribution(table)).sum(), base)


def mutual_information(table: Any, base: float = 2) -> float:
    """I(X; Y) = H(X) + H(Y) − H(X, Y), for a table of counts or probabilities, in bits by default.

    Cover and Thomas, "Elements of Information Theory", chapter 2.

    The table is an array, a DataFrame, or a list or dict of rows. Independence gives exactly 0.

    >>> round(mutual_information([[30, 10], [15, 45]]), 4)
    0.1815
    """
    _check_one_table(base)
    p = joint_distribution(table)
    p = p[p.sum(axis=1) > NEGLIGIBLE][:, p.sum(axis=0) > NEGLIGIBLE]
    rows, columns = p.sum(axis=1), p.sum(axis=0)
    given = p / rows[:, None]
    if (abs(given - columns) <= 1e-14 * columns).all():  # independent, but for rounding
        return in_base(0, base)
    return in_base(rows @ row_divergences(given, columns), base)


def entropies(table: Any, base: float = 2) -> Entropies:
    """Every entropy of a table whose columns are X and whose rows are Y.

    >>> h = entropies([[1, 1, 0, 0], [0, 0, 1, 1]])
    >>> h.x, h.y, h.x_given_y, h.y_given_x
    (2.0, 1.0, 1.0, 0.0)
    """
    _check_one_table(base)
    p = joint_distribution(table)
    return Entropies(
        x=_entropy(p.sum(axis=0), base),
        y=_entropy(p.sum(axis=1), base),
        joint=_entropy(p, base),
        x_given_y=in_base(_within_rows(p), base),
        y_given_x=in_base(_within_rows(p.T), base),
        mutual=mutual_information(p, base),
    )


def _entropy(weights: Floats, base: float) -> float:
    return in_base(entr(weights / weights.sum()).sum(), base)


def _check_one_table(base: Any) -> None:
    """scikit-learn's functions take two lists of observations, and the second would land in `base`."""
    if isinstance(base, Sized) and getattr(base, "ndim", 1) != 0:
        raise InputError(
            f"This takes one table of counts and a base, not two lists of observations. {CROSSTAB}"
        )


def _within_rows(p: Floats) -> float:
    """The entropy of each row, weighted by the row's probability, in nats."""
    return float(sum(row.sum() * entr(row / row.sum()).sum() for row in p if row.any()))


def row_divergences(rows: Floats, q: Floats) -> Floats:
    """D(row‖q) for each row, in nats, for a q with no zeros.

    Each term is p log(p/q) − (p − q). None is negative, so a small divergence keeps its digits.

    >>> row_divergences(np.array([[1, 0], [0.5, 0.5]]), np.array([0.5, 0.5])).round(4).tolist()
    [0.6931, 0.0]
    """
    excess = rows - q
    relative = np.maximum(excess / q, np.nextafter(-1, 0))  # a tiny p must not round to log 0
    return np.maximum(xlog1py(rows, relative) - excess, 0).sum(axis=1)


def joint_distribution(table: Any) -> Floats:
    """A table of counts or probabilities, divided by its total.

    >>> joint_distribution([[2, 1], [0, 1]]).tolist()
    [[0.5, 0.25], [0.0, 0.25]]
    """
    check_counted(table)
    cells = as_matrix(table, "table")
    if not cells.any():
        raise InputError("table holds only zeros. At least one cell must be above 0.")
    cells = cells / cells.max()  # so that the total cannot overflow
    return cells / cells.sum()


def as_matrix(table: Any, name: str) -> Floats:
    """Rows of finite numbers, none negative. Labelled rows are matched by label, and a gap counts as 0.

    A row or column that is named as a total, and is one, is left out.

    >>> as_matrix({"dry": {"sun": 3, "cloud": 1}, "wet": {"cloud": 2}}, "table").tolist()
    [[3.0, 1.0], [0.0, 2.0]]
    """
    rows, columns = _rows(table, name)
    cells = as_floats(rows, f"{name} must hold only numbers, in rows of the same length.")
    if cells.ndim != 2 or cells.size == 0:
        raise InputError(f"{name} must have rows and columns, such as [[0.9, 0.1], [0.2, 0.8]].")
    if not (usable := np.isfinite(cells) & (cells >= 0)).all():
        i, j = np.argwhere(~usable)[0]
        raise InputError(
            f"{name} holds {cells[i, j]:g} in row {i + 1}, column {j + 1}, "
            "but each cell must be a finite number, 0 or more."
        )
    names = labels_of(table) if is_labelled(table) else []
    if not (names or columns):
        return cells
    inner = without_margins(cells, names, columns, name)
    if inner.shape == cells.shape and not np.allclose(cells.sum(axis=1), 1):
        check_no_margins(cells, names, columns)
    return inner


def _rows(table: Any, name: str) -> tuple[Any, list[Any]]:
    """The rows of `table`, without their labels and with their columns in one order; and those columns."""
    if is_labelled(table):
        positions(labels_of(table), name)
        if hasattr(table, "columns"):
            positions(list(table.columns), f"the columns of {name}")
            return table, list(table.columns)
        table = list(values_of(table))
    if not isinstance(table, list | tuple) or not any(map(is_labelled, table)):
        return table, []
    if not all(map(is_labelled, table)):
        raise InputError(f"Some rows of {name} have labels and some have none. Label all of them, or none.")
    rows = [as_dict(row, f"a row of {name}") for row in table]
    columns = dict.fromkeys(label for row in rows for label in row)
    return [[row.get(label, 0) for label in columns] for row in rows], list(columns)
