"""The limits on a table's shape."""

from maxent_core import limits
from maxent_core.errors import InputError

SAMPLE_ROWS = 200  # the layout is decided from this many
SPARE_ROWS = 30  # room for a title and a header, before we know which rows they are


def check_shape(rows: int = 0, columns: int = 0) -> None:
    if rows > limits.TABLE_ROWS:
        raise InputError(f"The table is over the limit of {limits.TABLE_ROWS:,} rows. Use a sample of them.")
    if columns > limits.TABLE_COLUMNS:
        raise InputError(f"The table is over the limit of {limits.TABLE_COLUMNS} columns. Remove some.")
    if rows * columns > limits.TABLE_CELLS:
        raise InputError(f"The table is over the limit of {limits.TABLE_CELLS:,} cells. Use a part of it.")
