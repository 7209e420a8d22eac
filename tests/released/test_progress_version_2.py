"""A progress file that release 2443394 downloaded."""

import json
from pathlib import Path

import pytest

from tests.web.test_quiz import Tab

ATTEMPTS = json.loads(Path(__file__).with_name("progress-version-2.json").read_text("utf-8"))["attempts"]


@pytest.mark.parametrize(
    ("link", "verdict", "typed"),
    [
        ({"question": "1"}, "right", None),
        ({"question": "2"}, "wrong", "1.5 e-3"),
        ({"question": "3"}, "skipped", ""),
        ({"mode": "review", "ask": "surprise-of-a-draw", "question": "1"}, "wrong", "log2 9/5"),
    ],
)
def test_each_answer_keeps_its_words_and_its_mark(link, verdict, typed):
    feedback = Tab(ATTEMPTS, **link).question["feedback"]
    assert (feedback["verdict"], feedback.get("typed")) == (verdict, typed)


def test_its_misses_are_reviewed():
    assert set(Tab(ATTEMPTS, mode="review").query["ask"].split(",")) == {
        attempt["question"] for attempt in ATTEMPTS.values() if not attempt["right"]
    }
