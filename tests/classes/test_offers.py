"""A page offers nothing that the server would then refuse."""

from tests.classes.conftest import Caller
from tests.classes.test_homework import NUMBER, assign
from tests.classes.test_own_questions import save
from tests.classes.test_polls import PICK, ask

SKETCH = "- {id: die, kind: sketch, prompt: Sketch the die., names: [one, two, three], mean: 2.5}"


def test_only_the_teacher_is_offered_to_clear_a_vote(client, room):
    link = room.teacher("assistant-add", name="Bo", token="t" * 32)["hash"]
    assistant = Caller(client, secret=link.removeprefix("class="))
    ask(room, PICK)
    assert ["Clear junk" in each("poll-screen")["html"] for each in (room.teacher, assistant)] == [
        True,
        False,
    ]


def test_the_link_for_signing_up_goes_once_sign_ups_are_closed(room):
    assign(room, NUMBER)
    assert 'data-fill="link"' in room.teacher("console-homework")["html"]
    room.teacher("homework-close-sign-ups", closed=True)
    assert 'data-fill="link"' not in room.teacher("console-homework")["html"]


def test_a_sketch_is_not_offered_as_homework(room):
    id = save(room, {"text": SKETCH}, "questions-save-text")
    for page in (
        room.teacher("console-questions-preview", id=id),
        room.teacher("console-questions", saved=id),
    ):
        assert ("Sketch the die" in page["html"], "as homework<" in page["html"]) == (True, False)
