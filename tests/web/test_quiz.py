"""The quiz worked through its service as a browser would."""

import json
import time
from urllib.parse import urlencode

import pytest
from markupsafe import Markup
from msgspec import structs

from maxent_core.questions import Template
from maxent_core.quiz import paper
from maxent_core.quiz.bank import bank, questions_of
from maxent_core.syllabus.outline import entry
from maxent_core.web.api.channel import SERVICES
from maxent_core.web.api.message import Refusal
from tests.quiz.marks import right_option

FIRST_CHECK = {"mode": "check", "ask": ",".join(paper.knowledge_check(1))}
RIGHT = "Equal chances for all six"
THRESHOLD = {"seed": "42", "ask": ",".join([paper.OPENER] * 3 + ["chart-threshold"])}
SAVED = {"question": paper.OPENER, "right": True, "given": RIGHT, "at": 1_700_000_000}


def ask(service, **message):
    return json.loads(SERVICES[service].answer(json.dumps(message).encode()))


class Tab:
    def __init__(self, attempts=(), **query):
        self.query, self.attempts = query, dict(attempts)
        self.send()

    def send(self, *events):
        self.reply = ask("quiz", query=self.query, events=events, attempts=self.attempts)
        self.query, self.question = self.reply["query"], self.reply.get("question")
        self.attempts |= self.reply["marked"]
        self.text = Markup(self.reply["screen"]).striptags()
        return self

    def act(self, action, given="", first=()):
        return self.send(*first, [action, f"{self.question['id']} {given}"])


def test_a_test_holds_its_feedback_until_the_end():
    tab, items = Tab(mode="test", topic="home"), paper.items(paper.exam("home", 1), 1)
    for number, item in enumerate(items, 1):
        assert tab.text.startswith(f"Question {number} of {len(items)} ")
        assert "feedback" not in tab.question
        assert not tab.question.get("hint")
        if (question := item.drawn()).kind == "choice":
            assert right_option(question).id not in json.dumps(tab.reply | {"marked": 0})
            tab.act(":answer", tab.question["options"].index(right_option(question).text))
        else:
            tab.act(":skip")
    right = sum(item.drawn().kind == "choice" for item in items)
    assert tab.text.startswith(f"You scored {right} out of {len(items)} ")
    assert f"<td>{right} of {len(items)}</td>" in tab.reply["screen"]
    assert "<td>Reread" in tab.reply["screen"]
    again = Tab(tab.attempts, mode="test", topic="home", question="1")
    assert again.question["feedback"] == {"verdict": "held"}


def test_an_action_sent_twice_skips_one_question():
    tab = Tab(mode="test")
    skip = [":skip", tab.question["id"]]
    assert len(tab.send(skip, skip).send(skip).attempts) == 1
    assert tab.text.startswith("Question 2 of")


@pytest.mark.parametrize(("typed", "marks"), [("6.5", [True]), ("5.5", [False]), ("abc", []), ("99", [])])
def test_a_typed_value_is_marked_and_a_refused_one_is_not(typed, marks):
    tab = Tab(**THRESHOLD, question="4", cut="2.5").act(":answer", first=[["cut", typed]])
    assert [attempt["right"] for attempt in tab.attempts.values()] == marks
    assert ("cut" in tab.reply["refused"]) == (not marks)


@pytest.mark.parametrize("given", ["", "4", "-1", RIGHT])
def test_what_is_no_option_costs_no_attempt(given):
    tab = Tab().act(":answer", given)
    assert (tab.attempts, tab.reply["refused"]) == ({}, {":answer": "Choose an answer first."})


def test_a_chart_has_frames_only_if_there_is_one():
    assert ask("quiz", name="4", query=THRESHOLD, frames="cut")["stops"] == 10
    with pytest.raises(Refusal, match="no chart"):
        ask("quiz", name="1", frames="cut")


def test_an_unfinished_test_resumes_from_saved_answers_but_a_link_means_what_it_says():
    saved = Tab(mode="test", topic="home", seed="42").act(":skip").attempts
    own = {"mode": "test", "topic": "home", "seed": "42", "ask": ",".join(paper.exam("home", 42))}
    later = Tab(saved)
    assert (later.query, later.reply["name"]) == (own, "2")
    assert f'href="quiz?{urlencode(own)}"' in Markup(Tab(saved, mode="practice").reply["menus"]).unescape()
    assert Tab(saved, mode="test").query == {"mode": "test", "ask": ",".join(paper.exam("all", 1))}
    assert Tab(saved, mode="test").send([":topic", "home"]).query == own
    assert later.send([":seed", "7"]).query == own | {"seed": "7", "ask": ",".join(paper.exam("home", 7))}
    while later.question:
        later.act(":skip")
    assert Tab(later.attempts).query == FIRST_CHECK


def test_a_review_resumes_on_a_later_day_with_the_same_questions(monkeypatch):
    assert "nothing to review" in Tab(mode="review").text
    missed = Tab().act(":skip").act(":next").act(":skip").act(":next").act(":skip").attempts
    review = Tab(missed, mode="review")
    link = review.query
    assert link["ask"].split(",") == [attempt["question"] for attempt in missed.values()]
    review.act(":skip")
    monkeypatch.setattr(time, "time", lambda now=time.time(): now + 9 * 86_400)  # noqa: B008
    for later in (Tab(review.attempts), Tab(review.attempts, mode="review")):
        assert (later.query, later.text[:16]) == (link, "Question 2 of 3 ")


