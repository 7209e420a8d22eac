"""A question's link opens a state that shows the question's own numbers."""

from urllib.parse import parse_qsl

import pytest

from maxent_core.kit.demo.link import read_link
from maxent_core.lessons.deep_learning import OneWeight
from maxent_core.lessons.deep_learning import templates as deep_learning
from maxent_core.lessons.solver import Descent, Worked
from maxent_core.lessons.solver import templates as solver
from maxent_core.lessons.why import Derivation, Pebbles
from maxent_core.lessons.why import templates as why

TEMPLATES = {t.id: t for module in (why, solver, deep_learning) for t in module.TEMPLATES}


@pytest.mark.parametrize(
    ("id", "kind", "answer"),
    [
        ("log-ways-per-pebble", Pebbles, lambda demo: demo.per_pebble(demo.times)),
        ("entropy-from-log-partition", Derivation, lambda demo: demo.die.nats),
        ("multiplier-for-two-outcomes", Worked, lambda demo: demo.solver.lambdas[0]),
        ("first-newton-step", Descent, lambda demo: demo.lam - demo.slope / (35 / 12)),
        ("weight-under-a-gaussian-prior", OneWeight, lambda demo: demo.estimate),
        ("weight-under-a-laplace-prior", OneWeight, lambda demo: demo.estimate),
    ],
)
def test_the_linked_state_gives_the_answer(id, kind, answer):
    questions = [question for question in map(TEMPLATES[id].draw, range(40)) if "?" in question.link]
    assert questions
    for question in questions:
        values, refused = read_link(kind, dict(parse_qsl(question.link.partition("?")[2])))
        assert refused == {}
        assert answer(kind(**values)) == pytest.approx(question.answer, abs=1e-4)
