"""Cut a typed formula into numbers, names and symbols, each in one spelling."""

import re
import unicodedata

from maxent_core.errors import InputError
from maxent_core.inputs.vocabulary import CONSTANTS, FUNCTIONS

NUMBER = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"

_SPELLINGS = {
    **dict.fromkeys("−–—", "-"),
    **dict.fromkeys("×·⋅∙", "*"),
    **dict.fromkeys("÷⁄", "/"),
    "**": "^", "%": "mod", "π": "pi", "√": "sqrt",
    "≤": "<=", "=<": "<=", "≥": ">=", "=>": ">=", "==": "=", "≠": "!=", "<>": "!=",
    "&&": "and", "&": "and",
}  # fmt: skip
_NAMES = sorted([*FUNCTIONS, *CONSTANTS, "x", "mod", "and", "or", "not"], key=len, reverse=True)
_NAME = re.compile("|".join(_NAMES))
_TOKEN = re.compile(rf"{NUMBER}|[A-Za-z_]+(?:(?<=[Ll][Oo][Gg])[0-9]+)?|\*\*|&&|[<>=!]=|=[<>]|<>|\S")
_SYMBOLS = {*"+-*/^()[]{}|,<>=", "<=", ">=", "!="}


def tokenise(text: str) -> list[str]:
    """`"2X²"` gives `["2", "x", "^", "(", "2", ")"]`."""
    if re.search(r"(?<![A-Za-z])(E|P|Pr|Var)\s*[\[({]", text):
        raise InputError("Type only what goes inside E[…] or P(…), such as x^2 or x > 3.")
    text = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺ˣ]+", r"^(\g<0>)", text)
    text = re.sub("[¼-¾⅐-⅞]", r" \g<0> ", text)  # so that 1½ cannot become 11/2
    text = re.sub("[−–—]", "-", unicodedata.normalize("NFKC", text))
    return [token for piece in _TOKEN.findall(text) for token in _standard(piece)]


def _standard(piece: str) -> list[str]:
    piece = _SPELLINGS.get(piece, piece).lower()
    if piece in _SYMBOLS or re.fullmatch(NUMBER, piece):
        return [piece]
    names = _NAME.findall(piece)  # "xlog" is x, then log
    if "".join(names) == piece:
        return names
    if piece[0].isalpha():
        raise InputError(
            f"“{piece}” is not a name that a formula knows. Use x, pi, e or one of {', '.join(FUNCTIONS)}."
        )
    raise InputError(f"A formula cannot contain “{piece}”.")
