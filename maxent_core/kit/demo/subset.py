"""A link parameter that holds any of some options."""

from collections.abc import Sequence

from maxent_core.errors import InputError
from maxent_core.kit import parameter
from maxent_core.kit.numerals import listed


def subset(default: tuple[str, ...], options: Sequence[str]) -> tuple[str, ...]:
    """Reading puts the chosen ones in the order of `options`, so each subset has one link."""

    def read(written: str) -> tuple[str, ...]:
        chosen = set(written.split(",")) - {""}
        if not chosen <= set(options):
            raise InputError(f"The choices are {listed(options)}.")
        return tuple(option for option in options if option in chosen)

    return parameter(default, read, ",".join, f"any of {', '.join(options)}, with commas between")


def switched(chosen: tuple[str, ...], option: str, on: bool) -> tuple[str, ...]:
    """`chosen`, with `option` put in or taken out."""
    return (*(other for other in chosen if other != option), *[option] * on)
