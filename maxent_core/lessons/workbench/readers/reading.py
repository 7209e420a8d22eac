"""The rule for what people type: list the readings, drop those that the input contradicts, and then show
the one that is left, or offer those that are.

A reading gathers doubts: one for what is odd, and two for what is all but impossible. Only the readings
with the fewest are left. A mistyped cell is one doubt, so a slip never hands the grid to a far-fetched
reading: at worst the two tie, and the learner is asked.

A reading must also account for all that was typed. What it has no use for is harmless by the rules in
`wording`, or else it is marked, and there is no answer until the learner says to leave it out.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any
from zlib import crc32

from maxent_core.errors import InputError
from maxent_core.kit.numerals import listed, short
from maxent_core.kit.wording import clipped
from maxent_core.lessons.workbench.readers import clues
from maxent_core.lessons.workbench.readers.cells import CODE, Cell, CellError, NumberError, Rows, numbers
from maxent_core.lessons.workbench.readers.leftovers import Leftovers
from maxent_core.maths.arrays import Floats

ODD, FAR_FETCHED = 1, 2
MOST_OFFERS = 8


class Role(StrEnum):
    HEADING = "heading"
    OUTCOME = "outcome"
    PROBABILITY = "probability"
    COUNT = "count"
    VALUE = "value"
    TARGET = "target"
    MARGIN = "margin"
    UNREAD = "unread"


@dataclass
class Reading:
    """One way to take a grid. `read` fills in the rest."""

    key: str  # names it in a link
    read: Callable[["Reading"], None]
    doubts: int = 0
    roles: dict[tuple[int, int], Role] = field(default_factory=dict)
    problem: Any = None  # what its kind solves
    gist: object = None  # readings with the same gist have the same answer
    said: list[str] = field(default_factory=list)  # the problem restated, and all that was done to it
    fault: InputError | None = None  # with a problem too, the learner may go on in spite of it
    left: Leftovers = field(default_factory=Leftovers)

    @property
    def offer(self) -> str:
        """What its button says."""
        return " ".join(self.said) if self.fault else self.said[0]

    def doubt(self, reason: object, weight: int = ODD) -> None:
        self.doubts += weight if reason else 0

    def tint(self, cells: Sequence[Cell], role: Role) -> None:
        """A heading's words count as left over, unless they are then `understood`."""
        self.roles |= {(cell.row, cell.column): role for cell in cells if cell}
        if role is Role.HEADING:
            self.left.headings |= dict.fromkeys(filter(None, cells))
        elif cells and cells[0].aside:
            self.left.sentences.append(replace(cells[0], text=cells[0].aside))

    def understood(self, cells: Sequence[Cell]) -> None:
        """Headings whose every word has been read, such as “mean” or a formula."""
        self.tint(cells, Role.HEADING)
        for cell in cells:
            self.left.headings.pop(cell, None)

    def title(self, cells: Sequence[Cell]) -> None:
        """Words that head no numbers."""
        self.tint(cells, Role.HEADING)
        self.left.titles += cells

    def query(self, fault: CellError) -> None:
        """This is more likely a slip than meant, so no answer is shown until the learner says so."""
        if not self.fault:
            self.fault, self.doubts, self.key = fault, self.doubts + ODD, f"{self.key}-anyway"

    def state(self, problem: object, gist: object, said: str) -> None:
        self.problem, self.gist, self.said = problem, gist, [said, *self.said]

    def shares(self, cells: Sequence[Cell], what: str, weights: bool = False) -> Floats:
        """Probabilities, from probabilities, percentages or counts. With `weights`, from any numbers."""
        self.tint(cells, Role.PROBABILITY if max(clues.values(cells), default=0) <= 1 else Role.COUNT)
        self.doubt(any(not cell.is_number and clues.says(cell, CODE) for cell in cells))
        found = numbers(cells, least=0)
        total = float(found.sum())
        if not total:
            said = f"{what} holds only zeros. At least one outcome must be possible."
            raise CellError(cells, said, whole=True)
        if abs(total - 1) > 1e-9:
            self.said.append(f"{what} adds up to {short(total, 10)}, so each value is divided by that.")
        if clues.adds_up(cells, 1) or ((found % 1).any() and clues.adds_up(cells, 100)):
            self.tint(cells, Role.PROBABILITY)
            return found / total
        self.tint(cells, Role.COUNT)
        if not weights and (((found > 0) & (found < 1)).any() or any("%" in cell.text for cell in cells)):
            rule = "Probabilities must add up to 1, and counts are whole numbers."
            self.query(CellError(cells, f"{what} adds up to {short(total)}. {rule}", whole=True))
        return found / total

    def attempt(self) -> None:
        try:
            self.read(self)
        except InputError as fault:
            cells = fault.cells if isinstance(fault, CellError) else []
            self.doubt(True)
            self.doubt(not cells or sum(map(clues.is_word, cells)) > 1)
            self.problem, self.fault = None, fault.with_traceback(None)


@dataclass(frozen=True)
class Verdict:
    """What to show of a grid: an answer to `reading`; or, with none, a fault, a question or both."""

    reading: Reading | None = None
    fault: InputError | None = None
    offers: Sequence[Reading] = ()  # with a reading, the other ways to take the grid
    roles: dict[tuple[int, int], Role] = field(default_factory=dict)
    doubts: int = 0  # of the best reading


