import pytest
from scipy.stats import entropy
from sklearn.metrics import mutual_info_score

from maxent_core.lessons.splits.chart_question import CUTS, WEIGHTS, place_threshold
from maxent_core.quiz import paper
from maxent_core.quiz.attempt import Attempt
from maxent_core.quiz.bank import bank
from maxent_core.quiz.schedule import due_times
from maxent_core.quiz.sitting import Sitting
from maxent_core.syllabus.outline import LESSONS
from tests.quiz.marks import mark, right_option

DAY = 86_400


def test_a_seed_draws_the_numbers_that_it_always_has():
    assert [item.seed for item in paper.items("abc", 1)] == [27311190229672, 40946424025579, 238841293112644]
    assert [paper.practice("all", 1, k).seed for k in (0, 1)] == [140397749938209, 213397794817537]


def test_a_new_question_is_drawn_at_once_but_changes_no_link_that_names_its_questions(monkeypatch):
    named = Sitting("test", "home").named({})
    larger = bank() | {f"new-{k}": bank()[paper.OPENER] for k in range(50)}
    monkeypatch.setattr(paper, "bank", lambda: larger)
    assert any(id.startswith("new-") for id in paper.exam("home", 1))
    assert named.named({}) == named


@pytest.mark.parametrize("seed", range(5))
def test_a_check_opens_on_normalisation_and_a_test_covers_every_lesson(seed):
    check = paper.knowledge_check(seed)
    assert (check[0], len(set(check))) == ("normalisation-alone", 5)
    assert {bank()[id][0] for id in paper.exam("all", seed)} == set(LESSONS)


def test_a_check_has_five_questions_without_the_openers_lesson(monkeypatch):
    smaller = {id: row for id, row in bank().items() if row[0].slug != "home"}
    monkeypatch.setattr(paper, "bank", lambda: smaller)
    assert len(set(paper.knowledge_check(1)) & smaller.keys()) == 5


def test_chart_questions_are_marked_as_scipy_and_scikit_learn_would():
    for seed in range(200):
        pair = paper.Item("chart-more-entropy", seed).drawn()
        a, b = pair.picture.rows
        assert mark(pair, "A").right == (entropy(a) > entropy(b)) != mark(pair, "B").right
        if seed < 40:
            pets = paper.Item("chart-threshold", seed).drawn()
            best = max(
                CUTS, key=lambda cut: mutual_info_score([kg < cut for kg in WEIGHTS], *pets.picture.rows)
            )
            assert [cut for cut in CUTS if mark(pets, str(cut)).right] == [best]


def test_a_miss_is_due_at_once_and_each_success_waits_longer():
    def wait(*rights):
        attempts = [Attempt("q", right, "", 5 * DAY * (k + 1)) for k, right in enumerate(rights)]
        return due_times(attempts)["q"] - attempts[-1].at

    assert wait(True, False) < 0 < DAY <= wait(True) < wait(True, True) < wait(True, True, True)


def test_a_pure_child_is_blamed_only_if_the_best_cut_has_a_larger_one():
    equal, larger = (place_threshold(tuple(map(int, dogs))) for dogs in ("0000100011", "0000011111"))
    assert right_option(equal).text == "8.5"
    assert "pure child" not in mark(equal, "2.5").diagnosis
    assert "pure child" in mark(larger, "2.5").diagnosis
