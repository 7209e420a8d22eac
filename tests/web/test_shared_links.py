"""What the browser is told about a state: the link that shares it, and whether it holds typed text."""

import pytest

from maxent_core.kit.demo.controls import Text, flatten
from maxent_core.lessons.solver.worked import Worked
from maxent_core.lessons.splits.own_table import OwnTable
from maxent_core.syllabus.catalogue import demos_of
from maxent_core.syllabus.outline import OUTLINE
from maxent_core.web.api.payload import payload

WITH_TASKS = [kind for page in OUTLINE for kind in demos_of(page) if kind().tasks()]


@pytest.mark.parametrize("kind", WITH_TASKS, ids=lambda kind: kind.name)
def test_only_the_learners_own_text_holds_a_task_back(kind):
    demo = kind()
    assert not any(demo.after(f":goal:{task.id}", "").has_own_text() for task in demo.tasks())
    for box in flatten(demo.offered):
        if isinstance(box, Text) and isinstance(getattr(demo, box.id), str):
            assert payload(demo.after(box.id, "3, 5, 9"))["typed"]


def test_an_example_from_a_menu_is_not_the_learners_own_text():
    examples = Worked().control("example").options
    assert not any(Worked().after("example", name).has_own_text() for name in examples)


def test_a_shared_link_names_no_upload():
    assert payload(OwnTable(upload="token", filename="marks.csv"))["link"] == {}
