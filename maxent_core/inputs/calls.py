"""A function's name and its values become a syntax tree."""

import ast
from functools import reduce

from maxent_core.errors import InputError
from maxent_core.inputs.doubts import Choose, Doubt
from maxent_core.inputs.vocabulary import VALUES

_OPERATORS = {"pow": ast.Pow(), "fraction": ast.Div(), "sum": ast.Add()}
_USUAL_BASES = {"2.0": "log2", "10.0": "log10", "e": "ln"}  # each has a function of its own


def call_tree(name: str, values: list[ast.expr], choose: Choose) -> ast.expr:
    _check_count(name, values)
    if name in _OPERATORS:
        return reduce(lambda left, right: ast.BinOp(left, _OPERATORS[name], right), values)
    if name in ("log", "logbase") and len(values) == 2:
        number, base = values
        is_plain = ast.unparse(base) in _USUAL_BASES and ast.unparse(number) not in _USUAL_BASES
        if name == "log" and not is_plain and choose(Doubt.BASE_FIRST):
            number, base = base, number
        return logarithm([number], base)
    if name == "log":
        name = "log10" if choose(Doubt.LOG_IS_LOG10) else "log2" if choose(Doubt.LOG_IS_LOG2) else name
    if name == "lg":
        name = "log10" if choose(Doubt.LG_IS_LOG10) else "log2"
    return _call(name, values)


def logarithm(values: list[ast.expr], base: ast.expr) -> ast.expr:
    _check_count("A logarithm with a base", values)
    if name := _USUAL_BASES.get(ast.unparse(base)):
        return _call(name, values)
    return ast.BinOp(_call("log", values), ast.Div(), _call("log", [base]))


def _call(name: str, values: list[ast.expr]) -> ast.expr:
    return ast.Call(ast.Name(name), values, [])


def _check_count(name: str, values: list[ast.expr]) -> None:
    fewest, most = VALUES.get(name, (1, 1))
    if len(values) < fewest:
        raise InputError(f"{name} needs two{'' if most == 2 else ' or more'} values, with a comma between.")
    if len(values) > most:
        count = "one value" if most == 1 else "at most two values"
        raise InputError(f"{name} takes {count}. Write decimals with a point: 0.5.")
