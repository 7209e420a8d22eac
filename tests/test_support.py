"""Tests and benchmarks share tests/support, and neither imports the other."""

import ast

import pytest

from tests.support.serving import ROOT


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize(
    ("folder", "other"), [("tests", "benchmarks"), ("benchmarks", "tests"), ("tests/support", "tests")]
)
def test_only_support_is_shared(folder, other):
    imports = [(path, name) for path in (ROOT / folder).rglob("*.py") for name in imported_by(path)]
    assert imports
    crossing = [(path, name) for path, name in imports if name.partition(".")[0] == other]
    assert not [(path, name) for path, name in crossing if not name.startswith("tests.support.")]
