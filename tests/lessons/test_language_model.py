"""The stored scores, against values that the script took from all of the model's logits before binning."""

import json
from pathlib import Path

import numpy as np
import pytest

from maxent_core.kit.demo.controls import flatten
from maxent_core.lessons.deep_learning import NextToken
from maxent_core.lessons.deep_learning.language_model import (
    PATHS,
    PROMPTS,
    Position,
    kept_by,
    token_label,
    truncated,
)
from maxent_core.lessons.deep_learning.story_tail import TopK, TopP
from tests.lessons.demos import named_trace

EXACT = json.loads(Path(__file__).with_name("distilgpt2_exact.json").read_text("utf-8"))
STORED = [place for name in PROMPTS for path in PATHS if (place := Position(name, path)).stored]


def readouts(demo):
    return {
        each.label: float(each.value.split()[0].strip("%").replace(",", "")) for each in demo.view().readouts
    }


@pytest.mark.parametrize("row", EXACT["rows"], ids=lambda row: f"{row['prompt']}/{row['path']}/{row['T']}")
def test_the_whole_vocabulary_is_counted(row):
    demo = NextToken(prompt=row["prompt"], path=row["path"], temperature=row["T"])
    assert readouts(demo)["Entropy"] == pytest.approx(row["entropy"], abs=0.01)
    assert readouts(demo)["Perplexity"] == pytest.approx(2 ** row["entropy"], rel=0.01)
    assert [demo.p[:k].sum() for k in EXACT["k"]] == pytest.approx(row["top-k mass"], abs=0.001)
    assert [kept_by(demo.p, top_p=p) for p in EXACT["p"]] == pytest.approx(row["top-p count"], rel=0.01)


def test_the_cuts_on_the_page_are_those_of_the_full_logits():
    row = next(row for row in EXACT["rows"] if (row["prompt"], row["path"], row["T"]) == ("cat", "", 1))
    held, needed = row["top-k mass"][EXACT["k"].index(50)], row["top-p count"][EXACT["p"].index(0.9)]
    assert readouts(NextToken(top_k=50))["Probability cut off"] == pytest.approx(100 * (1 - held), abs=0.1)
    assert f"keeps {held:.0%} of" in TopK(k=50).view().sentence
    assert f"about {float(f'{needed:.3g}'):,g} tokens" in TopP().view().sentence


@pytest.mark.parametrize(
    ("top_k", "top_p", "kept"), [(4, 1, 4), (2, 1, 2), (4, 0.5, 1), (4, 0.51, 2), (4, 0.8, 3), (2, 0.6, 1)]
)
def test_top_p_applies_to_what_top_k_leaves(top_k, top_p, kept):
    assert kept_by(np.array([0.5, 0.25, 0.125, 0.125]), top_k, top_p) == kept


def test_what_is_kept_is_scaled_up():
    assert truncated(np.array([0.5, 0.25, 0.25]), 2) == pytest.approx([2 / 3, 1 / 3, 0])
    for name in ("Softmax", "After the cut"):
        assert sum(named_trace(NextToken(top_k=20), name)["y"]) == pytest.approx(1, abs=1e-5)


def test_every_position_is_sorted_and_can_be_walked_to():
    assert len(STORED) > 30 * len(PROMPTS)
    for place in STORED:
        assert len(place.logits) == 50_257
        assert (np.diff(place.logits) <= 0).all()
        assert Position(place.prompt, place.path[:-1]).stored
        assert "\N{REPLACEMENT CHARACTER}" not in place.text


def test_walking_on_and_back():
    demo = NextToken(prompt="salt").after("walk.3", "").after("walk.2", "")
    assert demo.position.text == "Season with salt and freshly gr"
    assert demo.after("back", "").position.text == "Season with salt and freshly"
    assert demo.after("prompt", "cat") == NextToken()
    assert "end here" in demo.after("walk.1", "").view().sentence


def test_a_link_to_a_pruned_position_says_so_and_can_go_back():
    demo = NextToken(prompt="thanks", path="121")
    assert "no scores" in demo.safe_view().problem
    assert demo.after("back", "").position == Position("thanks", "12")


def test_the_tasks_answers_are_true():
    hot = named_trace(NextToken(prompt="states", temperature=2), "Softmax")["y"]
    assert hot[-1] == max(hot)
    before, after = (readouts(NextToken(prompt="salt", path=path))["Entropy"] for path in ("3", "32"))
    assert after < before
    assert "keeps 1 token," in NextToken(prompt="states", top_p=0.9).view().sentence


def test_tokens_that_differ_by_a_space_look_different():
    assert [*map(token_label, [" very", "very", "\n", " "])] == ["very", "+very", "↵", "(space)"]


def walks(demo):
    return [button for button in flatten(demo.controls()) if button.id.startswith("walk.")]


def test_each_leading_token_can_be_followed_or_the_page_says_why_not():
    closed = 0
    for demo in (
        NextToken(prompt=prompt, path=path) for prompt in PROMPTS for path in PATHS if len(path) < 3
    ):
        if demo.position.stored:
            assert len(walks(demo)) == 3
            for button in (button for button in walks(demo) if button.disabled):
                assert f"You cannot choose {button.label}, because" in demo.view().sentence
                closed += 1
    assert closed


@pytest.mark.parametrize(
    ("cut", "offered"), [({"top_k": 1}, 1), ({"top_k": 2}, 2), ({"prompt": "states", "top_p": 0.9}, 1)]
)
def test_a_token_that_is_cut_off_is_not_offered(cut, offered):
    assert [button.id for button in walks(NextToken(**cut))] == ["walk.1", "walk.2"][:offered]
