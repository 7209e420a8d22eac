"""What is known about one expectation, and how a link writes it: 4.5, 4..5, off or off:4.5."""

from dataclasses import dataclass

from maxent_core.course.numerals import short
from maxent_core.errors import InputError
from maxent_core.interactives.kit.link import parameter, read_number, write_number

LARGEST = 1e100  # its square still fits in a float
ACCEPTS = "a number, a range such as 4..5, or off; off:4.5 remembers a value"


@dataclass(frozen=True)
class Target:
    ends: tuple[float, ...] = ()  # one for an exact value, two for a range
    on: bool = True

    @property
    def mode(self) -> str:
        return "off" if not self.on else "exact" if len(self.ends) == 1 else "range"

    @property
    def for_solver(self) -> float | tuple[float, float]:
        return self.ends[0] if len(self.ends) == 1 else (self.ends[0], self.ends[1])

    def nearest(self, value: float) -> float:
        """The allowed value that is closest to `value`."""
        return min(max(value, self.ends[0]), self.ends[-1])

    def __str__(self) -> str:
        return " to ".join(short(end, 15) for end in self.ends)


OFF = Target(on=False)


def exactly(value: float) -> Target:
    return Target((value,))


def between(low: float, high: float) -> Target:
    return Target((low, high))


def read_target(written: str) -> Target:
    if written == "off":
        return OFF
    numbers = written.removeprefix("off:")
    ends = tuple(read_number(end, -LARGEST, LARGEST) for end in numbers.split("..", 1))
    if ends[0] > ends[-1]:
        raise InputError("A range runs from the smaller number to the larger, such as 4..5.")
    return Target(ends, on=numbers == written)


def write_target(target: Target) -> str:
    numbers = "..".join(map(write_number, target.ends))
    return numbers if target.on else f"off:{numbers}".removesuffix(":")


def target_field(default: Target = OFF) -> Target:
    return parameter(default, read_target, write_target, ACCEPTS)
