"""Text files, as people save them."""

import io
import random
import subprocess
import sys
from pathlib import Path

import pytest

from maxent_core import InputError, limits
from maxent_core.inputs import read_table

DATA = Path(__file__).parents[3] / "shared" / "data"
CLEAN = "name,price,kind\nZoë,1250.5,cat\nRex,-3.25,dog\nJosé,7,cat\nBo,12000,dog\n"
EXPECTED = {
    "name": ["Zoë", "Rex", "José", "Bo"],
    "price": [1250.5, -3.25, 7, 12000],
    "kind": ["cat", "dog", "cat", "dog"],
}
EUROPEAN = CLEAN.replace(",", ";").replace(".", ",")


def read(text, **settings):
    return read_table(io.BytesIO(text if isinstance(text, bytes) else text.encode()), **settings)


def cells(table):
    return table.astype(object).where(table.notna(), None).to_numpy().tolist()


def notices(table):
    return " ".join(table.attrs["notices"])


@pytest.mark.parametrize(
    "text",
    [
        *(CLEAN.replace(",", separator) for separator in [",", ";", "\t", "|", " ", "   ", ", ", " ; "]),
        *(CLEAN.encode(encoding) for encoding in ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"]),
        *(CLEAN.replace("\n", end) for end in ["\r\n", "\r", ",\n", "  \n"]),
        EUROPEAN,
        EUROPEAN.replace("1250", "1.250").replace("12000", "12.000"),
        EUROPEAN.replace("1250", "1\u202f250").replace("12000", "12 000"),
        "sep=;\n" + EUROPEAN,
        f"```csv\n{CLEAN}```\n",
        CLEAN.replace("3.25", "３．２５"),
        CLEAN.replace("1250.5", '"1,250.5"').replace("12000", '"12,000"'),
        CLEAN.replace("-3.25", "−3.25"),
        CLEAN.replace("-3.25", "(3.25)"),
        CLEAN.replace("Rex", '"Rex" '),
    ],
)
def test_other_forms_give_the_clean_result(text):
    table = read(text)
    assert table.to_dict("list") == EXPECTED
    assert table["price"].dtype == float


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        ("Our pets\n" + CLEAN, "Our pets"),
        ("Our pets,,\n,,\n" + CLEAN, "Our pets"),
        ("Cats, dogs, prices\n\n" + CLEAN, "above the table"),
        ("Author,Ann\nYear,2024\n" + CLEAN, "2 rows"),
        (CLEAN.replace("Rex", "\n,,\nRex"), "2 rows (the first is row 3): empty"),
        (CLEAN.replace("Zoë", "---,---,---\nZoë"), "row 2: only a ruled line"),
        (CLEAN.replace("Bo,", "name,price,kind\nBo,"), "row 5: the header again"),
        (CLEAN + "\nSource: the vet\n", "row 7: below the table"),
        (CLEAN + "Total,13254.25,\n", "row 6: totals"),
        (CLEAN.replace("7,cat", "7, CAT"), "one label"),
        (CLEAN.replace("7,", "£7,"), "without £"),
    ],
)
def test_what_is_left_out_or_changed_is_said(text, notice):
    table = read(text)
    assert table.to_dict("list") == EXPECTED
    assert notice in notices(table)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("x,y\n1,None\n?,no\nNA,-\n4,NA\n", [[1, "None"], [None, "no"], [None, "-"], [4, None]]),
        ("1,a\n2,b\n", [[1, "a"], [2, "b"]]),
        ("1,,\n2,b,c\n3,b,c\n", [[1, None, None], [2, "b", "c"], [3, "b", "c"]]),
        ("x,y,z\n1,a\n2,b,c\n3,b,c\n", [[1, "a", None], [2, "b", "c"], [3, "b", "c"]]),
        (",x\n0,a\n1,b\n", [["a"], ["b"]]),
        ("x\n1,5\n2,25\n", [[1.5], [2.25]]),
        ("1,5;2,5\n3,5;4,5\n", [[1.5, 2.5], [3.5, 4.5]]),
        ("x y\n1,5 2,5\n3,5 4,5\n", [[1.5, 2.5], [3.5, 4.5]]),
        ("x,y\nkg,cm\n1,2\n3,4\n", [[1, 2], [3, 4]]),
        ("x,y\n-,$\n1,2\n3,4\n", [[1, 2], [3, 4]]),
        ("id\n9007199254740993\n9007199254740992\n", [[2**53 + 1], [2**53]]),
        ("city\nNew York\nSan Jose\n", [["New York"], ["San Jose"]]),
        ('text,y\n"two\nlines",1\n"a ""b"", c",0\n', [["two\nlines", 1], ['a "b", c', 0]]),
        (
            '"So, so bad\t0\nFine\x85 yes\t1\nGood"\t1\n',
            [['"So, so bad', 0], ["Fine\x85 yes", 1], ['Good"', 1]],
        ),
        (
            'Slow, dull, long,0\n"Great fun,1\nI liked it,1\n',
            [["Slow, dull, long", 0], ['"Great fun', 1], ["I liked it", 1]],
        ),
        (
            "label,text\nham,See you, then\nspam,Win a prize\nham,On my way\n",
            [["ham", "See you, then"], ["spam", "Win a prize"], ["ham", "On my way"]],
        ),
        (
            "Slow, dull, long.\nI liked it.\nGood, I think.\nYes, go.\n",
            [["Slow, dull, long."], ["I liked it."], ["Good, I think."], ["Yes, go."]],
        ),
    ],
)
def test_awkward_tables_keep_every_row(text, rows):
    assert cells(read(text)) == rows


