"""Which codes exist, and which can be read back: Kraft's inequality, and the Sardinas–Patterson test.

Cover and Thomas, "Elements of Information Theory", chapter 5.
"""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import permutations
from numbers import Real
from typing import Any

import numpy as np

from maxent_core.errors import InputError
from maxent_core.maths.alignment import values_of
from maxent_core.maths.huffman import check_alphabet

Lengths = Sequence[int] | Mapping[Any, int]  # a dict or Series gives its values
Words = Sequence[str] | Mapping[Any, str]
Parses = tuple[list[str], list[str]]  # two runs of codewords; the second spells the first, and perhaps more


def kraft_sum(lengths: Lengths, alphabet: int = 2) -> Fraction:
    """Σ D^−length, exactly. A prefix code with these lengths exists just when it is at most 1.

    >>> kraft_sum([1, 2, 2, 3])
    Fraction(9, 8)
    """
    check_alphabet(alphabet)
    lengths = list(values_of(lengths))
    if not all(isinstance(length, Real) and length >= 0 and length % 1 == 0 for length in lengths):
        raise InputError("lengths must be whole numbers, and none can be negative.")
    return sum((Fraction(1, int(alphabet) ** int(length)) for length in lengths), Fraction())


def prefix_code(lengths: Lengths, alphabet: int = 2) -> list[str]:
    """A codeword of each length. Shortest first, each is the first word that no earlier one begins.

    >>> prefix_code([2, 1, 3, 3])
    ['10', '0', '110', '111']
    """
    lengths = list(values_of(lengths))
    if (total := kraft_sum(lengths, alphabet)) > 1:
        raise InputError(f"No prefix code has these lengths: Kraft's sum is {total}, which is above 1.")
    words, used = [""] * len(lengths), Fraction()
    for k, length in sorted(enumerate(map(int, lengths)), key=lambda pair: pair[1]):
        words[k] = np.base_repr(int(used * alphabet**length), alphabet).zfill(length)[:length]
        used += Fraction(1, alphabet**length)
    return words


def shannon_length(p: float, alphabet: int = 2) -> int:
    """⌈log(1/p)⌉, to the base of the alphabet's size.

    >>> shannon_length(0.2), shannon_length(1 / 125, 5)
    (3, 3)
    """
    return math.ceil(-math.log(p, alphabet) * (1 - 1e-14))  # rounding must not lengthen an exact power


def prefixes(words: Words) -> list[tuple[str, str]]:
    """Each codeword that begins another, with that other. A prefix-free code has none.

    >>> prefixes(["0", "01", "11"])
    [('0', '01')]
    """
    return [(short, long) for short, long in permutations(_listed(words), 2) if long.startswith(short)]


def _listed(words: Words) -> list[str]:
    listed = list(values_of(words))
    if isinstance(words, str) or not all(isinstance(word, str) for word in listed):
        raise InputError('words must be a list of codewords, each a string, such as ["0", "10"].')
    return listed


def dangling_suffixes(words: Words) -> list[dict[str, Parses]]:
    """The rounds of the Sardinas–Patterson test: by what one reading of a string can run ahead of another.

    Each round holds only what is new. If the last holds the empty suffix, two readings end together.

    >>> [list(suffixes) for suffixes in dangling_suffixes(["0", "01", "10"])]
    [['1'], ['0'], ['']]
    """
    words, rounds = _listed(words), list[dict[str, Parses]]()
    latest = {long.removeprefix(short): ([short], [long]) for short, long in prefixes(words)}
    seen: set[str] = set()
    while latest:
        rounds.append(latest)
        if "" in latest:
            break
        seen |= latest.keys()
        latest = {suffix: parses for suffix, parses in _next_round(latest, words) if suffix not in seen}
    return rounds


def _next_round(suffixes: dict[str, Parses], words: Sequence[str]) -> list[tuple[str, Parses]]:
    """The reading that is behind takes one more codeword, and falls short, draws level or overtakes."""
    found = []
    for suffix, (behind, ahead) in suffixes.items():
        for word in words:
            if suffix.startswith(word):
                found.append((suffix.removeprefix(word), ([*behind, word], ahead)))
            elif word.startswith(suffix):
                found.append((word.removeprefix(suffix), (ahead, [*behind, word])))
    return found


def two_readings(words: Words) -> Parses | None:
    """Two runs of codewords that spell one string, or None if the code is uniquely decodable.

    >>> two_readings(["0", "01", "10"])
    (['01', '0'], ['0', '10'])
    """
    rounds = dangling_suffixes(words)
    return rounds[-1].get("") if rounds else None
