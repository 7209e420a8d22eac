r"""LaTeX becomes plain notation: \frac{3}{4} becomes {(3)/(4)}. Braces stay, and are read as brackets."""

import re
from collections.abc import Callable
from itertools import accumulate

from maxent_core import limits
from maxent_core.inputs.doubts import NotationError
from maxent_core.inputs.vocabulary import FUNCTIONS

OVERLINE, DOT_ABOVE = "\u0305", "\u0307"  # on the digits that recur

_SYMBOLS = {
    **dict.fromkeys(["times", "cdot", "ast"], "*"),
    **dict.fromkeys(["dots", "ldots", "cdots"], "..."),
    **dict.fromkeys(["vert", "lvert", "rvert"], "|"),
    **dict.fromkeys(["rfloor", "rceil"], ")"),
    **dict.fromkeys(["quad", "qquad", ",", ";", ":", " "], " "),
    **dict.fromkeys(["left", "right", "big", "bigl", "bigr", "Big", "Bigl", "Bigr", "displaystyle", "!"], ""),
    **dict.fromkeys(["(", ")", "[", "]", "\\"], ""),
    **{name: f" {name}" for name in [*FUNCTIONS, "lg"]},
    "choose": " choose ", "bmod": " mod ", "lfloor": " floor(", "lceil": " ceil(",
    "div": "/", "pi": "π", "approx": "≈", "pm": "±", "in": "∈", "lambda": "λ", "%": "%", "{": "{", "}": "}",
    "le": "≤", "leq": "≤", "ge": "≥", "geq": "≥", "ne": "≠", "neq": "≠", "lt": "<", "gt": ">",
}  # fmt: skip
# command: (how many arguments it takes, what it becomes)
_COMMANDS: dict[str, tuple[int, Callable[..., str]]] = {
    "frac": (2, "{{({})/({})}}".format),
    "binom": (2, "{{binomial({}, {})}}".format),
    "sqrt": (1, "{{sqrt({})}}".format),
    "root": (2, "{{({1})^(1/({0}))}}".format),
    "text": (1, str),
    "overline": (1, lambda digits: OVERLINE.join(digits) + OVERLINE if digits.isdecimal() else "¯"),
    "dot": (1, lambda digit: digit + DOT_ABOVE),
}
_SAME_AS = {
    **dict.fromkeys(["dfrac", "tfrac", "cfrac", "sfrac", "nicefrac"], "frac"),
    **dict.fromkeys(["dbinom", "tbinom"], "binom"),
    **dict.fromkeys(["textrm", "mathrm", "mathbf", "mathbb", "operatorname", "num", "boxed"], "text"),
    "bar": "overline",
}
_COMMAND = re.compile(r"\\([A-Za-z]+|.)")


def from_latex(text: str) -> str:
    if wrapped := re.fullmatch(r"\s*\$+([^$]+)\$+\s*", text):
        text = wrapped[1]
    text = re.sub(r"\{,\}(?![0-9]{3}(?![0-9]))", ".", text).replace("{,}", ",")
    if "\\" not in text:
        return text
    text = re.sub(r"\\sqrt\s*\[([^\]]*)\]", r"\\root{\1}", text)
    text = re.sub(r"\{([^{}]*)\\over\b([^{}]*)\}", r"\\frac{\1}{\2}", text)
    for found in reversed(list(_COMMAND.finditer(text))):  # from the right, so that arguments are plain
        text = text[: found.start()] + _expanded(found[1], text[found.end() :])
    return text.strip(" ")


def _expanded(command: str, rest: str) -> str:
    command = _SAME_AS.get(command, command)
    if command in _SYMBOLS:
        return _SYMBOLS[command] + rest
    if command not in _COMMANDS:
        return f"\\{command}{rest}"
    count, write = _COMMANDS[command]
    arguments = []
    for _ in range(count):
        argument, rest = _argument(command, rest.lstrip())
        arguments.append(argument)
    return write(*arguments) + rest


def _argument(command: str, text: str) -> tuple[str, str]:
    r"""A group in braces, or one character as in \frac12; and what follows it."""
    reach = text[: limits.FORMULA_CHARACTERS * 2]
    depths = accumulate((character == "{") - (character == "}") for character in reach)
    end = next((place for place, depth in enumerate(depths) if depth == 0), None)
    if end is None:
        raise NotationError(f"“\\{command}” is missing a part, or a closing “}}”.")
    return text[1:end] if end else text[0], text[end + 1 :]
