"""The forty small scripts that every lesson uses, joined into one file. As separate requests they would be
a third of what a learner's arrival costs the server.

Each keeps a scope of its own, and its exports become the file's. So no two may export one name, and none may
rename an import. An import map sends every import of one of them to the joined file.
"""

import posixpath
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

STATIC = Path(__file__).parent / "static"
USERS = "page", "demo", "story", "link-notice", "practice", "code"  # these stay apart

_IMPORT = re.compile(r'^import [^;]*"([./\w-]+\.js)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?(?:function|const|class) (\w+))", re.MULTILINE)


@cache
def path_of(script: str) -> str:
    """Where the script of this name lies: quiz/check.js."""
    return next(STATIC.glob(f"*/{script}.js")).relative_to(STATIC).as_posix()


def _source(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


def _imported(name: str, seen: set[str]) -> Iterator[str]:
    """In the order that a browser would run them: each after those that it imports."""
    for written in _IMPORT.findall(_source(name)):
        other = posixpath.normpath(posixpath.join(posixpath.dirname(name), written))
        if other not in seen:
            seen.add(other)
            yield from _imported(other, seen)
            yield other


@cache
def names() -> list[str]:
    seen: set[str] = set()
    return [name for user in USERS for name in _imported(path_of(user), seen)]


def joined() -> str:
    return "".join(map(_in_own_scope, names()))


def _in_own_scope(name: str) -> str:
    source = _IMPORT.sub("", _source(name))
    exports = ", ".join(exported for _, exported in _EXPORT.findall(source))
    body = _EXPORT.sub(r"\1", source)
    return f"// {name}\nexport const {{ {exports} }} = (() => {{\n{body}return {{ {exports} }};\n}})();\n"
