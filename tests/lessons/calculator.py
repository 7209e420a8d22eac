"""Finds the sums that are written in a text, and works them as a pocket calculator would."""

import math
import re

NUMBER = r"(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?(?:e[−+]\d+)?"
TOKEN = rf"{NUMBER}[%!]?|exp|ln|log₂|log₁₀|√|π|e(?![a-z])|[()+−×÷/^]"
RUN = rf"(?:(?:{TOKEN}) ?)+"
CHAIN = re.compile(rf"(?<![\w.|\]₀-₉])(?<!_\d ){RUN}(?:[=≈] {RUN})+")
FUNCTIONS = {"exp": math.exp, "ln": math.log, "log₂": math.log2, "log₁₀": math.log10, "√": math.sqrt}
LATEX = [
    (r"\\text\{[^{}]*\}", " _ "),
    (r"\^\{([^{}]*)\}", r"^(\1)"),
    (r"\\t?frac(?:\{([^{}]+)\}|(\d))(?:\{([^{}]+)\}|(\d))", r"((\1\2)/(\3\4))"),
    (r"\\,", " "),
    (r"\\log_2", "log₂"),
    (r"\\log_\{10\}", "log₁₀"),
    (r"\\ln", "ln"),
    (r"\\times", "×"),
    (r"\\approx", "≈"),
    (r"\\(solution|prior|guess|data|constraint|left|right)|[{}]", ""),
    ("-", "−"),
    (r" +", " "),
]


def value(tokens):
    """Of an expression, read with the usual precedence. Raises SyntaxError if it is not one."""
    rest = [*tokens, ""]

    def atom():
        token = rest.pop(0)
        if token == "(":
            inside = total()
            if rest.pop(0) != ")":
                raise SyntaxError
            return inside
        if token in FUNCTIONS:
            return FUNCTIONS[token](atom())
        if token == "−":
            return -power()
        if token in ("π", "e"):
            return {"π": math.pi, "e": math.e}[token]
        if not token[:1].isdigit():
            raise SyntaxError
        number = float(token.rstrip("%!").replace(",", "").replace("−", "-"))
        return {"%": number / 100}.get(token[-1], math.factorial(int(number)) if "!" in token else number)

    def power():
        base = atom()
        return base ** (rest.pop(0) and power()) if rest[0] == "^" else base

    def product():
        result = power()
        while rest[0] in ("×", "÷", "/", "π", "e", "(", *FUNCTIONS):
            sign = rest.pop(0) if rest[0] in "×÷/" else "×"
            result = result * power() if sign == "×" else result / power()
        return result

    def total():
        result = product()
        while rest[0] in ("+", "−"):
            result += product() if rest.pop(0) == "+" else -product()
        return result

    result = total()
    if rest != [""]:
        raise SyntaxError
    return result


def last_place(number):
    """What the last digit of a written number is worth."""
    digits, _, exponent = number.rstrip("%").replace("−", "-").partition("e")
    return 10.0 ** (int(exponent or 0) - len(digits.partition(".")[2]) - 2 * number.endswith("%"))


def sums(text):
    """(the sum as written, whether its result is what a calculator gives, rounded) for each one in `text`."""
    for pattern, plain in LATEX if re.search(r"[\\$]", text) else []:
        text = re.sub(pattern, plain, text)
    for chain in CHAIN.finditer(text) if "=" in text or "≈" in text else []:
        *sides, result = (re.findall(TOKEN, side) for side in re.split("[=≈]", chain[0]))
        number = "".join(result).removeprefix("−")
        if not re.fullmatch(f"{NUMBER}%?", number):
            continue
        before = text[: chain.start()].rstrip()
        if before.endswith((")", "]", "·")) or (chain[0][:2] == "− " and not before.endswith(("=", "$"))):
            sides = sides[1:]  # the first is the end of a formula in symbols
        for side in (side for side in sides if len(side) > 1):
            try:
                miss = abs(value(side) - value(result))
            except (SyntaxError, IndexError):
                continue
            yield chain[0].strip(), miss <= last_place(number) / 2 * (1 + 1e-6)