def test_a_review_takes_in_a_miss_made_since_it_began():
    check = Tab().act(":skip").act(":next").act(":skip").act(":next")
    review = Tab(check.attempts, mode="review").act(":skip")
    assert Tab(review.attempts, mode="review").query["seed"] == review.query["seed"]
    later = Tab(review.attempts, mode="check").act(":skip").attempts
    later = {id: each | {"at": each["at"] + 9 * (id not in review.attempts)} for id, each in later.items()}
    assert set(Tab(later, mode="review").query["ask"].split(",")) == set(paper.knowledge_check(1)[:3])


def test_a_review_tells_nothing_of_a_test_until_it_is_finished():
    test = Tab(mode="test", topic="home").act(":skip")
    id, miss = next(iter(test.attempts.items()))
    for attempts in (test.attempts, test.attempts | {f"again/{id}/1/": miss}):
        assert "once you have finished it" in Tab(attempts, mode="review").text
    while test.question:
        test.act(":skip")
    assert Tab(test.attempts, mode="review").query["ask"].startswith(miss["question"])


def test_a_questioned_answer_costs_no_attempt_and_a_marked_one_says_how_it_was_read():
    tab = Tab(mode="review", ask="surprise-of-a-draw").act(":answer", "log2 9/5")
    assert not tab.attempts
    assert "log2(9)/5 or log2(9/5)" in tab.reply["refused"][":answer"]
    assert tab.act(":answer", "3/4 log2 4").question["feedback"]["read"] == "(3/4) × log2(4) = 1.5 bits"


def test_a_saved_answer_keeps_its_question_and_one_without_follows_a_reworded_option(monkeypatch):
    tab, old = Tab(), "A bell curve over the six"
    [(id, new)] = tab.act(":answer", tab.question["options"].index(old)).attempts.items()
    lesson, template = bank()[paper.OPENER]
    options = [
        structs.replace(each, text="A bell") if each.text == old else each
        for each in template.written.options
    ]
    reworded = structs.replace(template.written, prompt="Which?", options=tuple(options))
    monkeypatch.setitem(bank(), paper.OPENER, (lesson, Template(paper.OPENER, 1, reworded.draw, reworded)))
    for attempt, chosen in (
        (new, old),
        (new | {"asked": None}, "A bell"),
        (SAVED | {"right": False, "given": old}, "A bell"),
    ):
        shown = Tab({id: attempt}, question="1").question
        assert (shown["feedback"]["verdict"], shown["feedback"]["chosen"]) == ("wrong", chosen)
        assert "the middle outcomes are likelier" in shown["feedback"]["why"]
        assert ("Which?" in shown["prompt"]) == (chosen != old)


def test_a_saved_question_is_only_ever_text():
    [(id, new)] = Tab().act(":skip").attempts.items()
    crafted = {"prompt": "<img src=x> [a](javascript:b) $<b>$", "link": "javascript:c"}
    shown = Tab({id: new | {"asked": new["asked"] | crafted}}, question="1").question
    assert shown["prompt"].count("<") == 4  # a paragraph, and its formula
    assert shown["feedback"]["link"]["href"].startswith("./")


def test_a_typed_answer_is_only_ever_text():
    [(id, new)] = Tab(mode="review", ask="surprise-of-a-draw").act(":answer", "9").attempts.items()
    shown = Tab({id: new | {"given": "<i>9"}}, mode="review", ask="surprise-of-a-draw", question="1")
    assert "You answered: &lt;i&gt;9" in shown.reply["screen"]


def test_a_test_finished_under_an_edition_opens_at_its_results_with_its_own_questions():
    asked = [each.id for each in questions_of(entry("sentiment"))][:8]
    saved = {
        f"test/sentiment/5/1/{k}/{id}": SAVED | {"question": id, "given": "", "right": False}
        for k, id in enumerate(asked, 1)
    }
    tab = Tab(saved, mode="test", topic="sentiment", seed="5", edition="1")
    assert (tab.text[:22], tab.query["ask"]) == ("You scored 0 out of 8 ", ",".join(asked))
    begun = Tab(dict(list(saved.items())[:3]))
    assert (begun.text[:16], begun.query["ask"].split(",")[:3]) == ("Question 4 of 8 ", asked[:3])


@pytest.mark.parametrize("service", ["quiz", "practice"])
@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("question", 1),
        ("right", 1),
        ("given", None),
        ("at", True),
        ("at", -1),
        ("at", 10**11),
        ("option", []),
    ],
)
def test_a_malformed_answer_is_refused_with_its_cause(service, field, value):
    with pytest.raises(Refusal, match=rf"“a” cannot be used: .*\$\.{field}"):
        ask(service, name="entropy", attempts={"a": SAVED | {field: value}})


@pytest.mark.parametrize("id", ["test", "test/gone/1/1/1/x", "review/all/1/1/", "practice/all/x"])
def test_answers_to_no_known_sitting_are_passed_over(id):
    assert Tab({id: SAVED}).query == FIRST_CHECK
