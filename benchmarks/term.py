"""Times each page of a full class's console, and a vote during each of its exports.

python -m benchmarks.term [STUDENTS]
"""

import json
import re
import sys
import time
from functools import partial
from statistics import median

from benchmarks.full_class import HOMEWORK_IDS, IDS, OWN_IDS, Teacher, full_class
from maxent_core.web.classroom import ACTIONS

VISITS = 3  # to each page
ADDRESS = {"set": HOMEWORK_IDS[-1], "homework": HOMEWORK_IDS[-1], "student": IDS[0], "id": OWN_IDS[-1]}
EXPORTS = {
    "The class": ("export", {}),
    "The gradebook": ("gradebook-csv", {}),
    "The questions": ("questions-export", {"questions": OWN_IDS, "format": "moodle-xml", "variants": 10}),
    "The sheet of links": ("links-sheet", {"token": "t" * 32, "site": "http://127.0.0.1/"}),
}


def load_part(teacher: Teacher, action: str) -> None:
    """With the parts inside it, even those that a browser leaves until their fold is opened."""
    html = json.loads(teacher.call(action, **ADDRESS))["html"]
    for inner in re.findall(r'data-shows="([\w-]+)"', html):
        load_part(teacher, inner)
    if 'data-fill="lectures"' in html:
        teacher.call("lecture-list")


def visit(teacher: Teacher, page: str) -> float:
    """The page's requests, one after another. Its scripts and styles are taken to be cached."""
    began = time.monotonic()
    if teacher.server.get(f"/teach/{page}").status != 200:
        raise RuntimeError(f"There is no page {page}.")
    teacher.call("about")
    load_part(teacher, f"console-{page}")
    return time.monotonic() - began


def main() -> None:
    with full_class(*map(int, sys.argv[1:2])) as teacher:
        print("| Page | Median | Longest |\n|---|---|---|")
        for page in sorted(name.removeprefix("console-") for name in ACTIONS if name.startswith("console-")):
            times = [visit(teacher, page) for _ in range(VISITS)]
            print(f"| {page} | {median(times):.2f} s | {max(times):.2f} s |", flush=True)
        print("\n| Export | Size | It takes | A vote's median | 95% | Longest |\n" + "|---" * 6 + "|")
        print(f"| None | | {teacher.votes_during(partial(time.sleep, 2))[0]} |")
        for name, (action, fields) in EXPORTS.items():
            cells, (file,) = teacher.votes_during(partial(teacher.call, action, **fields))
            print(f"| {name} | {len(file) / 2**20:.1f} MB | {cells} |", flush=True)


if __name__ == "__main__":
    main()
