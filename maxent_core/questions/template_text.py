"""What the templates share: how they write numbers and links, and the mistakes that any entropy invites."""

import math
from collections.abc import Iterable
from urllib.parse import urlencode

from maxent_core.questions.kinds.number import Mistake


def n(value: float, places: int = 5) -> str:
    """A number for LaTeX or a link, with no trailing zeros: 0.25, -3, 0.91830 as 0.9183."""
    return f"{value:z.{places}f}".rstrip("0").rstrip(".")


def term(value: float) -> str:
    """A number that follows an operator, in brackets if it is negative."""
    return f"({n(value)})" if value < 0 else n(value)


def row(values: Iterable[float]) -> str:
    return f"({', '.join(map(n, values))})"


def added(values: Iterable[float]) -> str:
    return " + ".join(map(n, values)).replace("+ -", "- ")


def result(value: float, places: int = 3) -> str:
    """The end of a calculation: = 1.75, or ≈ 0.971. A half rounds away from zero, as it does by hand."""
    sign = "=" if abs(value - round(value, places)) < 1e-9 else r"\approx"
    return f"{sign} {value * (1 + 1e-9):z.{places}f}"


def surprises(p: Iterable[float], q: Iterable[float]) -> str:
    """−Σ p log₂ q, written out."""
    return " ".join(rf"- {n(a)} \log_2 {n(b)}" for a, b in zip(p, q, strict=True))


def link(address: str, **state: float | str | list[float]) -> str:
    def written(value: float | str | list[float]) -> str:
        if isinstance(value, list):
            return ",".join(map(written, value))
        return value if isinstance(value, str) else n(value, 9)

    return f"{address}?{urlencode({name: written(value) for name, value in state.items()}, safe=',')}"


def other_bases(bits: float) -> tuple[Mistake, Mistake]:
    return (
        Mistake(bits * math.log(2), r"That is in nats. For bits use $\log_2$, or divide by $\ln 2$."),
        Mistake(bits * math.log10(2), r"That uses $\log_{10}$, a calculator's log key. Bits need $\log_2$."),
    )


def lost_minus(bits: float) -> Mistake:
    return Mistake(-bits, r"The minus sign is lost. A probability's logarithm is negative, so use $-\log_2$.")
