"""Grids that can be misread. In each, | parts the cells and // the rows."""

import json
import shutil
import subprocess
from pathlib import Path
from urllib.parse import urlencode

import pytest
from scipy import stats

from maxent_core.kit.demo.link import write_link
from maxent_core.kit.units import Unit
from maxent_core.lessons.workbench import Workbench
from maxent_core.lessons.workbench.problem import grid
from maxent_core.lessons.workbench.workbench import KINDS
from maxent_core.syllabus.outline import entry


def bench(kind, rows):
    return Workbench(kind=kind, **{kind: grid(*rows.split("//"))})


def readouts(demo):
    return {each.label: each.value.removesuffix(" bits") for each in demo.view().readouts}


XOR = "X|Y|Z|count // 0|0|0|1 // 0|1|1|1 // 1|0|1|1 // 1|1|0|1"
MARGINS = "x \\ y|0|1|p(x) // 0|1/3|1/3|2/3 // 1|0|1/3|1/3 // p(y)|1/3|2/3"


@pytest.mark.parametrize(
    ("kind", "rows", "label", "value"),
    [
        ("joint", "Smoker \\ Cancer|Y|N // Y|30|20 // N|10|40", "I(Cancer; Smoker)", "0.1245"),
        ("joint", "|P|N // P|30|20 // N|10|40", "I(X; Y)", "0.1245"),
        ("joint", "Actual|P|N // P|30|20 // N|10|40", "I(X; Actual)", "0.1245"),
        ("joint", "Y|N // Y|30|20 // N|10|40", "I(X; Y)", "0.1245"),  # as R prints it
        ("joint", "x|y|p(x,y) // 0|0|1/3 // 0|1|1/3 // 1|1|1/3", "I(x; y)", "0.2516"),
        ("joint", MARGINS, "I(y; x)", "0.2516"),
        ("joint", XOR, "I(X; Y)", "0.0000"),
        ("joint", "|Y=0|Y=1 // X=0|3|3 // X=1|1|1", "H(X)", "0.8113"),
        ("joint", "|0|1|p(x) // 0|3|3|6 // 1|1|1|2 // p(y)|4|4|8", "H(x)", "0.8113"),
        ("joint", "X|0|1 // 0|3|3 // 1|1|1", "H(X)", "0.8113"),
        ("joint", "a|b // u|s // u|s // v|t // v|t // u|s // v|t", "I(a; b)", "1.0000"),
        ("density", "support|[0, ∞) // EX|2", "Differential entropy", "2.4427"),
        ("density", "x ≥ 0 // E[X] = 2", "Differential entropy", "2.4427"),
        ("density", "EX|1 // E(X - 1)^2|4", "Differential entropy", "3.0471"),
        ("distributions", "1|0.5 // 2|0.25 // 3|0.25", "H(p)", "1.5000"),
        ("distributions", "a|.5 // b|.25 // c|.25 // Total|1", "H(p)", "1.5000"),
        ("distributions", ".5 // .25 // .25 // 1", "H(p)", "1.5000"),
        ("distributions", "x|q|p // a|.01|.7 // b|.99|.3", "KL D(p‖q)", "3.7738"),
        ("distributions", "x|1|2|3|4 // p(x)|1/2|1/4|1/8|1/8", "H(p)", "1.7500"),
        ("distributions", "1/2, 1/4, 1/8, 1/8", "H(p)", "1.7500"),
        ("distributions", "p = (1/2, 1/4, 1/8, 1/8) // q = (1/4, 1/4, 1/4, 1/4)", "KL D(p‖q)", "0.2500"),
        (
            "distributions",
            "x|p(x)|F(x)|Codeword // a|.5|.5|0 // b|.25|.75|10 // c|.25|1|11",
            "H(p)",
            "1.5000",
        ),
        ("distributions", "#|Animal|Count // 1|dog|3 // 2|cat|2", "H(p)", "0.9710"),
        (
            "questions",
            "Is it even?|4|4 // Is it 1?|1|7 // Is it below 3?|2|6",
            "The best question tells",
            "1.0000",
        ),
        ("questions", "Even?|3|3 // Mod 3?|2|2|2", "The best question tells", "1.5850"),
        ("maxent", "x|x // mean|4.5 // 1-6", "Entropy", "2.3279"),
        ("maxent", "Outcomes|1-6 // mean|4.5", "Entropy", "2.3279"),
        ("maxent", "1..10 // mean|5 // variance|5", "Entropy", "3.1500"),
        ("maxent", "x|x // 1..10 // mean|5 // E[x^2]|30", "Entropy", "3.1500"),
        ("channel", "0.9|0.5 // 0.1|0.5", "Capacity", "0.1476"),  # a column for each input
    ],
)
def test_a_grid_gives_its_answer_with_no_question(kind, rows, label, value):
    demo = bench(kind, rows)
    assert readouts(demo).get(label) == value, demo.view()
    assert demo.view().reading.startswith("Read as: ")


