"""Assembles the Python that a demo offers."""

import ast
from threading import Lock

import maxent_core
from maxent_core.kit.units import Unit

SOURCES = {
    "scipy": ["special"],
    "scipy.optimize": ["brentq"],
    "scipy.special": ["entr", "expit", "gammaln", "logit", "logsumexp", "softmax"],
    "scipy.stats": ["norm"],
    "maxent_core": maxent_core.__all__,
}
_parsing = Lock()  # before Python 3.11.8, two threads in `ast.parse` can raise a SystemError


def script(body: str) -> str:
    """`body`, after the imports that it needs from NumPy and SOURCES. It opens with any others itself."""
    with _parsing:
        tree = ast.parse(body)
    nodes = list(ast.walk(tree))
    used = {node.id for node in nodes if isinstance(node, ast.Name)}
    used -= {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    used -= {node.name for node in nodes if isinstance(node, ast.alias)}
    imports = "import numpy as np\n" if "np" in used else ""
    for module, names in SOURCES.items():
        if needed := sorted(used.intersection(names)):
            imports += f"from {module} import {', '.join(needed)}\n"
    return imports + ("" if body.startswith("from ") else "\n") + body.rstrip() + "\n"


def print_amount(label: str, code: str, unit: Unit, places: int = 4) -> str:
    """A line that prints an amount of information. In `code`, {base} stands for the unit's base."""
    return f'print(f"{label}: {{{code.format(base=unit.code)}:z.{places}f}} {unit}")'
