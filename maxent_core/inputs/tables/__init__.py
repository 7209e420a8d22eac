"""A table, as a person saved it, becomes a DataFrame: bytes, then rows, then layout, then typed columns."""

from maxent_core.inputs.tables.reader import read_table

__all__ = ["read_table"]
