"""Assembles the Python that a demo offers."""

import re
from collections.abc import Iterator
from hashlib import blake2b
from symtable import Symbol, SymbolTable, symtable
from threading import Lock

from cachetools import LRUCache, cached

import maxent_core
from maxent_core.kit.units import Unit

NUMBER = re.compile(r"-?\b\d[\d.]*")
SOURCES = {
    "scipy": ["special"],
    "scipy.optimize": ["brentq"],
    "scipy.special": ["entr", "expit", "gammaln", "logit", "logsumexp", "softmax"],
    "scipy.stats": ["norm"],
    "maxent_core": maxent_core.__all__,
}


def script(body: str) -> str:
    """`body`, after the imports that it needs from NumPy and SOURCES. It opens with any others itself."""
    return _imports_for(body) + ("" if body.startswith("from ") else "\n") + body.rstrip() + "\n"


def _without_numbers(body: str) -> bytes:
    """Scripts that differ only in their numbers need the same imports. As a hash, it keeps nobody's text."""
    return blake2b(NUMBER.sub("", body).encode(errors="replace")).digest()


@cached(LRUCache(1024), _without_numbers, Lock())
def _imports_for(body: str) -> str:
    symbols = list(_symbols(symtable(body, "<snippet>", "exec")))
    used = {symbol.get_name() for symbol in symbols}
    used -= {symbol.get_name() for symbol in symbols if symbol.is_assigned() or symbol.is_imported()}
    imports = "import numpy as np\n" if "np" in used else ""
    for module, names in SOURCES.items():
        if needed := sorted(used.intersection(names)):
            imports += f"from {module} import {', '.join(needed)}\n"
    return imports


def _symbols(scope: SymbolTable) -> Iterator[Symbol]:
    yield from scope.get_symbols()
    for inner in scope.get_children():
        yield from _symbols(inner)


def print_amount(label: str, code: str, unit: Unit, places: int = 4) -> str:
    """A line that prints an amount of information. In `code`, {base} stands for the unit's base."""
    return f'print(f"{label}: {{{code.format(base=unit.code)}:z.{places}f}} {unit}")'
