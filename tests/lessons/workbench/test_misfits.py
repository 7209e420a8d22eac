"""What people print beside a table is asked about, and never counted in. The cases are model-written."""

import pytest
from scipy.stats import entropy

from maxent_core.lessons.workbench.problem import grid
from maxent_core.lessons.workbench.workbench import KINDS

BESIDE = [  # a kind, the label that is no category, and the grid
    *(
        ("joint", whole, grid(f"Group|Recovered|{whole}", "Drug|45|60", "Placebo|30|64"))
        for whole in ("Total", "n", "Out of", "Sample size", "Patients")
    ),
    *(
        ("joint", measure, grid(f"Group|Well|Ill|{measure}", "Drug|45|15|75", "Placebo|30|34|47"))
        for measure in ("% well", "Rate", "Mean age", "Cost (£)", "Stay (days)")
    ),
    ("joint", "Applicants", grid("Department|Applicants|Admitted", "A|933|601", "B|585|370", "C|918|322")),
    ("joint", "Weight", grid("Group|Weight|Well|Ill", "Drug|71.5|45|15", "Placebo|69.2|30|34")),
    ("questions", "Out of", grid("Question|Yes|Out of", "Hat?|5|24", "Beard?|4|24")),
    ("questions", "Pain", grid("Test|Positive|Negative|Pain", "Blood|30|70|2", "Scan|45|55|1")),
    ("questions", "Bat", grid("Animal|Flies?|Swims?|Fur?", "Bat|1|0|1", "Duck|1|1|0", "Cat|0|0|1")),
    *(
        ("channel", start, grid("|0|1", "0|0.7|0.3", "1|0.4|0.6", f"{start}|0.9|0.1"))
        for start in ("P(x)", "Prior", "Input distribution")
    ),
    *(
        ("markov", start, grid("|A|B", "A|0.6|0.4", "B|0.1|0.9", f"{start}|0.5|0.5"))
        for start in ("Start", "π0", "Monday")
    ),
    ("markov", "Stay", grid("State|Stay|Switch", "On|0.9|0.1", "Off|0.7|0.3")),
    ("markov", "Rainy", grid("|Rainy|Sunny", "Sun|0.1|0.9", "Rain|0.7|0.3")),
    ("joint", "Total", grid("Sex|Vote|Count", "M|yes|10", "M|no|20", "M|Total|30", "F|yes|25", "F|no|15")),
    (
        "channel",
        "Total",
        grid("In|Out|Count", "a|u|10", "a|v|20", "a|Total|30", "b|u|25", "b|v|15", "b|Total|40"),
    ),
    ("three", "All", grid("Sex|Age|Vote|n", "M|young|yes|10", "M|old|no|20", "M|All|All|30", "F|old|no|15")),
    ("three", "Student", grid("Student|Sex|Year|Mark", "1|M|1|7", "2|F|2|8", "3|F|1|7", "4|M|2|9")),
    ("distributions", "Midpoint", grid("Score|Midpoint|f", "low|5|3", "middle|15|8", "high|25|12")),
    *(
        ("distributions", summary, grid("Tree|Count", "Oak|40", "Ash|25", "Elm|15", f"{summary}|3"))
        for summary in ("Average", "SD", "Max", "Species richness")
    ),
    ("codes", "ASCII", grid("Letter|ASCII|Count", "e|101|12", "t|116|9", "a|97|8", "o|111|7")),
    ("codes", "Number of codewords", grid("Length|Number of codewords", "1|1", "2|2", "3|2")),
    ("codes", "Count", grid("Length|Count", "2|1", "3|4", "4|4")),
]


def turned(text):
    return "\n".join(map("\t".join, zip(*(line.split("\t") for line in text.split("\n")), strict=True)))