def assert_kept_or_shown(text, encoding, word):
    """From one or two bytes any detector can err. The word is then shown as read, and `encoding` mends it."""
    table = read(text.encode(encoding), header=True)
    if table["x"][0] != word:
        assert encoding == "cp1252"
        assert table.attrs["accented"] in table["x"][0].split()
        assert f"giving “{table.attrs['accented']}”" in notices(table)
    assert read(text.encode(encoding), header=True, encoding=encoding)["x"][0] == word


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("word", ["niño", "São Paulo", "20°C", "élève à"])
def test_a_short_file_keeps_its_accents_or_shows_them(word, encoding):
    assert_kept_or_shown(f"x,n\n{word},1\nbob,2\nal,3\n", encoding, word)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16", "utf-16-le", "utf-32"])
@pytest.mark.parametrize("text", ["x\n{}\n", "x,y\n{},1\n"])
@pytest.mark.parametrize("symbol", ["½", "°", "×", "µ", "€"])
def test_a_tiny_file_keeps_its_symbol_or_shows_it(symbol, text, encoding):
    data = text.format(symbol).encode(encoding)
    if (encoding, len(data)) == ("utf-16-le", 8):  # too little to go by
        assert read(data, header=True, encoding=encoding)["x"].tolist() == [symbol]
    else:
        assert_kept_or_shown(text.format(symbol), encoding, symbol)


def test_a_cell_that_names_an_encoding_is_only_text():
    assert read("x,y\ncharset=cp1252,1\ncafé,2\n")["x"].tolist() == ["charset=cp1252", "café"]


def test_names_are_unique_and_never_blank():
    assert list(read("x,x,,x (2)\n1,2,3,4\n")) == ["x", "x (2)", "Column 3", "x (2) (2)"]


def test_a_stray_word_among_numbers_is_named():
    with pytest.raises(InputError, match="“ten” among its numbers"):
        read("x\n1\n2\nten\n4\n5\n")


def test_an_ambiguous_number_asks_for_the_decimal_mark():
    text = "x;y\n1,234;a\n5,678;b\n"
    with pytest.raises(InputError, match=r"1234 or 1\.234.*decimal mark"):
        read(text)
    assert read(text, decimal=",")["x"].tolist() == [1.234, 5.678]
    assert read(text, decimal=".")["x"].tolist() == [1234, 5678]


def test_keywords_override_the_guesses():
    assert read(CLEAN, header=False).shape == (5, 3)
    assert list(read("1,2\n3,4\n", header=True)) == ["1", "2"]
    assert read(CLEAN, separator="").shape == (4, 1)
    assert cells(read("1,5\n2,5\n", decimal=",")) == [[1.5], [2.5]]
    assert read("x,y\nŁódź,1\n".encode("cp1250"), encoding="cp1250")["x"].tolist() == ["Łódź"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf\n", "empty"),
        (b",,\n,,\n", "empty"),
        (b"name,kind\n", "no data"),
        (b"%PDF-1.7\n", "pdf"),
        (b"\x89PNG\r\n\x1a\n", "image"),
        (random.Random(0).randbytes(2000), "not text"),
        (CLEAN.replace("-3.25", "-3,25"), "Row 3.*4 cells"),
        ("x\n1\n1e999\n", "too large"),
        (b"1" * (limits.TABLE_BYTES + 1), "25 MB"),
        (b"1\n" * (limits.TABLE_ROWS + 100), "500,000 rows"),
        (b"1," * limits.TABLE_COLUMNS + b"1\n", "500 columns"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        read(data)


def test_the_row_limit_counts_only_data(monkeypatch):
    monkeypatch.setattr(limits, "TABLE_ROWS", 4)
    assert len(read("Title\n\n" + CLEAN)) == 4
    with pytest.raises(InputError, match="4 rows"):
        read(CLEAN + "Al,1,cat\n")


def test_a_long_table_may_reach_the_row_limit_but_not_pass_it(monkeypatch):
    monkeypatch.setattr(limits, "TABLE_ROWS", 1_000)
    text = "Title\n\nweight,pet\n" + "".join(f"{k},cat\n" for k in range(1_000))
    assert len(read(text)) == 1_000
    with pytest.raises(InputError, match="1,000 rows"):
        read(text + "7,dog\n")


@pytest.mark.skipif(not DATA.is_dir(), reason="the public data sets are not here")
@pytest.mark.parametrize(
    ("name", "shape", "numeric"),
    [
        ("amazon_cells_labelled.txt", (1000, 2), 1),
        ("imdb_labelled.txt", (1000, 2), 1),
        ("agaricus-lepiota.data", (8124, 23), 0),
        ("student-mat.csv", (395, 33), 16),
    ],
)
def test_public_data_sets(name, shape, numeric):
    table = read_table(DATA / name)
    assert table.shape == shape
    assert table.select_dtypes("number").shape[1] == numeric


def test_random_text_is_read_or_refused():
    rng = random.Random(3)
    pieces = [*',,;\t\n\n\n" .-?(%é\0', "1", "23", "1,234", "e5", "cat", "Total", "NA", "---", "a b c", "٣"]
    read_count = 0
    for _ in range(600):
        text = "".join(rng.choices(pieces, k=rng.randint(1, 30)))
        settings = {"header": rng.choice([None, True, False]), "decimal": rng.choice([None, ".", ","])}
        try:
            table = read(text, separator=rng.choice([None, None, ",", " ", ""]), **settings)
        except InputError:
            continue
        read_count += 1
        assert table.size > 0
        assert table.columns.is_unique
    assert read_count > 100


def test_pandas_is_not_loaded_until_a_table_is_read():
    code = "import sys, maxent_core.inputs.labels, maxent_core.inputs.tables; print('pandas' in sys.modules)"
    root = Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", code], cwd=root, text=True).strip() == "False"