@pytest.mark.parametrize(
    ("kind", "rows", "cells", "words"),
    [
        ("distributions", "a|O.5 // b|3 // c|2", [(0, 1)], "not a number"),
        ("distributions", "dog|three // cat|3 // fox|2", [(0, 1)], "not a number"),
        ("distributions", "dog| // cat|3 // fox|2", [(0, 1)], "empty"),
        ("distributions", "a|.5 // b|25 // c|.25", [(0, 1), (1, 1), (2, 1)], "adds up to 25.75"),
        ("distributions", "a|.333 // b|.333 // c|.324", [(0, 1), (1, 1), (2, 1)], "adds up to 0.99"),
        ("distributions", "a|3 // b|2 // Total|6", [(2, 1)], "add up to 5"),
        ("distributions", "x|n // dog|3 // cat|2 // dog|1", [(3, 0)], "twice"),
        ("questions", "A|.5|.5 // B|5|.5 // C|.1|.9", [(1, 1), (1, 2)], "adds up to 5.5"),
        ("channel", "|u|v // a|.9|.1 // b|1|9", [(2, 1), (2, 2)], "does not add up to 1"),
        ("joint", "|u|v|total // a|30|2|50 // b|10|40|50 // total|40|60", [(1, 3), (3, 2)], "add up to"),
        ("maxent", "Meal|cost // burger|1 // fish|3 // price|1.75", [(0, 1)], "No row holds targets"),
        ("density", "E[X]^2|4", [(0, 0)], "power of the mean"),
        ("density", "mean|0 // E[X^2] - E[X]^2|4", [(1, 0)], "mean"),
    ],
)
def test_a_likely_slip_is_marked_and_gets_no_answer(kind, rows, cells, words):
    demo = bench(kind, rows)
    assert not readouts(demo)
    assert words in demo.view().problem
    assert sorted(demo.control(kind).faulty) == cells


def test_a_choice_goes_in_the_link_and_outlasts_one_cell_but_not_a_new_problem():
    demo = bench("distributions", "10|4 // 20|2 // 40|2")
    assert not readouts(demo)
    chosen = [demo.after(f"read-{offer.key}", "") for offer in demo.verdict.offers]
    assert {readouts(each)["H(p)"] for each in chosen} >= {
        "1.5000",
        f"{stats.entropy([1, 2, 4], base=2):.4f}",
    }
    named = chosen[0]
    assert write_link(named)["reading"] == "names"
    assert readouts(named.after("distributions", grid("10|4", "20|2", "40|4")))["H(p)"] == "1.5219"
    assert not readouts(named.after("distributions", grid("11|4", "23|2", "40|4")))


def test_going_on_in_spite_of_a_slip_is_said_and_is_not_carried_to_the_next():
    demo = bench("distributions", "a|1 // b|.5 // c|.5")
    scaled = demo.after(f"read-{demo.verdict.offers[0].key}", "")
    assert readouts(scaled)["H(p)"] == "1.5000"
    assert "adds up to 2, so each value is divided" in scaled.view().reading
    plain = Workbench(distributions=grid("x|p", "a|.5", "b|.5"), reading="table")
    assert not readouts(plain.after("distributions", grid("x|p", "a|.5", "b|5")))


