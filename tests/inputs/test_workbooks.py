import io
import random
import re
import zipfile

import openpyxl
import pytest

from maxent_core import InputError, limits
from maxent_core.inputs import read_table

PETS = [["weight", "kind"], [4.125, "cat"], [11, "dog"], [3.5, "cat"], [20, "dog"]]
EXPECTED = {"weight": [4.125, 11, 3.5, 20], "kind": ["cat", "dog", "cat", "dog"]}


def workbook(far_cell=None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if far_cell:
        sheet[far_cell] = 1
    book.save(file := io.BytesIO())
    return file


def rewritten(file, change):
    with zipfile.ZipFile(file) as old, zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if "worksheets" in name else old.read(name))
    return out


@pytest.mark.parametrize(
    "rows",
    [
        PETS,
        [["Our pets"], [], *PETS],
        [[], *([None, *row] for row in PETS)],
        [*PETS[:3], ["3,5", "cat"], PETS[4]],
        [*PETS[:3], [" 3.5", "Cat"], PETS[4]],
    ],
)
def test_other_forms_give_the_clean_result(rows):
    assert read_table(workbook(pets=rows)).to_dict("list") == EXPECTED


def test_cells_need_no_references():
    file = rewritten(workbook(pets=PETS), lambda xml: re.sub(rb' r="\w+"', b"", xml))
    assert read_table(file).to_dict("list") == EXPECTED


def test_a_cover_sheet_is_passed_over_unless_chosen():
    file = workbook(cover=[["note"], ["hello"]], pets=PETS)
    table = read_table(file)
    assert (table.attrs["sheet"], table.attrs["sheets"]) == ("pets", ["cover", "pets"])
    assert "2 sheets" in table.attrs["notices"][0]
    assert read_table(file, sheet="cover").shape == read_table(file, sheet=0).shape == (1, 1)
    with pytest.raises(InputError, match="Choose from “cover”, “pets”"):
        read_table(file, sheet="dogs")


@pytest.mark.parametrize(
    ("cell", "cause"),
    [("XFD1048576", "500,000 rows"), ("ZZ1", "500 columns"), ("CV400000", "2,000,000 cells")],
)
def test_a_far_cell_is_refused(cell, cause):
    with pytest.raises(InputError, match=cause):
        read_table(workbook(cell, pets=PETS))


def test_a_small_file_that_unzips_to_a_large_one_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "WORKBOOK_BYTES", 2**20)
    with pytest.raises(InputError, match="Unzipped"):
        read_table(rewritten(workbook(pets=PETS), lambda xml: xml + b" " * 2**20))


def test_empty_and_damaged_workbooks_are_named_as_such():
    with pytest.raises(InputError, match="empty"):
        read_table(workbook(pets=[]))
    with pytest.raises(InputError, match="damaged"):
        read_table(io.BytesIO(workbook(pets=PETS).getvalue()[:1000]))


def test_random_damage_is_read_or_refused():
    rng = random.Random(3)
    file = workbook(pets=PETS)

    def damage(data):
        at = rng.randrange(len(data))
        return data[:at] + bytes([rng.choice(b'09Az<>"/ \xff')]) + data[at + 1 :]

    refused = 0
    for n in range(200):
        try:
            assert read_table(rewritten(file, damage) if n % 2 else io.BytesIO(damage(file.getvalue()))).size
        except InputError:
            refused += 1
    assert refused > 50
