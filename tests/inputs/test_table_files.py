"""Files that teachers have: each sample, more of its kind, and a clean table in every dress."""

from pathlib import Path
from random import Random

import pytest

from maxent_core import InputError, limits
from maxent_core.inputs import read_table
from tests.inputs.test_tables import cells, notices, read

FILES = Path(__file__).parent / "files"
SETTINGS = [
    "header",
    "header_rows",
    "totals",
    "decimal",
    "separator",
    "sheet",
    "encoding",
    "missing",
    "merge_case",
    "types",
]
HEIGHTS = [1.62, 1.75, 1.81, 1.58, 1.69, 1.92, 1.55, 1.78, 1.66, 1.85, 1.71, 1.6]
COATS = [
    ["short", "small", "yes"],
    ["long", "large", "no"],
    ["short", "large", "no"],
    ["long", "small", "yes"],
]


def assert_repeatable(data, **keywords):
    table = read(data, **keywords)
    assert read(data, **{name: table.attrs[name] for name in SETTINGS}).equals(table)


@pytest.mark.parametrize("name", ["title-with-comma", "short-rows", "blank-line", "footnote"])
def test_the_table_is_found_by_its_body(name):
    table = read_table(FILES / f"{name}.csv")
    assert table.shape == (12, 3)
    assert table.iloc[:, 0].tolist() == HEIGHTS
    assert table["Age"].isna().sum() == (3 if name == "blank-line" else 2)  # it also has an "unknown"
    assert table.attrs["types"]["Age"] == "numbers"


@pytest.mark.parametrize(
    ("name", "shape", "column", "values"),
    [
        ("pets.arff", (6, 3), "weight kg", [4.2, 31, 9.5, None, 5.1, 27]),
        ("pets.arff", (6, 3), "coat", ["short", "long", "wire haired"] * 2),
        ("region-na.csv", (6, 3), "region", ["NA", "EU", "NA", "APAC", "NA", "EU"]),
        ("genotypes.csv", (8, 2), "genotype", ["AA", "Aa", "Aa", "aa"] * 2),
        ("postcodes.csv", (6, 2), "postcode", ["02134", "00501", "10001", "02134", "00501", "60614"]),
        ("cp1251.csv", (5, 3), "играть", ["нет", "да", "да", "нет", "да"]),
        ("shift-jis.csv", (5, 3), "天気", ["晴れ", "曇り", "雨", "雨", "晴れ"]),
    ],
)
def test_a_sample_keeps_its_values(name, shape, column, values):
    table = read_table(FILES / name)
    assert (table.shape, cells(table[column])) == (shape, values)


@pytest.mark.parametrize("name", ["single-quotes.csv", "table.tex"])
def test_a_sample_loses_its_markup(name):
    table = read_table(FILES / name)
    assert [column.lower() for column in table] == ["coat", "size", "indoors"]
    assert cells(table) == [*COATS, COATS[0]]


def test_reviews_keep_their_extra_columns():
    table = read_table(FILES / "reviews-extra-columns.csv")
    assert {"text", "sentiment", "url", "verified", "stars_gold"} <= set(table)
    assert table["sentiment"].nunique() == 2


@pytest.mark.parametrize("file", sorted(FILES.iterdir()), ids=lambda file: file.name)
def test_a_samples_settings_repeat_its_reading(file):
    assert_repeatable(file.read_bytes())


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("天气,风,比赛\n晴天,强,不去\n下雨,弱,去\n多云,弱,去\n", "gbk"),
        ("날씨,바람\n맑음,강함\n흐림,약함\n", "cp949"),
        ("καιρός,άνεμος\nήλιος,δυνατός\nβροχή,ασθενής\n", "cp1253"),
        ("Größe,Tier\ngroß,Bär\nklein,Löwe\n", "cp1252"),
    ],
)
def test_other_alphabets_are_recognised(text, encoding):
    table = read(text.encode(encoding), header=False)
    assert cells(table) == [line.split(",") for line in text.split()]
    assert "change the encoding" in notices(table)


