import itertools
import math

import numpy as np
import pytest
from scipy import stats

from maxent_core import InputError
from maxent_core.maths.huffman import average_length, huffman_code


def shortest_by_search(p):
    """Kraft's inequality says which sets of lengths a code can have."""
    every = itertools.product(range(1, len(p)), repeat=len(p))
    return min(np.dot(p, lengths) for lengths in every if sum(2.0**-n for n in lengths) <= 1)


@pytest.mark.parametrize("seed", range(20))
def test_no_code_is_shorter(seed):
    p = np.random.default_rng(seed).dirichlet([0.6] * (2 + seed % 4)).tolist()
    code = huffman_code(p)
    assert not any(a.startswith(b) for a, b in itertools.permutations(code.values(), 2))
    assert average_length(p, code) == pytest.approx(shortest_by_search(p))
    assert 0 <= average_length(p, code) - stats.entropy(p, base=2) < 1


def test_impossible_outcomes_cost_nothing():
    assert huffman_code([0, 1, 0]) == {1: ""}
    assert huffman_code([0.5, 0, 0.5]) == {0: "1", 2: "0"}


@pytest.mark.parametrize("p", [[], [0, 0], [-0.5, 1.5], [math.nan, 1]])
def test_it_refuses_what_are_not_probabilities(p):
    with pytest.raises(InputError, match="probabilities"):
        huffman_code(p)
