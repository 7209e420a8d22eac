import gc
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from maxent_core.course.snippet import print_amount, script
from maxent_core.kit.units import Unit
from tests.lessons.demos import run


@pytest.mark.parametrize(
    ("body", "imports"),
    [
        ("solve(np.e, entropy)", "import numpy as np\nfrom maxent_core import entropy, solve\n\n"),
        ("entropy = softmax('gini(np)')\nentropy", "from scipy.special import softmax\n\n"),
        ("from elsewhere import solve\n\nsolve(np.e)", "import numpy as np\n"),
    ],
)
def test_a_script_imports_just_what_it_lacks(body, imports):
    assert script(body) == f"{imports}{body}\n"


def test_an_amount_is_printed_in_its_unit():
    assert (
        run(script(print_amount("coin", "entropy([0.5, 0.5], {base})", Unit.NATS))) == "coin: 0.6931 nats\n"
    )


def test_scripts_are_assembled_side_by_side_though_a_collection_interrupts_them():
    body = "x = [1, np.pi]\n" * 300

    def at_depth(depth):
        return at_depth(depth - 1) if depth else script(body)

    def pause(*_):  # hands the interpreter to another thread, as a finaliser may
        time.sleep(0.001)

    threshold = gc.get_threshold()
    gc.set_threshold(500, 10**6)
    gc.callbacks.append(pause)
    try:
        with ThreadPoolExecutor(4) as pool:
            assert set(pool.map(at_depth, range(8))) == {f"import numpy as np\n\n{body}"}
    finally:
        gc.callbacks.remove(pause)
        gc.set_threshold(*threshold)
