import os
import tempfile

import pytest

from tests.support.serving import start_server

# Tests run side by side, so each keeps to one thread. Servers that they start inherit this.
for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
    os.environ.setdefault(variable, "1")


# No test touches the class records of whoever runs it.
os.environ["MAXENT_LAB_DATABASE"] = os.path.join(tempfile.mkdtemp(), "classes.sqlite")


def pytest_addoption(parser):
    parser.addoption("--lesson", help="Run the checks that cover every demo on this lesson alone.")


@pytest.fixture(scope="session")
def course():
    """`maxent-lab`, running. A worker's tests all share it."""
    with start_server() as running:
        yield running
