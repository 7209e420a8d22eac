"""What a person types or uploads becomes numbers here."""

from maxent_core.inputs.formulas import Formula, parse_formula
from maxent_core.inputs.lists import parse_counts, parse_numbers
from maxent_core.inputs.numbers import parse_number
from maxent_core.inputs.outcomes import parse_outcomes, parse_run
from maxent_core.inputs.tables import read_table

__all__ = [
    "Formula",
    "parse_counts",
    "parse_formula",
    "parse_number",
    "parse_numbers",
    "parse_outcomes",
    "parse_run",
    "read_table",
]
