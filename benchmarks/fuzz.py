"""Opens every demo at seeded links full of extreme values, and reports any fault and the dearest link.

python -m benchmarks.fuzz --links 300 [--seed 1] [demo names]
"""

import argparse
import time
import warnings
from urllib.parse import urlencode

from maxent_core.kit import Demo
from tests.support.odd_links import DEMOS, check, links


def survey(kind: type[Demo], count: int, seed: int) -> bool:
    """Prints the first link to show each fault, and says whether there were none."""
    faults: dict[str, str] = {}
    dearest = (0.0, "")
    for query in links(kind, count, seed):
        start = time.process_time()
        try:
            check(kind, query)
        except Exception as error:
            faults.setdefault(repr(error).splitlines()[0][:150], urlencode(query, safe=",:;^()*/"))
        dearest = max(dearest, (time.process_time() - start, urlencode(query, safe=",:;^()*/")))
    print(f"{kind.name}: {len(faults)} faults; {dearest[0]:.2f} s for ?{dearest[1][:300]}", flush=True)
    for fault, link in faults.items():
        print(f"    {fault}\n        ?{link[:600]}")
    return not faults


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--links", type=int, default=100, help="for each demo")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    warnings.simplefilter("error", RuntimeWarning)
    kinds = [kind for kind in DEMOS if not asked.names or kind.name in asked.names]
    clean = [survey(kind, asked.links, asked.seed) for kind in kinds]
    raise SystemExit(not all(clean))
