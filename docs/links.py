"""Writes links.md from the demos' own declarations: `python docs/links.py`."""

from collections import defaultdict
from pathlib import Path

from maxent_core.kit.demo.link import link_names, parameters
from maxent_core.quiz.links import linked_from
from maxent_core.syllabus.display import Display
from maxent_core.syllabus.outline import OUTLINE

OPENING = """# Links

The address holds a page's state: `/explorer?mean=4.5`. Addresses keep working in later releases. A
parameter that cannot be used falls back to its default, with a notice. An upload, or a value of over 2,000
characters, stays in the tab instead.

Every page takes `unit`: `bits`, `nats` or `dits`. `/entropy#step-3` is a step of the opening story,
`/sentiment#names-2` one of a shorter story, and `/entropy#explore` what follows the story.

Below, each interactive has its parameters at their defaults, and in brackets what they take. Those with no
brackets take `on` or `off`. Lists have commas between items, unless stated. `%09` is a tab, and `%0A` ends
a line. `python docs/links.py` writes this file.
"""


def manual() -> str:
    lines = [OPENING]
    sections = {"Every lesson, and `/workbench`": (Display,)}
    sections |= {f"`/{page.address}`": linked_from(page) for page in OUTLINE}
    for title, kinds in sections.items():
        if items := [f"- **{kind.name}**: {said}" for kind in kinds if (said := _parameters(kind))]:
            lines += [f"## {title}\n", *items, ""]
    return "\n".join(lines)


def _parameters(kind: type) -> str:
    """Those that take the same values are listed together."""
    taking = defaultdict(list)
    for name, link in parameters(kind).items():
        if name != "unit" and not link.private:
            default = link.write(link.default).replace("\t", "%09").replace("\n", "%0A")
            taking[link.accepts].append(f"`{link_names(kind)[name]}={default}`")
    return "; ".join(", ".join(names) + _takes(accepts) for accepts, names in taking.items())


def _takes(accepts: str) -> str:
    brief = accepts.removeprefix("a number from ").replace("a whole number from ", "whole, ")
    return "" if accepts == "on, off" else f" ({brief.removesuffix(', with commas between')})"


if __name__ == "__main__":
    Path(__file__).with_suffix(".md").write_text(manual(), encoding="utf-8")