ARFF = "% pets\n@RELATION 'a b'\n@ATTRIBUTE\tlegs\t{2,4}\n"
ARFF += "@attribute 'kg (%)' REAL [0,9]\n@attribute note string\n@DATA\n"


@pytest.mark.parametrize(
    ("data", "rows"),
    [
        ("4, 1.5, 'it\\'s 5%, {ok}' % why\n2,?,\"NA\"\n", [["4", 1.5, "it's 5%, {ok}"], ["2", None, "NA"]]),
        ("4\t1.5\tCat\n\n2 2e1 cat\n", [["4", 1.5, "Cat"], ["2", 20, "cat"]]),
        ("{1 3, 2 'a b'}\n{0 4,2 ?}\n{}\n", [["2", 3, "a b"], ["4", 0, None], ["2", 0, None]]),
    ],
)
def test_arff_as_weka_writes_it(data, rows):
    table = read(ARFF + data)
    assert (list(table), cells(table), table.attrs["format"]) == (["legs", "kg (%)", "note"], rows, "arff")
    assert_repeatable(ARFF + data)


def test_an_arff_date_is_a_name():
    text = '@relation r\n@attribute day date "yyyy HH"\n@attribute b{x,y}\n@data\n"2001 12",x\n'
    assert cells(read(text)) == [["2001 12", "x"]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ARFF, "no data"),
        (ARFF + "4,1\n", "Line 7 has 2 values for 3"),
        (ARFF + "{3 1}\n", "Line 7.*below 3"),
        (ARFF + "4,1,a,{5}\n", "weight"),
        (ARFF.replace("string", "relational"), "“relational”"),
        ("@relation r\n" + "@attribute a real\n" * 501, "500 columns"),
        ('[{"a": 1},\n{"a": 2}]', "JSON"),
    ],
    ids=lambda value: value[-12:],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("start", "row"), [(ARFF, "{}\n"), ("", "1 & a \\\\\n"), ("|x|y|\n|-|-|\n", "|1|a|\n")], ids=range(3)
)
def test_the_row_limit_holds_in_every_format(start, row, monkeypatch):
    monkeypatch.setattr(limits, "TABLE_ROWS", 100)
    assert len(read(start + row * 100)) == 100
    with pytest.raises(InputError, match="100 rows"):
        read(start + row * 101)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("who & x \\\\ \\hline\nZoë \\& Al & -1.5 \\\\\nO'Neil, B & 2", "latex"),
        (
            "\\begin{table}[h]\\caption{Pets, 2}\n\\begin{tabular}{@{}p{2cm}r@{}}\\toprule % a & b\n"
            "\\multicolumn{2}{c}{Our pets}\\\\ \\cmidrule(lr){1-2}\n\\textbf{who} & $x$\\\\[2pt]\\midrule\n"
            "Zo\\\"{e} \\& Al &\n $-1{,}5$ \\\\ {\\it O'Neil,~B} & 2\\\\\\bottomrule\n"
            "\\end{tabular}\\end{table}",
            "latex",
        ),
        ("| who | x |\n|:--|--:|\n| Zoë & Al | -1.5 |\n| O'Neil, B | 2 |", "markdown"),
        (
            "# Pets\n\n**who** | `x`\n--- | ---\nZoë & Al | **-1.5**\nO'Neil, B | 2\n\nSee, it works.",
            "markdown",
        ),
        ("'who','x'\n'Zoë & Al',-1.5\n'O''Neil, B',2\n", "text"),
        ("who,x\n'Zoë & Al',-1.5\n'O\\'Neil, B',2\n", "text"),
        ("'who'; 'x'\n'Zoë & Al'; '-1,5'\n'O'Neil, B'; '2'\n", "text"),
    ],
)
def test_pasted_tables_lose_their_markup(text, kind):
    table = read(text)
    assert table.to_dict("list") == {"who": ["Zoë & Al", "O'Neil, B"], "x": [-1.5, 2]}
    assert table.attrs["format"] == kind
    assert_repeatable(text)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("a & b\\\\\n\\multirow{2}{*}{$\\alpha$} & 1\\\\\n & 2\\\\", [["α", 1], ["α", 2]]),
        ("|a|b|\n|-|-|\n|x\\|y|1|\n||2|", [["x|y", 1], [None, 2]]),
        (
            "He said, 'hi', twice\t1\n'Tis the dogs' day\t0\n",
            [["He said, 'hi', twice", 1], ["'Tis the dogs' day", 0]],
        ),
        (
            "film,n\nUp,1\nJaws,2\nStar Wars: A New Hope,3\n",
            [["Up", 1], ["Jaws", 2], ["Star Wars: A New Hope", 3]],
        ),
        ("who,n\nAl,1\nBo,2\nCy\n", [["Al", 1], ["Bo", 2], ["Cy", None]]),
        ("n,tags\n1,a;b\n2,c;d\n3,a;d\n", [[1, "a;b"], [2, "c;d"], [3, "a;d"]]),
        ("Pets, 2024\nx, y\n1, a\n2, b\n3, a\nSource: Ann, Bo, Cy\n", [[1, "a"], [2, "b"], [3, "a"]]),
        ("Pets, 2024\nkg\n1,5\n2,5\n3,25\nSource: Ann\n", [[1.5], [2.5], [3.25]]),
        ("'a' 'b'\n'x y' 1\n'z' 2\n", [["x y", 1], ["z", 2]]),
        ("x,y\n,-\na,1\nb,2\n", [["a", 1], ["b", 2]]),
        ("x, y\n1,a\n2,b\n3,a\n", [[1, "a"], [2, "b"], [3, "a"]]),
    ],
)
def test_data_is_not_taken_for_markup_or_notes(text, rows):
    assert cells(read(text)) == rows


