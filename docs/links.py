"""Writes links.md from the demos' own declarations: `python docs/links.py`."""

from pathlib import Path

from maxent_core.kit.demo.link import link_names, parameters
from maxent_core.quiz.links import linked_from
from maxent_core.syllabus.display import Display
from maxent_core.syllabus.outline import OUTLINE

OPENING = """# Links

The address bar holds a page's state, so a copied address reproduces it: `/explorer?mean=4.5`. A parameter
at its default is left out. One that cannot be used falls back to its default, with a notice. Addresses and
parameters are public interface, and keep working in later releases. An upload, and any value of over 2,000
characters, stays in the tab and out of the address. In a link, `%09` is a tab and `%0A` ends a line.

Every page takes `unit`: `bits` (the default), `nats` or `dits`. `python docs/links.py` writes this file.
"""


def manual() -> str:
    lines = [OPENING]
    sections = {"Every lesson, and `/workbench`": (Display,)}
    sections |= {f"`/{page.address}`": linked_from(page) for page in OUTLINE}
    for title, kinds in sections.items():
        rows = [
            (kind.name, f"`{link_names(kind)[name]}`", link.accepts, _code(link.write(link.default)))
            for kind in kinds
            for name, link in parameters(kind).items()
            if name != "unit" and not link.private
        ]
        if rows:
            lines += [
                f"## {title}\n",
                "| Interactive | Parameter | Takes | Default |",
                "|---|---|---|---|",
            ]
            lines += ["| " + " | ".join(cell.replace("|", r"\|") for cell in row) + " |" for row in rows]
            lines.append("")
    return "\n".join(lines)


def _code(text: str) -> str:
    shown = text.replace("\t", "%09").replace("\n", "%0A")
    return f"`{shown}`" if text else "empty"


if __name__ == "__main__":
    Path(__file__).with_suffix(".md").write_text(manual(), encoding="utf-8")
