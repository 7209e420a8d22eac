"""Where a file allows several readings: the right one or a question, and never another table."""

import re
from random import Random

import numpy as np
import pandas as pd
import pytest

from maxent_core import InputError
from maxent_core.inputs import read_table
from tests.inputs.test_table_files import FILES
from tests.inputs.test_tables import cells, notices, read

HEIGHTS = [12.5, 8.25, 14, 6.5, 11]


@pytest.mark.parametrize(
    ("name", "columns", "first"),
    [
        ("total-in-last-column.csv", "height width kind", [5.1, 4.9, 7, 6.4, 6.3, 5.8]),
        ("r-row-names.txt", "height soil grew", HEIGHTS),
        ("printed-frame.txt", "height soil grew", HEIGHTS),
        ("three-header-rows.tab", "height soil grew", HEIGHTS),
        ("survey-export.csv", "Q1 Q2 Q3", [12, 3, 9, 4, 7]),
        ("year-names.csv", "product 2019 2020", ["tea", "coffee", "juice", "water"]),
        ("starred-first-row.csv", "town staff share wage", ["Ash", "Birch", "Cedar", "Elm", "Fir", "Oak"]),
        ("cp1250.csv", "pogoda wiatr gram", ["słońce", "deszcz", "śnieg", "mgła", "słońce"]),
        ("cp1254.csv", "hava rüzgâr oyna", ["güneşli", "yağmurlu", "karlı", "bulutlu", "güneşli"]),
    ],
)
def test_a_sample_is_read_rightly(name, columns, first):
    table = read_table(FILES / name)
    assert (list(table), table.iloc[:, 0].tolist()) == (columns.split(), first)


def test_stars_are_missing_and_row_names_are_the_index():
    assert cells(read_table(FILES / "starred-first-row.csv")["staff"]) == [None, 40, 120, None, 65, 30]
    assert read_table(FILES / "r-row-names.txt").index.tolist() == [1, 2, 3, 4, 5]
    assert read_table(FILES / "printed-frame.txt", types={0: "numbers"}).shape == (5, 4)


@pytest.mark.parametrize("word", ["missing", "unknown", "n.d.", "k.A.", "lost in post", "未測定", "***", "x"])
def test_a_word_among_measurements_is_missing(word):
    table = read((FILES / "word-among-numbers.csv").read_text().replace("missing", word))
    assert (table["height"].dtype, table["height"].isna().sum()) == (float, 1)
    assert f"“{word}” became missing" in notices(table)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (
            "počasí;vítr;hrát\nslunečno;slabý;ano\ndéšť;silný;ne\nzataženo;střední;ano\ndéšť;slabý;ne\n",
            "cp1250",
        ),
        ("מזג,רוח,משחק\nשמש,חלשה,כן\nגשם,חזקה,לא\nמעונן,חלשה,כן\nשמש,חזקה,לא\n", "cp1255"),
        ("天氣,風力,比賽\n晴天,強風,不去\n下雨,微風,參加\n多雲,微風,參加\n晴天,強風,不去\n", "big5"),
    ],
)
def test_other_encodings_are_recognised(text, encoding):
    assert read(text.encode(encoding)).equals(read(text))


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("Ann,Paris\nBob,Rome\nCyd,Oslo\n", {"header=True": (2, 2), "header=False": (3, 2)}),
        ("tea,10,20,30\nale,14,9,33\nrum,8,25,21\n", {"header=True": (2, 4), "header=False": (3, 4)}),
        ("firm,n\nEsso,4\nShell,9\nTotal,7\n", {"totals=True": (2, 2), "totals=False": (3, 2)}),
        ("who,n\nAl,14\nBo,29\nCy,31\nDi,74\n", {"totals=True": (3, 2), "totals=False": (4, 2)}),
        ("p,a,b\nAl,lost,torn\nBo,1.5,2.5\nCy,5,3\n", {"header_rows=2": (2, 3), "header_rows=1": (3, 3)}),
        ("1,5\n2,25\n7,1\n", {"decimal='.'": (3, 2), "decimal=','": (3, 1)}),
        ("x\n1.5\n<0.2\n3.1\n", {"types={'x': 'numbers'}": (3, 1), "types={'x': 'names'}": (3, 1)}),
        ("x\n1\n2\nskip\n1\n3\n", {"types={'x': 'numbers'}": (5, 1), "types={'x': 'names'}": (5, 1)}),
    ],
)
def test_a_question_names_the_arguments_that_settle_it(text, answers):
    with pytest.raises(InputError) as asked:
        read(text)
    assert re.findall(r"(\w+=.+?) for “", str(asked.value)) == list(answers)
    for argument, shape in answers.items():
        assert read(text, **eval(f"dict({argument})")).shape == shape


