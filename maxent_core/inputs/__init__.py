"""What a person types or uploads becomes numbers here."""

from maxent_core.inputs.formulas import Formula, parse_formula
from maxent_core.inputs.lists import parse_counts, parse_numbers, parse_outcomes
from maxent_core.inputs.numbers import parse_number

__all__ = ["Formula", "parse_counts", "parse_formula", "parse_number", "parse_numbers", "parse_outcomes"]
