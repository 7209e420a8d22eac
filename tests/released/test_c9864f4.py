"""What release c9864f4 offered keeps working. tests/browser/test_progress.py opens its progress file."""

import json
from importlib import import_module
from pathlib import Path

import pytest

from tests.released.opening import is_right, questions_at, task_ids

HERE = Path(__file__).parent
RELEASED = json.loads((HERE / "c9864f4.json").read_text("utf-8"))
IMPORTS = json.loads((HERE / "c9864f4-imports.json").read_text("utf-8"))


@pytest.mark.parametrize("name", RELEASED["tasks"])
def test_task_ids_stay(name):
    assert set(RELEASED["tasks"][name]) <= set(task_ids(name))


@pytest.mark.parametrize("link", RELEASED["tests"])
def test_a_seeded_link_opens_a_test_and_naming_its_questions_gives_the_same_one(link):
    asked = RELEASED["tests"][link]
    assert len(questions_at(link)) >= len(asked)
    assert questions_at(f"{link}&ask={','.join(asked)}") == asked


@pytest.mark.parametrize("question", RELEASED["options"])
def test_a_saved_answer_keeps_its_meaning(question):
    options = RELEASED["options"][question]
    assert [text for text in options["all"] if is_right(question, text)] == [options["right"]]


@pytest.mark.parametrize("module", IMPORTS)
def test_every_public_import_works(module):
    assert [name for name in IMPORTS[module] if not hasattr(import_module(module), name)] == []
