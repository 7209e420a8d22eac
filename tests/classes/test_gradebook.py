"""The term's marks, against arithmetic done by hand."""

import csv
import io
import math
import random
import time
from itertools import combinations

import pytest

from maxent_core.classes.gradebook import best_to_keep, term_row, weighted_mean
from maxent_core.classes.homework import Homework
from maxent_core.classes.homework_work import DAY, Mark, Work
from maxent_core.classes.students import Student
from maxent_core.web.classroom import gradebook
from tests.classes.conftest import Room
from tests.classes.test_homework import NUMBER, answer, assign, enrol, odds

NOW, ADA = 100 * DAY, Student("c", "S-1", "Ada", 0)


def work(score, mark=None, student=ADA, **rules):
    """Out of 10, and due yesterday."""
    homework = Homework("c", "h", "", list("abcdefghij"), NOW - DAY, 0)._replace(**rules)
    return Work(homework, student, Mark(score, **mark or {}), [])


@pytest.mark.parametrize(
    ("works", "drop", "percent", "standings"),
    [
        ([work(10), work(5, weight=3)], 0, (100 + 3 * 50) / 4, "counts counts"),
        ([work(10), work(10, points={"a": 11})], 0, (100 + 50) / 2, "counts counts"),
        ([work(8), work(0), work(6)], 1, 70, "counts dropped counts"),
        ([work(10), work(5, weight=4), work(4)], 1, 70, "counts dropped counts"),
        ([work(3), work(7)], 5, 70, "dropped counts"),
        ([work(9), work(0, {"excused": True}), work(2), work(7)], 1, 80, "counts excused dropped counts"),
        ([work(9), work(1, due=NOW + 1), work(1, due=None)], 0, 90, "counts open open"),
        ([work(9), work(1, {"due": NOW + 1}), work(1, late_days=2)], 0, 90, "counts open open"),
        ([work(9), work(1, late_days=1)], 0, 50, "counts counts"),
        ([work(1, student=ADA._replace(allowance=2 * DAY))], 1, None, "open"),
        ([work(9), work(0, weight=0), work(5)], 1, 90, "counts unweighted dropped"),
    ],
)
def test_a_terms_mark(works, drop, percent, standings):
    row = term_row(ADA, works, drop, NOW)
    assert row.percent == pytest.approx(percent)
    assert [cell.standing for cell in row.cells] == standings.split()


def test_no_other_choice_of_drops_is_better():
    draw = random.Random(1)
    for _ in range(300):
        count = draw.randint(2, 7)
        shares, weights = ([draw.randint(low, 10) / 10 for _ in range(count)] for low in (0, 1))
        keep = draw.randint(1, count)
        best = max(
            sum(shares[k] * weights[k] for k in some) / sum(weights[k] for k in some)
            for some in combinations(range(count), keep)
        )
        kept = best_to_keep(shares, weights, count - keep)
        assert (len(kept), weighted_mean(shares, weights, kept)) == (keep, pytest.approx(best))


def test_the_page_and_the_file_follow_the_rules(client, database, monkeypatch):
    room, now = Room(client), int(time.time())
    first, second = (
        assign(room, NUMBER, title=title, due=now + k * DAY) for k, title in [(1, "=A"), (2, "B")]
    )
    ada, _ = enrol(room, "Ada"), enrol(room, "=Bob<b>")
    answer(ada, first, math.log2(odds(ada, first)))
    monkeypatch.setattr(gradebook, "PAGE", 1)

    def rows():
        text = room.teacher.post("gradebook-csv").content.decode()
        assert text.startswith("\ufeff")
        return [[row[0], *row[2:]] for row in csv.reader(io.StringIO(text[1:]))]

    assert rows()[2] == ["Ada", "", "1", "", "", "'=A; B"]
    monkeypatch.setattr(time, "time", lambda: now + 3 * DAY)
    room.teacher("gradebook-rules", version=1, drop=0, weights={first: 1, second: 2})
    header, bob, ada = rows()
    assert header[1:4] == ["Term (%)", "'=A (out of 1, weight 1)", "B (out of 1, weight 2)"]
    assert (bob[:4], ada[:4]) == (["'=Bob<b>", "0", "0", "0"], ["Ada", "33.33", "1", "0"])

    assert "Someone else" in room.teacher("gradebook-rules", version=1, drop=1, weights={})["html"]
    assert room.teacher.post("gradebook-rules", version=2, drop=0, weights={first: -1}).status_code == 422
    assert rows()[2] == ada
    room.teacher("gradebook-rules", version=2, drop=1, weights={})
    assert rows()[2] == ["Ada", "100", "1", "0", "B", ""]

    assert "=Bob&lt;b&gt;" in room.teacher("console-gradebook", page="nonsense")["html"]
    for looking in ({"page": "9"}, {"find": " aDa"}, {"find": "Adá"}):
        html = room.teacher("console-gradebook", **looking)["html"]
        assert ("100.0%" in html, "Bob" in html) == (True, False)
