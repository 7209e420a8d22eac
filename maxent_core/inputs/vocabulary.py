"""The functions and constants that a formula may use, and nothing else."""

import math
from collections.abc import Callable

# name: (how it is computed, its name in NumPy)
FUNCTIONS: dict[str, tuple[Callable[..., float], str]] = {
    "abs": (abs, "abs"),
    "sqrt": (math.sqrt, "sqrt"),
    "exp": (math.exp, "exp"),
    "log": (math.log, "log"),
    "ln": (math.log, "log"),
    "log2": (math.log2, "log2"),
    "log10": (math.log10, "log10"),
    "sin": (math.sin, "sin"),
    "cos": (math.cos, "cos"),
    "tan": (math.tan, "tan"),
    "tanh": (math.tanh, "tanh"),
    "sign": (lambda value: (value > 0) - (value < 0), "sign"),
    "floor": (math.floor, "floor"),
    "ceil": (math.ceil, "ceil"),
    "min": (min, "minimum"),
    "max": (max, "maximum"),
}
TAKE_SEVERAL = {"min", "max"}
CONSTANTS = {"pi": math.pi, "e": math.e}
