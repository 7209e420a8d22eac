"""A quick run of benchmarks/fuzz.py: any link gives a view or a message."""

import pytest

from tests.support.odd_links import DEMOS, check, links


@pytest.mark.parametrize("kind", DEMOS, ids=lambda kind: kind.name)
def test_extreme_and_malformed_parameters(kind):
    for query in links(kind, 15):
        check(kind, query, frames=False)
