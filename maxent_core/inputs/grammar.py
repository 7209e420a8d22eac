"""Read a formula into a syntax tree, with one method for each level of precedence.

Python's own parser never sees the text, so a tree holds only the nodes that are built here.
`and` and `or` are stored as `&` and `|`, because both of their sides are always evaluated.
"""

import ast
import math
import re
from collections.abc import Callable

from maxent_core import limits
from maxent_core.errors import InputError
from maxent_core.inputs.tokens import NUMBER, tokenise
from maxent_core.inputs.vocabulary import CONSTANTS, COUNTING, FUNCTIONS, TAKE_SEVERAL, NotationError

_END = ""
_BRACKETS = {"(": ")", "[": "]", "{": "}"}
_PRODUCTS = {"*": ast.Mult(), "/": ast.Div(), "mod": ast.Mod()}
_LOGARITHMS = {"2.0": "log2", "10.0": "log10", "e": "ln"}  # the bases with a function of their own
_COMPARISONS = {
    "<": ast.Lt(), "<=": ast.LtE(), ">": ast.Gt(), ">=": ast.GtE(), "=": ast.Eq(), "!=": ast.NotEq(),
}  # fmt: skip


def read_tree(text: str) -> ast.expr:
    if not text.strip():
        raise InputError("The formula is empty. Try x^2.")
    if len(text) > limits.FORMULA_CHARACTERS:
        raise InputError(f"A formula can have at most {limits.FORMULA_CHARACTERS} characters.")
    reader = _Reader(tokenise(text))
    tree = reader.either()
    reader.expect(_END)
    return tree


def uses_x(tree: ast.expr) -> bool:
    return any(isinstance(node, ast.Name) and node.id == "x" for node in ast.walk(tree))


