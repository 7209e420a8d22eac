import math

import pytest
from scipy.special import softmax
from scipy.stats import entropy

from maxent_core.lessons.solver import story
from maxent_core.lessons.solver import story_reward as reward_story

FACES = range(1, 7)


def miss(lam):
    return softmax([lam * face for face in FACES]) @ FACES - 4.5


def test_the_bowl_bottoms_out_at_the_brandeis_die():
    assert pytest.approx(0.37105, abs=1e-5) == story.ANSWER
    assert [readout.value for readout in story.Slope(lam=0.37, measured=True).view().readouts] == [
        "1.61 nats"
    ] * 2
    assert story.BOWL.height(0) == pytest.approx(math.log(6))


def test_the_first_steps_are_those_worked_by_hand():
    assert story.descent(0.1, 2) == pytest.approx([0, 0.1, 0.1 - 0.1 * miss(0.1)])
    assert story.NEWTON[1] == pytest.approx(12 / 35)  # a fair die's variance is 35/12


@pytest.mark.parametrize("size", story.Stride().control("size").stops)
def test_a_step_size_is_said_to_fail_only_if_it_does(size):
    lam = 0
    for _ in range(1000):
        lam -= size * miss(lam)
    assert ("never settle" in story.Stride(size=size).view().sentence) == (abs(miss(lam)) > 1e-6)


def test_the_guess_is_compared_with_descent():
    assert "By hand, you missed by 1." in story.Downhill(guess=(0.0,)).view().sentence


def test_only_the_methods_that_use_curvature_arrive_early():
    shapes = story.Lanes(steps=20).view().drawing.shapes
    results = [shape["text"] for shape in shapes if shape["key"].startswith("result")]
    assert [result.startswith("arrived") for result in results] == [False, False, True, True]


@pytest.mark.parametrize(
    ("lam", "verdict"), [(0.1, "too low"), (0.38, "very nearly right"), (0.8, "too high")]
)
def test_the_verdict_says_which_way_the_guess_missed(lam, verdict):
    said = story.Slope(guess=(lam,), measured=True).view().sentence
    assert f"Your λ, {lam}, was {verdict}: its die averages {4.5 + miss(lam):.2f}." in said


@pytest.mark.parametrize("reward", reward_story.Scores().control("reward").stops)
def test_no_die_scores_above_the_ceiling_and_those_that_fit_score_their_entropy(reward):
    scores = {name: reward_story.score(p, reward) for name, p in reward_story.DICE.items()}
    assert max(scores.values()) <= story.BOWL.height(reward) + 1e-12
    assert scores["Tilt"] == pytest.approx(1.61358, abs=1e-5)
    assert scores["Hump"] == pytest.approx(entropy(reward_story.DICE["Hump"]))
    assert scores["Fair"] == pytest.approx(math.log(6) - reward)


@pytest.mark.parametrize(
    ("guess", "verdict"), [("Fair", "falls short"), ("Hump", "fits"), ("Tilt", "fits"), ("Steep", "wins")]
)
def test_the_verdict_on_the_reward_speaks_of_the_chosen_die(guess, verdict):
    assert f"Your die, {guess}, {verdict}" in reward_story.Scores(guess=guess).view().sentence


def test_the_ceiling_is_said_to_touch_at_one_reward_alone():
    stops = reward_story.Ceiling().control("reward").stops
    touching = [at for at in stops if "rests on" in reward_story.Ceiling(reward=at).view().sentence]
    assert touching == pytest.approx([0.37])
