"""Codes against exhaustive search, and chains against closed forms and powers of their matrices."""

import itertools
from random import Random

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from maxent_core import InputError
from maxent_core.maths.codes import kraft_sum, prefix_code, prefixes, shannon_length, two_readings
from maxent_core.maths.huffman import average_length, huffman_code
from maxent_core.maths.markov import closed_classes


def is_prefix_free(words):
    return not any(a.startswith(b) for a, b in itertools.permutations(words, 2))


@pytest.mark.parametrize(("size", "symbols"), [*itertools.product((3, 4, 5), range(2, 10))])
def test_no_code_in_a_larger_alphabet_is_shorter_than_huffmans(size, symbols):
    p = sorted(np.random.default_rng([size, symbols]).dirichlet([0.5] * symbols), reverse=True)
    every = itertools.combinations_with_replacement(range(1, 6), symbols)
    least = min(np.dot(p, each) for each in every if sum(size ** (5 - n) for n in each) <= size**5)
    code = huffman_code(p, size)
    assert is_prefix_free(code.values())
    assert set("".join(code.values())) <= set("01234"[:size])
    assert average_length(p, code) == pytest.approx(least)


@pytest.mark.parametrize("size", [2, 3])
def test_lengths_get_a_code_just_when_they_meet_krafts_inequality(size):
    for lengths in itertools.product((1, 2, 3), repeat=5):
        if sum(size ** (3 - n) for n in lengths) > size**3:
            with pytest.raises(InputError, match="above 1"):
                prefix_code(lengths, size)
        else:
            words = prefix_code(lengths, size)
            assert (tuple(map(len, words)), is_prefix_free(words)) == (lengths, True)


def test_rounding_decides_nothing():
    assert kraft_sum([1, 1, 60]) > 1
    assert all(shannon_length(size**-n, size) == n for size in range(2, 17) for n in range(1, 12))


def test_unique_decodability_agrees_with_trying_every_short_message():
    random, every = Random(0), [format(k, f"0{n}b") for n in (1, 2, 3) for k in range(2**n)]
    for _ in range(150):
        words = random.sample(every, random.randint(2, 4))
        spelt = ["".join(run) for n in range(1, 6) for run in itertools.product(words, repeat=n)]
        found = two_readings(words)
        assert bool(found) == (len(set(spelt)) < len(spelt)), words
        if found:
            assert found[0] != found[1]
            assert "".join(found[0]) == "".join(found[1])


def test_sparse_chains_agree_with_powers_of_their_matrices():
    random, seen = np.random.default_rng(0), set()
    for _ in range(150):
        size = random.integers(2, 7)
        weights = random.integers(1, 9, (size, size)) * (random.random((size, size)) < 0.15)
        weights[range(size), random.integers(size, size=size)] += 1
        chain = weights / weights.sum(axis=1, keepdims=True)
        limit = np.linalg.matrix_power((chain + np.eye(size)) / 2, 2**16)
        classes = closed_classes(chain)
        assert len(classes) == np.linalg.matrix_rank(limit, 1e-6)
        for each in classes:
            first = each.states[0]
            returns = [n for n in range(1, 20) if np.linalg.matrix_power(chain, n)[first, first]]
            pairs = stats.entropy((limit[first][:, None] * chain).ravel(), base=2)
            assert each.stationary == pytest.approx(limit[first], abs=1e-9)
            assert each.period == np.gcd.reduce(returns)
            assert each.entropy_rate == pytest.approx(pairs - stats.entropy(limit[first], base=2), abs=1e-8)
            seen.add((len(classes) > 1, each.period > 1))
    assert len(seen) == 4


def test_a_chain_that_hardly_ever_moves_keeps_its_digits():
    [chain] = closed_classes([[1, 1e-20], [3e-20, 1]])
    assert chain.stationary == pytest.approx([0.75, 0.25])


@pytest.mark.parametrize("rows", [[[0.9, 0.3], [0.1, 0.7]], [[0.5, 0.5]], [], [[2, -1], [0, 1]]])
def test_what_is_no_chain_is_refused(rows):
    with pytest.raises(InputError, match="square"):
        closed_classes(rows)


@pytest.mark.parametrize("labelled", [dict, pd.Series])
def test_a_labelled_code_is_judged_by_its_words_and_not_by_its_labels(labelled):
    words = labelled({"a": "0", "b": "01", "c": "10"})
    assert prefixes(words) == [("0", "01")]
    assert ["".join(reading) for reading in two_readings(words)] == ["010", "010"]
    lengths = labelled({1: 2, 2: 2, 3: 2, 4: 2})
    assert (kraft_sum(lengths), prefix_code(lengths)) == (1, ["00", "01", "10", "11"])


@pytest.mark.parametrize(
    ("test", "given"), [(kraft_sum, ["0", "10"]), (prefixes, [0, 10]), (two_readings, "0 01")]
)
def test_words_and_lengths_are_not_mistaken_for_each_other(test, given):
    with pytest.raises(InputError, match="must be"):
        test(given)
