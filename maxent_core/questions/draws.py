"""Random choices that a seed decides."""

import hashlib
from collections.abc import Sequence
from itertools import pairwise
from typing import TypeVar

T = TypeVar("T")


class Draws:
    """Random choices made by hashing, so that a seed means the same in every Python and every release."""

    def __init__(self, key: str, released: bool = False) -> None:
        """`released` asks for what release 2443394 drew, for records that hold only an id and a seed."""
        self._key, self._made, self.released = key, 0, released

    def integer(self, low: int, high: int) -> int:
        """From low to high, both included."""
        self._made += 1
        digest = hashlib.sha256(f"{self._key}/{self._made}".encode()).digest()
        return low + int.from_bytes(digest) % (high - low + 1)

    def pick(self, options: Sequence[T]) -> T:
        return options[self.integer(0, len(options) - 1)]

    def distinct(self, options: Sequence[T], count: int) -> list[T]:
        """`count` different options, in random order."""
        left = list(options)
        return [left.pop(self.integer(0, len(left) - 1)) for _ in range(count)]

    def parts(self, total: int, count: int) -> list[int]:
        """`count` whole numbers, each at least 1, that sum to `total`."""
        cuts = [0, *sorted(self.distinct(range(1, total), count - 1)), total]
        return [high - low for low, high in pairwise(cuts)]

    def chances(self, count: int, steps: int = 10) -> list[float]:
        """`count` probabilities, each a positive multiple of 1 / `steps`."""
        return [part / steps for part in self.parts(steps, count)]

    def shuffled(self, options: Sequence[T]) -> tuple[T, ...]:
        order = sorted(
            range(len(options)), key=lambda k: hashlib.sha256(f"{self._key}/{k}".encode()).digest()
        )
        return tuple(options[k] for k in order)
