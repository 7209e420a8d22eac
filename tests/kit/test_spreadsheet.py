import csv
import io

import pytest

from maxent_core.kit.tables.spreadsheet import csv_text


def read_back(rows):
    return list(csv.reader(io.StringIO(csv_text(rows), newline="")))


@pytest.mark.parametrize("cell", ["=1+1", "+1", "-x", "@SUM(A1)", "  =1", "\tx", "\r=1", "\n=1"])
def test_text_that_looks_like_a_formula_is_marked_as_text(cell):
    assert read_back([[cell]]) == [["'" + cell]]


def test_numbers_and_ordinary_text_survive():
    assert read_back([[-1 / 3, 2, None, 'a,"b"\n=c']]) == [["-0.3333333333333333", "2", "", 'a,"b"\n=c']]
