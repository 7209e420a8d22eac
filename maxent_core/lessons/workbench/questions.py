"""Candidate questions, ranked by how much their answers tell."""

import math

from maxent_core import entropy
from maxent_core.course.snippet import print_amount
from maxent_core.kit import Readout, palette
from maxent_core.kit.numerals import counted, listed
from maxent_core.kit.units import Unit
from maxent_core.kit.wording import clipped
from maxent_core.lessons.workbench.problem import Answer, Kind, Results, bar_chart, grid, written_entropy
from maxent_core.lessons.workbench.readers.rows import Conditionals, question_readings

TIED = 1e-12  # bits
WORKED = 6  # questions whose arithmetic is written out


def solve(problem: Conditionals, unit: Unit) -> Answer:
    names, chances, cases = problem.names, problem.rows, problem.cases
    ranked = sorted(
        zip(names, chances, map(entropy, chances), strict=True), key=lambda row: -round(row[2], 12)
    )
    most = ranked[0][2]
    best = [f"“{clipped(name)}”" for name, _, bits in ranked if bits > most - TIED]
    readouts = [Readout("The best question tells", unit.show(most), palette.SOLUTION)]
    sentence = (
        f"{listed(best[:4])} {'tells' if len(best) == 1 else 'tell'} most. "
        "If the truth settles a question's answer, what the question tells is the entropy of that answer."
    )
    if cases > 1:
        readouts.append(Readout("Needed in all", unit.show(math.log2(cases)), palette.PRIOR))
        sentence += (
            f" Naming one of {counted(cases, 'equally likely case')} takes {unit.show(math.log2(cases))}."
        )
    working = [written_entropy(clipped(name), p, bits, unit) for name, p, bits in ranked[:WORKED]]
    rows = [(name, unit.of(bits)) for name, _, bits in ranked]
    table = Results("The questions, best first", ["Question", f"Information, in {unit}"], rows)
    chart = bar_chart(
        [name for name, _ in rows],
        {"Information": ([told for _, told in rows], palette.SOLUTION)},
        "Question",
        f"Information ({unit})",
    )
    listing = "".join(f"    ({name!r}, {p.tolist()}),\n" for name, p, _ in ranked)
    python = (
        f"questions = [\n{listing}]\nfor name, p in questions:\n    "
        f"{print_amount('{name}', 'entropy(p, {base})', unit)}"
    )
    return Answer(chart, readouts, sentence, working, [table], python)


QUESTIONS = Kind(
    "Questions",
    "A row for each question: its name, then for each of its answers the probability, or how many "
    "cases give it.",
    {
        "Nine coins, one light": grid(
            "Weighing | left rises | level | right rises",
            "1 against 1 | 1 | 7 | 1",
            "2 against 2 | 2 | 5 | 2",
            "3 against 3 | 3 | 3 | 3",
            "4 against 4 | 4 | 1 | 4",
        ),
    },
    question_readings,
    solve,
)
