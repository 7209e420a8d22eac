"""The errors that the package raises on purpose. Each message is written for a learner."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple


class MaxEntError(Exception):
    """Base class of every error below."""


class InputError(MaxEntError, ValueError):
    """An argument, a formula or a file cannot be used as it stands."""


class Conflict(NamedTuple):
    """Why a set of constraints cannot be met."""

    message: str
    constraints: tuple[int, ...] = ()
    attainable: tuple[float, float] | None = None


class InfeasibleError(MaxEntError, ValueError):
    """No distribution meets all of the constraints.

    Explaining costs more than detecting, so `reason` may be a function, called when first needed.
    """

    def __init__(self, reason: str | Conflict | Callable[[], Conflict]) -> None:
        super().__init__()
        self._reason = Conflict(reason) if isinstance(reason, str) else reason

    @cached_property
    def _conflict(self) -> Conflict:
        return self._reason() if callable(self._reason) else self._reason

    @property
    def conflicting(self) -> tuple[int, ...]:
        """Positions of constraints that cannot hold together, but could without any one of them."""
        return self._conflict.constraints

    @property
    def attainable(self) -> tuple[float, float] | None:
        """The range open to the last conflicting constraint while the other conflicting ones hold."""
        return self._conflict.attainable

    def __str__(self) -> str:
        return self._conflict.message

    def __repr__(self) -> str:
        return f"InfeasibleError({str(self)!r})"

    def __reduce__(self) -> tuple[type, tuple[Conflict]]:
        return type(self), (self._conflict,)


class ConvergenceError(MaxEntError):
    """An answer could not be found, or could not be trusted, in float64."""