@pytest.mark.parametrize(
    "text",
    [
        "who,age\nAl,31\nBo,45\nCy,28\nMax,33\n",
        "mark,grade\n3,poor\n5,average\n9,good\n2,poor\n5,average\n",
        "film,year\nUp,2009\nJaws,1975\nTotal Recall,1990\n",
        "a,b,kind\n1,2,x\n2,1,y\n1,1,x\n4,4,y\n",
        "text,stars\nIt was fine,3\nI loved it,5\nA total waste,1\n",
        "text,ok\nFine,1\nBad,0\nA total mess,0\nGood,1\nPoor,0\nTotal joy,1\n",
        "who,age,pet\nAl,31,cat\nMax,45,dog\nCy,28,cat\nDi,35,\n",
        "rate,ok\n4,y\n5,y\n5,n\n3,n\n",
        "grade,n\npoor,84\ngood,557\npoor,12\naverage,218\naverage,25\n",
        "x,n\na,1\nb,2\nc,3\n",
        "doors,ok\n2,no\n3,no\n4,yes\n5more,yes\n2,no\n",
        "who,born,wed\nAl,1950,1975\nBo,1961,1990\nCy,1948,1971\n",
        "height,soil,grew\nrefused,peat,no\n1.5,clay,no\n2.5,clay,yes\n3.1,sand,yes\n",
    ],
)
def test_data_is_not_taken_for_a_summary_or_a_heading(text):
    assert len(read(text)) == text.count("\n") - 1


def test_a_first_row_with_a_gap_is_no_title():
    assert len(read("n,\ny,dog\nn,cat\nn,dog\nn,dog\ny,cat\n")) == 6


def test_subtotals_go_with_the_total():
    text = "kind,n\noak,3\noak,5\noak Total,8\nelm,2\nelm,9\nelm Total,11\nGrand Total,19\n"
    assert read(text)["n"].tolist() == [3, 5, 2, 9]
    assert len(read(text, totals=False)) == 7


def test_a_long_table_is_added_up_whole():
    rows = "".join(f"p{n},{n % 97},{n % 13}\n" for n in range(5_000))
    total = f"everyone,{sum(n % 97 for n in range(5_000))},{sum(n % 13 for n in range(5_000))}\n"
    assert len(read("who,a,b\n" + rows + total)) == 5_000


def test_a_print_keeps_the_spaces_in_its_cells():
    columns = {
        "home town": ["New York", "Rome", "San Jose"],
        "mass (kg)": [1.5, np.nan, 12.25],
        "n": [1, 2, 3],
    }
    for index in None, ["Mazda RX4", "Valiant", "Fiat 128"]:
        frame = pd.DataFrame(columns, index=index)
        table = read(frame.to_string(show_dimensions=True))
        assert (list(table), list(table.index), cells(table)) == (
            list(frame),
            list(frame.index),
            cells(frame),
        )


def test_a_print_with_rows_left_out_is_refused():
    with pytest.raises(InputError, match="leaves out"):
        read(repr(pd.DataFrame({"a": range(100), "b": range(100)})))


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (
            ",Sales,Sales\nproduct,2019,2020\ntea,15,21\nale,32,18\nrum,9,25\n",
            ["product", "Sales 2019", "Sales 2020"],
        ),
        (
            "Site,Size,,\n,low,high,n\na,1,2,3\nb,4,7,2\nc,2,9,9\n",
            ["Site", "Size low", "Size high", "Size n"],
        ),
        ("a\tb\nd\td\n\tclass\nx\tno\ny\tyes\nx\tno\ny\tno\n", ["a", "b"]),
        (
            "# A tibble: 3 × 2\n      x kind \n  <dbl> <chr>\n1   1.5 a    \n2   2.5 b    \n3   7   a    \n",
            ["x", "kind"],
        ),
        ("0,1,2\n5.1,3.5,1.4\n4.9,3.1,1.5\n6.2,2.9,4.3\n", ["0", "1", "2"]),
        ("Q1,Q2\nWhich room?,Did you pass?\neast,yes\nwest,no\neast,no\n", ["Q1", "Q2"]),
        ("country,2019\nPeru,32.5\nChad,15.9\nFiji,0.9\n", ["country", "2019"]),
    ],
)
def test_headings_of_other_kinds(text, names):
    table = read(text)
    assert list(table) == names
    assert len(table) in (3, 4)
    assert not table.isna().any(axis=None)


# Each of these takes a table's heading and rows, as text, and gives the rows of a file.

SUMS = [
    "Total",
    "TOTAL:",
    "Grand total",
    "Sum",
    "Summe",
    "Gesamt",
    "Totaal",
    "Итого",
    "合計",
    "All",
    "Kokku",
    "",
]
MEANS = ["Average", "Mean", "avg", "Mittelwert", "Moyenne", "Promedio", "平均", "Keskmine", "Class average"]
GAPS = [
    "missing",
    "unknown",
    "n.d.",
    "k.A.",
    "**",
    "..",
    "--",
    "pending",
    "not taken",
    "N/D",
    "absent",
    "puudub",
]


def plain(_random, names, rows):
    return [names, *rows]


def headless(_random, _names, rows):
    return rows


def summary(random, rows, word, statistic):
    columns = list(zip(*rows, strict=True))
    row = [f"{statistic(column):.2f}" if not isinstance(column[0], str) else "" for column in columns]
    words = [n for n, cell in enumerate(row) if not cell]
    row[random.choice([*words, 0] if len(row) - len(words) > 1 else words)] = word
    return row