COLUMNS = {
    "height": lambda random: random.randrange(150, 200) / 100,
    "age": lambda random: random.randrange(18, 70),
    "plays": lambda random: random.choice(["yes", "no"]),
    "town": lambda random: random.choice(["São Paulo", "Köln", "New York"]),
    "code": lambda random: random.choice(["007", "010", "042"]),
}
TITLES = [
    "Survey",
    "Survey, autumn 2024",
    "Class 4; heights, ages, and more",
    "# made by Ann",
    "Table 1: pupils",
]
NOTES = [
    "Source: PE department",
    "Source: Ann, Bo, 2024",
    "* measured in May",
    "n = 12",
    "Collected by the whole of class 4b",
]


def dressed(random):
    """A table's names and rows, and a file that holds them."""
    names = random.sample(list(COLUMNS), random.randint(2, 5))
    rows = [[COLUMNS[name](random) for name in names] for _ in range(random.randint(8, 20))]
    separator, quote = random.choice(",;\t|"), random.choice(["", "", '"', "'"])
    mark = random.choice(".,") if separator != "," or quote else "."
    for row in random.sample(rows, random.choice([0, 2])):
        row[-1] = None
    lines = [
        separator.join(quote + str(cell).replace(".", mark) + quote for cell in row if cell is not None)
        for row in [names, *rows]
    ]
    for _ in range(random.randrange(3)):
        lines.insert(random.randrange(1, len(lines)), "")
    padding = random.choice(["", separator * (len(names) - 1)])
    above, below = (
        [f'"{text}"{padding}' if padding else text for text in random.sample(texts, random.randrange(3))]
        for texts in (TITLES, NOTES)
    )
    lines = above + [""] * random.randrange(2) + lines + [""] * random.randrange(2) + below
    encoding = random.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"])
    return names, rows, random.choice(["\n", "\r\n"]).join(lines).encode(encoding)


def test_a_dressed_table_gives_the_clean_result_or_a_message():
    refused = 0
    for seed in range(400):
        names, rows, data = dressed(Random(seed))
        try:
            table = read(data)
        except InputError:
            refused += 1
            continue
        if not table.attrs["encoding"].startswith(("utf", "cp1252")):  # misjudged, from one or two accents
            refused += 1
            assert "change the encoding" in notices(table)
            table = read(data, encoding="cp1252")
        assert (list(table), cells(table)) == (names, rows), seed
        assert_repeatable(data)
    assert refused < 8