@pytest.mark.parametrize(("kind", "label", "text"), BESIDE)
def test_a_line_that_is_no_category_is_marked_and_can_still_be_taken_as_it_stands(kind, label, text):
    verdict = KINDS[kind].read(text)
    assert verdict.reading is None
    assert label in [cell.text for cell in verdict.fault.cells]
    assert KINDS[kind].read(text, verdict.offers[0].key).reading
    assert KINDS[kind].read(turned(text)).reading is None


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("joint", grid("Group|Y|N", "Drug|15|45", "Placebo|30|34")),
        ("joint", grid("Group|Rank 1|Rank 2|Rank 3", "Drug|15|45|8", "Placebo|30|34|9")),
        ("joint", grid("Group|Poor|Average|Good", "Drug|15|45|8", "Placebo|30|34|9")),
        ("joint", grid("Group|Partial|Total", "Drug|45|15", "Placebo|30|34")),
        ("markov", grid("|Start|End", "Start|0.6|0.4", "End|0.1|0.9")),
        ("questions", grid("Question|Yes|No", "Heads?|1|1", "A coin?|1|0")),
        ("codes", grid("Symbol|Count|Length", "a|5|1", "b|3|2", "c|1|3")),
    ],
)
def test_categories_that_look_like_them_are_answered(kind, text):
    assert KINDS[kind].read(text).reading


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        *(
            ("distributions", grid("Grade|Count", f"A|{cell}", "B|40", "C|50"))
            for cell in ("10 (0.1)", "10 (10%)", "10(10%)", "10(25)", "10 [25]", "10 (1/10)")
        ),
        ("distributions", "10 (10%), 40 (40%), 50 (50%)"),
        ("joint", grid("|Pass|Fail", "Male|30 (25)|20 (25)", "Female|20 (25)|30 (25)")),
        ("channel", "[30 (3) 20 (2); 20 (2) 30 (3)]"),
        ("codes", "10 (10%), 40 (40%), 50 (50%)"),
        ("density", grid("mean|170 (8)", "from|0")),
    ],
)
def test_a_number_with_another_in_brackets_is_no_product(kind, text):
    verdict = KINDS[kind].read(text)
    assert verdict.reading is None
    assert "holds two numbers" in str(verdict.fault)


@pytest.mark.parametrize("sixth", ["2(1/12)", "2*(1/12)", "2 (1/12) log2 2"])
def test_products_and_recurring_decimals_are_still_numbers(sixth):
    reading = KINDS["distributions"].read(grid("x|p", f"a|{sixth}", "b|0.(3)", "c|1/2")).reading
    assert reading.problem.p == pytest.approx([1 / 6, 1 / 3, 1 / 2])


@pytest.mark.parametrize(
    ("kind", "rows"),
    [
        ("markov", ["|From up|From down", "To up|50|20", "To down|30|100"]),
        ("markov", ["|Up today|Down today", "Up tomorrow|50|20", "Down tomorrow|30|100"]),
        ("markov", ["|Down after|Up after", "Up before|30|50", "Down before|100|20"]),
        ("channel", ["|Sent 0|Sent 1", "Received 0|50|20", "Received 1|30|100"]),
    ],
)
def test_words_that_a_side_shares_say_which_way_the_table_runs(kind, rows):
    first, second = KINDS[kind].read(grid(*rows)).reading.problem.rows
    assert [*first, *second] == pytest.approx([5 / 8, 3 / 8, 1 / 6, 5 / 6])


def test_a_tally_of_numbers_of_things_is_one_distribution():
    reading = KINDS["distributions"].read(grid("Number of heads|0|1|2|3", "Frequency|12|38|36|14")).reading
    assert entropy(reading.problem.p) == pytest.approx(entropy([12, 38, 36, 14]))


@pytest.mark.parametrize(
    "text", [grid("price|1|2|3", "mean|2"), grid("Stars|1..3", "mean|no less than 2")], ids=["cells", "run"]
)
def test_outcomes_may_have_any_name(text):
    assert KINDS["maxent"].read(text).reading.problem.names == ["1", "2", "3"]


@pytest.mark.parametrize(
    "rows",
    [
        ("outcomes|1..3", "cost|5|7|9"),
        ("1..3", "cost|5, 7, 9"),
        ("size|1..3", "cost|5..7"),
        ("frequency|1|5|3",),
    ],
)
def test_a_list_of_something_else_adds_no_outcomes(rows):
    assert KINDS["maxent"].read(grid(*rows, "mean|2")).reading is None


@pytest.mark.parametrize(
    ("kind", "text", "cause"),
    [
        ("joint", grid("Weather", "0.25|0.25", "0.1|0.4"), "“Weather” has no numbers beside it"),
        ("joint", grid("Eyes|Black|Red", "Brown|68|26", "Blue|20|17", "Source: a survey"), "or a note"),
        ("channel", grid("Sensitivity|0.9", "Specificity|0.8"), "the layout was not recognised"),
        ("density", grid("Mean (cm)|170", "Standard deviation (cm)|8"), "Write just “Mean”"),
        ("maxent", grid("outcomes|1..6", "P(even)|0.7"), "“even” is not"),
    ],
)
def test_a_refusal_names_its_cause(kind, text, cause):
    assert cause in str(KINDS[kind].read(text).fault)
