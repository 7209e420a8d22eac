"""One typed number: 0.971, 0,971, 3/5, 35%, 1 1/2, log₂6 or 4!."""

import ast
import math
import re
from decimal import Decimal

from maxent_core import limits
from maxent_core.errors import InputError
from maxent_core.inputs.formulas import parse_formula
from maxent_core.inputs.grammar import uses_x
from maxent_core.inputs.vocabulary import NotationError

_PAIR = re.compile(r"[\[(]\s*([-−+]?\d+),(\d+)\s*[\])]")
_PLAIN = re.compile(r"-?[0-9]+(\.[0-9]+)?(e-?[0-9]+)?")
MIXED = re.compile(r"([-+−]?)([0-9]+)\s+([0-9]+)[/⁄]([0-9]+)")  # 1 1/2
_BARE_LOG = re.compile("log(?![0-9_₀-₉ₑ])", re.IGNORECASE)
_LEAD = r"[-+−]?[1-9][0-9]{0,2}"
COMMA_THOUSANDS = re.compile(rf"{_LEAD}(,[0-9]{{3}})+(\.[0-9]*)?")  # 1,234,567.8
DECIMAL_COMMA = re.compile(r"[-+−]?[0-9]+,[0-9]+([eE][-+−]?[0-9]+)?")  # 0,971
_POINT_THOUSANDS = re.compile(rf"{_LEAD}((\.[0-9]{{3}})+,[0-9]+|(\.[0-9]{{3}}){{2,}})")  # 1.234,5
_SPACE_THOUSANDS = re.compile(rf"{_LEAD}([\s'’][0-9]{{3}})+([.,][0-9]+)?")  # 1 234,5


def parse_number(text: str) -> float:
    """Read one finite number, which may be a percentage or a small calculation.

    >>> parse_number("3/5"), parse_number("0,25"), parse_number("35%")
    (0.6, 0.25, 0.35)
    """
    text = text.strip().lstrip("=≈~").lstrip()
    if not text:
        raise InputError("Type a number, such as 0.5 or 3/5.")
    if len(text) > limits.FORMULA_CHARACTERS:
        raise InputError(f"A number can have at most {limits.FORMULA_CHARACTERS} characters.")
    if _PLAIN.fullmatch(text) and math.isfinite(value := float(text)):
        return value + 0.0  # never −0.0
    if pair := _PAIR.fullmatch(text):
        raise InputError(
            f"“{text}” could be one number or two. Write {pair[1]}.{pair[2]} or, where a range is allowed, "
            f"{pair[1]}..{pair[2]}."
        )
    plain = _without_separators(_unmixed(text.removesuffix("%").rstrip()))
    try:
        formula = parse_formula(plain)
    except NotationError:
        raise
    except InputError:
        formula = None
    if formula is None or uses_x(formula.tree) or _is_comparison(formula.tree):
        raise InputError(f"“{text}” is not a number. Write one such as 0.5, 3/5 or log2(6).")
    try:
        value = formula(0)
    except InputError:
        raise InputError(f"“{text}” has no finite value.") from None
    return _percent(value) if text.endswith("%") else value


def depends_on_base(text: str) -> bool:
    """Would this number change if its bare log meant log2? So for log(6), but not for log(6)/log(2)."""
    if not _BARE_LOG.search(text):
        return False
    return not math.isclose(parse_number(text), parse_number(_BARE_LOG.sub("log2 ", text)), abs_tol=1e-12)


def _unmixed(text: str) -> str:
    mixed = MIXED.fullmatch(text)
    return mixed.expand(r"\1(\2+\3/\4)") if mixed and int(mixed[3]) < int(mixed[4]) else text


def _without_separators(text: str) -> str:
    thousands, decimal = COMMA_THOUSANDS.fullmatch(text), DECIMAL_COMMA.fullmatch(text)
    if thousands and decimal:
        raise InputError(
            f"“{text}” could mean {text.replace(',', '')} or {text.replace(',', '.')}. Write one of those."
        )
    if thousands:
        return text.replace(",", "")
    if decimal or _POINT_THOUSANDS.fullmatch(text):
        return text.replace(".", "").replace(",", ".")
    if _SPACE_THOUSANDS.fullmatch(text):
        return re.sub(r"[\s'’]", "", text).replace(",", ".")
    return _commas_in_calculation(text)


def _commas_in_calculation(text: str) -> str:
    """The comma of log2(0,5) is a decimal mark, unless points are used or a function takes several values."""
    if re.search(r"(?i)\.|min|max|binom|comb|choose|ncr|c\s*\(|,[0-9]*,", text):
        return text
    if found := re.search(r"(?i)log\s*\(([1-9][0-9]*),\s*([0-9]+)\)", text):
        raise InputError(found.expand(r"“\g<0>” could mean log_\2(\1) or ln(\1.\2). Write one of those."))
    return re.sub("(?<![0-9A-Za-z_])[0-9]+,[0-9]+", lambda number: _without_separators(number[0]), text)


def _is_comparison(tree: ast.expr) -> bool:
    return any(isinstance(node, ast.Compare | ast.Not | ast.BitAnd | ast.BitOr) for node in ast.walk(tree))


def _percent(value: float) -> float:
    return float(Decimal(repr(value)) / 100)  # in floats, 1.1 / 100 is 0.011000000000000001
