"""Checks on what the classifier is given. Each failure names its cause."""

import math
from numbers import Real
from typing import Any

import numpy as np
from scipy import sparse

from maxent_core.errors import InputError

Matrix = Any  # a NumPy array, or a SciPy sparse array
LARGEST = 1e100  # sums of squares of anything smaller stay well inside float64


def strength(value: object, name: str) -> float:
    if not isinstance(value, Real) or not 0 <= float(value) < math.inf:
        raise InputError(f"{name} must be a finite number, 0 or more, not {value!r}.")
    return float(value)


def feature_matrix(X: Matrix) -> Matrix:
    """X as finite float64, dense or in compressed rows."""
    try:
        X = sparse.csr_array(X) if sparse.issparse(X) else np.asarray(X)
        if X.dtype.kind == "c":
            raise TypeError
        X = X.astype(float, copy=sparse.issparse(X))  # SciPy tidies a sparse array in place
    except (TypeError, ValueError, OverflowError):
        raise InputError(
            "X must hold real numbers, in rows of equal length. For text, use train_sentiment."
        ) from None
    if X.ndim != 2:
        raise InputError(
            f"X must have a row for each example and a column for each feature, but its shape is {X.shape}. "
            "Write a single feature as [[1], [0], ...]."
        )
    values = X.data if sparse.issparse(X) else X
    if not (abs(values) <= LARGEST).all():
        cells = sparse.coo_array(X)
        k = np.argmin(abs(cells.data) <= LARGEST)
        raise InputError(
            f"X[{cells.row[k]}, {cells.col[k]}] is {cells.data[k]}. "
            f"Every value must be a number between −{LARGEST} and {LARGEST}."
        )
    return X


def class_codes(y: Any, rows: int) -> tuple[np.ndarray, np.ndarray]:
    """The classes in sorted order, and each example's position among them."""
    labels = np.asarray(y, dtype=object)
    if labels.ndim != 1:
        raise InputError("y must be a flat list, with one label for each row of X.")
    if len(labels) != rows:
        raise InputError(f"X and y must be the same length, but X has {rows:,} and y has {len(labels):,}.")
    if rows == 0:
        raise InputError("There are no examples to learn from.")
    try:
        distinct = set(labels)
        if any(label is None or label != label for label in distinct):
            row = next(row for row, label in enumerate(labels) if label is None or label != label)
            raise InputError(f"y[{row}] is missing. Every example needs a label.")
        classes = sorted(distinct)
        if not all(np.ndim(label) == 0 for label in classes):
            raise TypeError
    except TypeError:
        raise InputError("The labels must be all text or all numbers, with none missing.") from None
    if len(classes) == 1:
        raise InputError(
            f"Every example has the label “{classes[0]}”. A classifier needs two classes or more."
        )
    position = {label: code for code, label in enumerate(classes)}
    return np.array(classes), np.array([position[label] for label in labels])
