import re
from pathlib import Path

import pytest

from maxent_core.errors import InputError
from maxent_core.questions.formats import read_questions, restored, stored
from maxent_core.questions.text import for_katex
from maxent_core.quiz.bank import bank
from tests.quiz.marks import mark

CHOICE = "- id: coin\n  prompt: Fair?\n  options:\n    - text: No\n      right: true\n    - text: 0.50\n"
MANUAL = (Path(__file__).parents[2] / "docs" / "questions.md").read_text("utf-8")


@pytest.mark.parametrize("id", bank())
def test_a_stored_question_is_asked_and_explained_as_it_was(id):
    drawn = bank()[id][1].draw(7)
    again = restored(stored(drawn))
    assert (type(again), again.ask(for_katex), again.key) == (type(drawn), drawn.ask(for_katex), drawn.key)
    assert stored(again) == stored(drawn)


def test_every_value_stays_as_it_was_written():
    (coin,) = read_questions(CHOICE, "mine.yaml")
    assert [option.text for option in coin.written.options] == ["No", "0.50"]
    (tagged,) = read_questions(CHOICE.replace("Fair?", "!!python/name:os.getcwd x"), "mine.yaml")
    assert tagged.written.prompt == "x"


def test_the_manuals_file_is_read_and_marked():
    choice, number, sketch = (
        each.written for each in read_questions(re.search(r"```yaml\n(.*?)```", MANUAL, re.S)[1], "manual")
    )
    assert mark(choice, "0").right
    assert mark(number, "log2(6)").right
    assert "nats" in mark(number, "ln 6").diagnosis
    assert sketch.key == "MaxEnt gives 47%, 32%, 22%."  # Berger's meals


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("id: coin", 1, "is a list"),
        ("", 1, "is a list"),
        (CHOICE.replace("prompt", "promt"), 2, "unknown field `promt`"),
        (CHOICE.replace("true", "maybe"), 5, "`bool`"),
        (CHOICE.replace("- id: coin\n  ", "- "), 1, "missing required field `id`"),
        (CHOICE.replace("Fair?", "Say: fair?"), 2, "needs quotes"),
        (CHOICE.replace("Fair?", "*very* fair?"), 2, "quotes"),
        (CHOICE.replace("Fair?", "[" * 5000), 2, "quotes"),
        (CHOICE + "      right: true\n", 1, "Only one option"),
        (CHOICE + "  prompt: Again?\n", 7, "given twice"),
        (CHOICE + "  kind: essay\n", 7, "essay"),
        (CHOICE + "  level: 4\n", 7, "<= 3"),
        (CHOICE + CHOICE, 7, "is taken"),
        ("- id: a\n  kind: number\n  prompt: b\n  answer: nan\n", 4, "answer"),
    ],
)
def test_a_fault_names_the_file_the_line_and_the_cause(text, line, cause):
    with pytest.raises(InputError, match=f"^mine.yaml, line {line}: .*{re.escape(cause)}"):
        read_questions(text, "mine.yaml")