def settle(rows: Rows, readings: Iterable[Reading], chosen: str = "") -> Verdict:
    """`chosen` is the key of a reading that the learner has picked."""
    tried = _likely(readings)
    if not tried:
        raise InputError("There are no values yet. Put names down the first column, and numbers beside them.")
    for reading in tried:
        _own_up(reading, rows)
    usable = [reading for reading in tried if reading.problem]
    left = _distinct([reading for reading in tried if reading.doubts == tried[0].doubts])
    sure = left[0] if len(left) == 1 and not left[0].fault else None
    if picked := next((reading for reading in usable if reading.key == chosen), sure):
        others = _distinct([picked, *(other for other in usable if not other.fault)])
        return Verdict(
            picked, offers=others[1 : MOST_OFFERS // 2], roles=picked.roles, doubts=tried[0].doubts
        )
    offers = [reading for reading in left if reading.problem]
    is_choice = any(not reading.fault for reading in offers)  # a misfit is then only one of the ways
    faults = [
        each.fault for each in left if each.fault and not (is_choice and each.problem and each.left.misfits)
    ]
    shown = offers or left[:1]
    agreed = {at: role for at, role in shown[0].roles.items() if all(r.roles.get(at) == role for r in shown)}
    fault = _with_its_cause(faults[0], rows) if faults else None
    return Verdict(None, fault, offers[:MOST_OFFERS], agreed, tried[0].doubts)


def _with_its_cause(fault: InputError, rows: Rows) -> InputError:
    """Where words stand in place of numbers, it is more likely the layout that is at fault than the cell."""
    if not isinstance(fault, NumberError) or not fault.cells:
        return fault
    for word, *others in (rows[0], rows[-1]) if len(rows) > 2 else ():
        cells = [cell for cell in fault.cells if cell.row == word.row]
        if cells and others and clues.is_word(word) and not any(others):
            said = "has no numbers beside it. Add them or, if it is a title or a note, empty it."
            return CellError(cells, f"“{clipped(word.text, 40)}” {said}", whole=True)
    first = fault.cells[0]
    if clues.is_word(first) and not clues.says(first, CODE) and len(rows) > 1 < len(rows[0]):
        advice = "Compare the grid with an example, and empty any title, note or column of row numbers."
        said = f"“{clipped(first.text)}” is not a number. If it is a name, the layout was not recognised."
        return CellError(fault.cells, f"{said} {advice}")
    return fault


def _likely(readings: Iterable[Reading]) -> list[Reading]:
    """Those within one doubt of the best, best first. Reading only adds doubts, so the rest are not read."""
    tried: list[Reading] = []
    for reading in sorted(readings, key=lambda each: each.doubts):
        if tried and reading.doubts > min(each.doubts for each in tried) + ODD:
            break
        reading.attempt()
        tried.append(reading)
    tried.sort(key=lambda each: each.doubts)
    return [reading for reading in tried if reading.doubts <= tried[0].doubts + ODD]


def _distinct(readings: Sequence[Reading]) -> list[Reading]:
    firsts: dict[object, Reading] = {}
    for reading in readings:
        firsts.setdefault(reading.gist if reading.problem else reading.key, reading)
    return list(firsts.values())


def _own_up(reading: Reading, rows: Rows) -> None:
    """Whatever it has given no role is tinted as unread, and named. Whatever could matter is asked about."""
    if not reading.problem:
        return
    unread = [cell for row in rows for cell in row if cell and (cell.row, cell.column) not in reading.roles]
    reading.tint(unread, Role.UNREAD)
    if unread:
        reading.said.append(f"Not used: {some([cell.name for cell in unread])}.")
    found = reading.left.unexplained(rows, unread, _sizes(reading.problem))
    if found:
        words = some([f"“{clipped(each, 40)}”" for each in found], clip=42)
        reading.said.append(f"Leave out {words}.")
        said = f"{words} {'were' if len(found) > 1 else 'was'} not understood, and could change the answer."
        _ask(reading, [cell for cells in found.values() for cell in cells], said)
    for cell, said in reading.left.misfits.items():
        reading.said.append(f"Take “{clipped(cell.text)}” as it stands.")
        _ask(reading, [cell], said)


def _ask(reading: Reading, cells: list[Cell], said: str) -> None:
    """It is no doubt, or the grid would go to a reading that hides the words better.

    The key depends on the words, so that leave to drop these is not leave to drop the next.
    """
    reading.fault = reading.fault or CellError(cells, said)
    reading.key += f"-{crc32(ascii([cell.text for cell in cells]).encode()):x}"


def _sizes(problem: object) -> list[int]:
    """What a title may truly say of it: how many outcomes or variables it has, and how many cases."""
    cases = getattr(problem, "cases", [])
    named = getattr(problem, "names", None) or getattr(problem, "variables", [])
    return [len(named), *(cases if isinstance(cases, list) else [cases])]


def some(
    names: Sequence[str], most: int = 4, clip: int = 20, join: Callable[[list[str]], str] = listed
) -> str:
    """a, b and c; or a, b, c, …, z."""
    names = [clipped(name, clip) for name in names]
    return join(names) if len(names) <= most else ", ".join([*names[: most - 1], "…", names[-1]])


def gist(*arrays: Floats) -> str:
    return str([array.round(12).tolist() for array in arrays])