class _Reader:
    def __init__(self, tokens: list[str]) -> None:
        self.tokens = [_END, *reversed(tokens)]
        self.closers: list[str] = []  # what each open bracket or bar is waiting for
        self.depth = 0

    @property
    def next(self) -> str:
        return self.tokens[-1]

    def take(self, token: str) -> bool:
        found = self.next == token
        if found:
            self.tokens.pop()
        return found

    def expect(self, closer: str) -> None:
        if self.take(closer):
            return
        if self.next == _END:
            raise InputError(f"The formula is missing a closing “{closer}”.")
        if self.next == ",":
            raise InputError("A comma belongs only inside min, max or C. Write decimals with a point: 0.5.")
        if self.next in _BRACKETS.values():
            raise InputError(f"“{self.next}” has no opening bracket to match it.")
        raise InputError(f"An operator, such as * or ^, is missing before “{self.next}”.")

    def chain(self, operators: dict[str, ast.operator], operand: Callable[[], ast.expr]) -> ast.expr:
        tree = operand()
        while self.next in operators:
            operator = operators[self.tokens.pop()]
            tree = ast.BinOp(tree, operator, operand())
        return tree

    def nested(self, part: Callable[[], ast.expr]) -> ast.expr:
        self.depth += 1
        if self.depth > limits.FORMULA_DEPTH:
            raise InputError(f"A formula can be nested at most {limits.FORMULA_DEPTH} levels deep.")
        tree = part()
        self.depth -= 1
        return tree

    def either(self) -> ast.expr:
        return self.chain({"or": ast.BitOr()}, self.both)

    def both(self) -> ast.expr:
        return self.chain({"and": ast.BitAnd()}, self.negation)

    def negation(self) -> ast.expr:
        return ast.UnaryOp(ast.Not(), self.nested(self.negation)) if self.take("not") else self.comparison()

    def comparison(self) -> ast.expr:
        left = self.sum()
        operators, others = [], []
        while self.next in _COMPARISONS:
            operators.append(_COMPARISONS[self.tokens.pop()])
            others.append(self.sum())
        return ast.Compare(left, operators, others) if operators else left

    def sum(self) -> ast.expr:
        return self.chain({"+": ast.Add(), "-": ast.Sub()}, self.product)

    def product(self) -> ast.expr:
        tree, last = self.signed(), "*"
        while self.next in _PRODUCTS or self.factor_follows():
            if self.next in _PRODUCTS:
                last = self.tokens.pop()
            elif last != "*":
                raise NotationError(
                    f"It is unclear how much belongs after “{last}”. "
                    "Add brackets: (1/2)pi or 1/(2pi), for example."
                )
            tree = ast.BinOp(tree, _PRODUCTS[last], self.signed())
        return tree

    def factor_follows(self) -> bool:
        """Is the next token a factor written with no multiplication sign, as in 2x or 3(x + 1)?"""
        if self.next == "|":
            return self.closers[-1:] != ["|"]
        return self.next in {"x", *CONSTANTS, *FUNCTIONS, *COUNTING, *_BRACKETS}

    def signed(self) -> ast.expr:
        if self.take("-"):
            return ast.UnaryOp(ast.USub(), self.nested(self.signed))
        return self.nested(self.signed) if self.take("+") else self.power()

    def power(self) -> ast.expr:
        base = self.atom()
        if self.take("!"):
            base = ast.Call(ast.Name("factorial"), [base], [])
            if self.tokens[-2:-1] == ["!"] and re.fullmatch(NUMBER, self.next):  # 2!3! is a product
                return ast.BinOp(base, ast.Mult(), self.nested(self.power))
        if self.next == "!":
            raise NotationError(
                "“!!” could mean a double factorial, such as 5·3·1, or (5!)!. Write one of those."
            )
        if not self.take("^"):
            return base
        bracketed = self.next in _BRACKETS
        tree = ast.BinOp(base, ast.Pow(), self.nested(self.signed))
        if not bracketed and not uses_x(tree) and self.factor_follows():
            raise NotationError(
                "It is unclear how much belongs in the power. Add brackets: e^(2x) or (e^2)x."
            )
        return tree

    def atom(self) -> ast.expr:
        token = self.tokens.pop()
        if token == "x" or token in CONSTANTS:
            return ast.Name(token)
        if token == "log" and self.take("_"):
            return self.logarithm()
        if token in FUNCTIONS or token in COUNTING:
            return self.call(token)
        if token in _BRACKETS:
            return self.enclosed(_BRACKETS[token])[0]
        if token == "|":
            return ast.Call(ast.Name("abs"), self.enclosed("|"), [])
        if not re.fullmatch(NUMBER, token):
            place = f"before “{token}”" if token else "at the end of the formula"
            raise InputError(f"A number or x is missing {place}.")
        if math.isinf(float(token)):
            raise InputError(f"{token} is too large to work with.")
        return ast.Constant(float(token))

    def enclosed(self, closer: str, commas: bool = False) -> list[ast.expr]:
        self.closers.append(closer)
        parts = [self.nested(self.either)]
        while commas and self.take(","):
            parts.append(self.nested(self.either))
        self.expect(self.closers.pop())
        return parts

    def logarithm(self) -> ast.expr:
        base = self.nested(self.atom)
        if name := _LOGARITHMS.get(ast.unparse(base)):
            return self.call(name)
        return ast.BinOp(self.call("log"), ast.Div(), ast.Call(ast.Name("log"), [base], []))

    def call(self, name: str) -> ast.expr:
        if self.next in _BRACKETS:
            arguments = self.enclosed(_BRACKETS[self.tokens.pop()], commas=True)
        else:  # "ln x" is clear; "sin 2x" is not
            arguments = [self.nested(self.power)] if self.next not in {_END, "^", "-"} else []
            if not arguments or self.factor_follows():
                raise InputError(f"Put brackets round what {name} applies to: {name}(x).")
        if name in TAKE_SEVERAL and len(arguments) < 2:
            raise InputError(f"{name} needs two or more values: {name}(x, 3).")
        if name == "binomial" and len(arguments) != 2:
            raise NotationError("C takes two values: C(4, 2).")
        if name not in {*TAKE_SEVERAL, "binomial"} and len(arguments) > 1:
            raise InputError(f"{name} takes one value. Write decimals with a point: 0.5.")
        return ast.Call(ast.Name(name), arguments, [])