def totalled(random, names, rows):
    return [names, *rows, summary(random, rows, random.choice(SUMS), sum)]


def total_first(random, names, rows):
    return [names, summary(random, rows, random.choice(SUMS[:9]), sum), *rows]


def averaged(random, names, rows):
    return [names, *rows, summary(random, rows, random.choice(MEANS), np.mean)]


def described(random, names, rows):
    statistics = {"Total": sum, "Mean": np.mean, "Median": np.median, "Min": min, "Max": max, "SD": np.std}
    seed, chosen = random.random(), random.sample(list(statistics), random.randint(2, 4))
    return [names, *rows, *(summary(Random(seed), rows, word, statistics[word]) for word in chosen)]


def from_r(random, names, rows):
    label = random.choice(["{}", "plot{}"])
    return [random.choice([names, ["", *names]]), *([label.format(n), *row] for n, row in enumerate(rows, 1))]


def from_orange(random, names, rows):
    number, name = random.choice([("continuous", "discrete"), ("c", "d")])
    types = [name if isinstance(cell, str) else number for cell in rows[0]]
    return [names, types, [""] * (len(names) - 1) + ["class"], *rows]


def from_qualtrics(random, names, rows):
    ids = [f'"{{""ImportId"":""QID{n}""}}"' for n in range(len(names))]
    return [names, [f"What is its {name}?" for name in names], *[ids] * random.randrange(2), *rows]


def with_gaps(random, names, rows):
    column = next(n for n, cell in enumerate(rows[0]) if not isinstance(cell, str))
    written, word = [list(row) for row in rows], random.choice(GAPS)
    for n in random.sample(range(len(rows)), random.randint(1, len(rows) // 4)):
        rows[n][column], written[n][column] = None, word
    return [names, *written]


def with_years(random, names, rows):
    start, step = random.randrange(1990, 2020), random.choice([1, 5])
    names[:] = [
        name if isinstance(rows[0][n], str) else str(start + n * step) for n, name in enumerate(names)
    ]
    return [names, *rows]


LAYOUTS = [plain, headless, totalled, total_first, averaged, described, from_r, from_orange, from_qualtrics]
LAYOUTS += [with_gaps, with_years]
NUMBERS = {
    "height": lambda random: random.randrange(100, 2000) / 100,
    "age": lambda random: random.randrange(18, 70),
    "wage": lambda random: random.randrange(2_100, 90_000),
}
WORDS = {
    "soil": lambda random: random.choice(["clay", "sand", "peat"]),
    "grew": lambda random: random.choice(["yes", "no"]),
    "plant": lambda random: "".join(random.choices("bdgklmraeiou", k=7)).title(),
}


def outcome(layout, seed):
    random = Random(seed)
    names = random.sample(list(NUMBERS), random.randint(1, 3)) + random.sample(
        list(WORDS), random.randint(1, 2)
    )
    random.shuffle(names)
    rows = [[(NUMBERS | WORDS)[name](random) for name in names] for _ in range(random.randint(5, 30))]
    separator = random.choice(",;\t")
    mark = random.choice(".,") if separator == ";" else "."
    lines = [
        separator.join(re.sub(r"(?<=\d)\.", mark, str(cell)) for cell in row)
        for row in layout(random, names, rows)
    ]
    try:
        table = read("\n".join(lines))
    except InputError as error:
        return "asked" if " Pass " in str(error) else "refused"
    return "right" if cells(table) == rows and (layout is headless or list(table) == names) else "wrong"


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_generated_file_gives_its_table_or_a_question(layout):
    outcomes = [outcome(layout, seed) for seed in range(100)]
    assert [seed for seed, each in enumerate(outcomes) if each in ("wrong", "refused")] == []
    assert outcomes.count("right") >= 90


def test_a_quoted_line_break_makes_no_row_even_if_each_line_has_a_comma():
    table = read('text,label\n"I loved it, truly\nI did",up\nToo long,down\nFun,up\n')
    assert table["label"].tolist() == ["up", "down", "up"]


@pytest.mark.parametrize("slip", ["up.", "ｕｐ"])
def test_a_slip_in_a_label_makes_no_class(slip):
    table = read(f"n,label\n4,up\n9,down\n2,{slip}\n7,up\n")
    assert table["label"].tolist() == ["up", "down", "up", "up"]
    assert f"“{slip}” counts as “up”" in notices(table)


def test_small_tables_that_add_up_by_chance_lose_no_row():
    pools = [
        range(2),
        range(1, 6),
        range(18, 70),
        "yn",
        ["poor", "average", "good"],
        ["cat", "dog", "cat", ""],
    ]
    asked = 0
    for seed in range(300):
        random = Random(seed)
        chosen, height = random.sample(pools, random.randint(2, 4)), random.randint(4, 12)
        rows = [["name", "x", "u", "v"][: len(chosen)]]
        rows += [[str(random.choice(pool)) for pool in chosen] for _ in range(height)]
        try:
            assert len(read("\n".join(map(",".join, rows)))) == height, seed
        except InputError:
            asked += 1
    assert asked <= 15
