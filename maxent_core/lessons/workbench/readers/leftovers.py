"""The account that a reading keeps of the words and numbers that it makes no use of."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from maxent_core.kit.wording import clipped
from maxent_core.lessons.workbench.readers import wording
from maxent_core.lessons.workbench.readers.cells import Cell, Rows

LONG_NAME = 4  # words


@dataclass
class Leftovers:
    headings: dict[Cell, None] = field(default_factory=dict)  # in the order met
    titles: list[Cell] = field(default_factory=list)
    sentences: list[Cell] = field(default_factory=list)
    misfits: dict[Cell, str] = field(default_factory=dict)  # labels that may mislead, each with its question
    spare: list[Cell] = field(default_factory=list)  # unread, and known to change nothing

    def check_names(self, names: Sequence[Cell]) -> None:
        """A line of words may pass for names, if it is cut at its spaces or ends in a number."""
        filled = [name for name in names if name and not name.is_number and not name.text.endswith("?")]
        if len({name.row for name in names}) == 1 < len(names):  # across the grid
            text = "\t".join(name.text for name in names if not name.text.endswith("?"))
            if wording.PROSE.search(text) or wording.in_heading(text.replace("\t", " ")):
                self.titles += names
            elif not all(names):
                self.titles += filled
            return
        odd = [name for name in filled if wording.SETTING.search(name.text) or wording.in_heading(name.text)]
        long = [name for name in filled if len(name.text.split()) >= LONG_NAME]
        if len(long) == 1 and sum(" " in name.text for name in filled) == 1 < len(names) - 1:
            odd = odd or long
        if len(odd) == 1 and odd[0] in (names[0], names[-1]):
            said = f"“{clipped(odd[0].text)}” is unlike the other names. Is it about something else?"
            self.misfits[odd[0]] = said

    def unexplained(
        self, rows: Rows, unread: Sequence[Cell], sizes: Collection[int]
    ) -> dict[str, list[Cell]]:
        """What could change the problem, each with the cells that hold it."""
        filled = [cell for row in rows for cell in row if cell]
        headings = [cell for cell in self.headings if cell not in self.titles]
        titles = self.titles + [cell for cell in headings if _stands_alone(cell, filled)]
        sentences = self.sentences + [cell for cell in unread if cell not in self.spare]
        if len(filled) == 1:  # one word before a list is its name, and more are a sentence
            sentences += [cell for cell in titles if " " in cell.text]
        found = [
            *((wording.in_sentence(text, sizes), cells) for text, cells in _lines(sentences)),
            *((wording.in_title(text, sizes), cells) for text, cells in _lines(titles)),
            *((wording.in_heading(text), cells) for text, cells in _lines(set(headings) - set(titles))),
        ]
        firsts = {
            cells[0].name: (" ".join(words).replace("_", " "), cells) for words, cells in found[::-1] if words
        }
        return dict(reversed(firsts.values()))


def _stands_alone(cell: Cell, filled: Sequence[Cell]) -> bool:
    """With nothing else in its row, or in its column, it is a title."""
    return (
        sum(each.row == cell.row for each in filled) < 2 or sum(e.column == cell.column for e in filled) < 2
    )


def _lines(cells: Iterable[Cell]) -> Iterator[tuple[str, list[Cell]]]:
    """Those of one row are read together, since a paste may be cut at its spaces."""
    lines = defaultdict(list)
    for cell in sorted(dict.fromkeys(filter(None, cells)), key=lambda cell: (cell.row, cell.column)):
        lines[cell.row].append(cell)
    return ((" ".join(cell.text for cell in line), line) for line in lines.values())