def test_every_cell_is_tinted_by_its_role_and_what_is_unread_is_named():
    roles = bench("joint", MARGINS).control("joint").roles
    assert roles["heading"] == [(0, 0)]
    assert sorted(roles["outcome"]) == [(0, 1), (0, 2), (1, 0), (2, 0)]
    assert sorted(roles["probability"]) == [(1, 1), (1, 2), (2, 1), (2, 2)]
    assert sorted(roles["margin"]) == [(0, 3), (1, 3), (2, 3), (3, 0), (3, 1), (3, 2)]
    demo = bench("distributions", "x|n|Length // a|3|1 // b|1|2")
    assert sorted(demo.control("distributions").roles["unread"]) == [(1, 2), (2, 2)]
    assert "Not used: C2 and C3." in demo.view().reading


def test_a_shared_link_holds_only_the_problem_shown():
    demo = Workbench(kind="joint", joint="1\t2\n3\t4", distributions="private\t1", maxent="mine")
    assert write_link(demo.shared()).keys() == {"kind", "joint"}


def test_the_first_example_has_two_different_divergences_and_a_bare_link_keeps_its_problem():
    first, bare = readouts(Workbench().after("example-0", "")), readouts(Workbench())
    assert entry("workbench").query == urlencode(write_link(Workbench().after("example-0", "")))
    assert first["KL D(p‖q)"] != first["KL D(q‖p)"]
    assert bare["KL D(p‖q)"] == bare["KL D(q‖p)"] == "0.2500"
    assert "coincidence" in Workbench().view().sentence


def test_a_problem_file_keeps_its_unit_and_its_reading():
    demo = Workbench(unit=Unit.NATS, distributions=grid("10|4", "20|2", "40|2"), reading="names")
    assert Workbench().after("open", demo.control("save").content) == demo


def test_a_problem_saved_by_release_2443394_opens():
    saved = (Path(__file__).parents[2] / "released" / "problem-version-1.json").read_text("utf-8")
    demo = Workbench(unit=Unit.DITS).after("open", saved)
    assert (demo.kind, demo.unit) == ("joint", Unit.DITS)
    assert [line.split("\t") for line in demo.cells.split("\n")] == json.loads(saved)["cells"]
    assert demo.view().readouts


NAMES = "ε|1 // ψ Ω ς|1 // słońce|1 // güneş|1 // 晴|1 // дождь|1 // ⟨x⟩ ± ½ ™|1 // 🎲|1 // [a] & b_1|1"


def test_latex_is_ascii_whatever_the_names():
    latex = bench("distributions", NAMES).control("latex").content
    assert latex.isascii()
    assert r"$\varepsilon$" in latex
    assert r"s\l{}o\'{n}ce" in latex


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_latex_compiles(tmp_path):
    examples = [
        Workbench(kind=name, **{name: cells})
        for name, kind in KINDS.items()
        for cells in kind.examples.values()
    ]
    body = "\n".join(demo.control("latex").content for demo in [bench("distributions", NAMES), *examples])
    (tmp_path / "a.tex").write_text(rf"\documentclass{{article}}\begin{{document}}{body}\end{{document}}")
    done = subprocess.run(
        ["pdflatex", "-halt-on-error", "a.tex"], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout[-600:]


@pytest.mark.parametrize(
    ("run", "cause"), [("1..300", "more than 201 outcomes"), ("0.5..3", "do not end at 3")]
)
def test_a_faulty_run_of_outcomes_is_named_as_the_fault(run, cause):
    problem = bench("maxent", f"outcomes\t{run}\nmean\t2").safe_view().problem
    assert problem.startswith("Cell B1")
    assert cause in problem


def test_a_heading_with_dots_is_no_faulty_run():
    view = bench("maxent", "outcome\tstars (1..5)\npoor\t1\ngood\t5\nmean\t3").safe_view()
    plain = bench("maxent", "outcome\tstars\npoor\t1\ngood\t5\nmean\t3").safe_view()
    assert not view.problem
    assert view.readouts[0] == plain.readouts[0]
