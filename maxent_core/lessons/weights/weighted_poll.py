"""Explore: the story's poll, weighted to any targets."""

import math
from functools import lru_cache

from maxent_core.course.snippet import script
from maxent_core.errors import InputError
from maxent_core.kit import Chart, Demo, Readout, Task, View, parts, slider, switch
from maxent_core.kit.numerals import fixed, percent, short
from maxent_core.kit.pictures.palette import CONSTRAINT, DATA, PRIOR, SOLUTION
from maxent_core.lazy import cached_property
from maxent_core.lessons.weights import poll
from maxent_core.lessons.weights.crowd import described
from maxent_core.lessons.weights.poll import AGES, ASKED, EQUAL, PLACES, SIZE, YES
from maxent_core.maths.arrays import Floats

NONE = "No weights meet these targets under this cap."
CELLS = [(age.lower(), place.lower()) for age in AGES for place in PLACES]
CAPS = [*(tenths / 10 for tenths in range(10, 60)), *range(6, 26)]  # the last is enough for any targets


def margins(weights: Floats) -> list[float]:
    """The percentages that are young, and in villages."""
    shares = 100 * poll.shares(weights)
    return [float(shares[0].sum()), float(shares[:, 1].sum())]


POLLED = margins(EQUAL)
POLLED_YOUNG, POLLED_VILLAGE = map(round, POLLED)
maxent = lru_cache(8192)(poll.maxent)  # the sliders' stops cross at the same few thousand targets


class WeightedPoll(Demo):
    name = "weighted-poll"
    title = "Weight the poll"

    young: int = slider(50, "Young, in per cent of the county", 10, 80, 1)
    village: int = slider(
        50, "Villagers, in per cent", 10, 80, 1, move=lambda share: {"village": share, "place": True}
    )
    place: bool = switch(True, "Weight by place too")
    cap: float = slider(
        4.0,
        "The cap on a weight",
        1,
        CAPS[-1],
        0.1,
        uneven=CAPS,
        move=lambda cap: {"cap": cap, "capped": True},
    )
    capped: bool = switch(False, "Use the cap")

    @cached_property
    def weights(self) -> Floats:
        targets = self.young / 100, self.village / 100 if self.place else None
        free = maxent(*targets)
        if not self.capped or free.max() < self.cap:  # a cap that no weight reaches changes nothing
            return free
        poll.check_cap(self.cap, *targets)
        return maxent(*targets, self.cap)

    def view(self) -> View:
        try:
            charts = [self._weights(self.weights), self._balance(self.weights)]
        except InputError as error:  # the charts keep their place, so that a drag can go on
            return View([self._weights(None), self._balance(None)], problem=str(error))
        readouts = [
            Readout("Weighted yes", percent(poll.result(self.weights)), SOLUTION),
            Readout("Unweighted yes", percent(poll.result(EQUAL)), DATA),
            Readout("Effective size", fixed(poll.effective_size(self.weights))),
            Readout("Largest weight", fixed(self.weights.max())),
            Readout("Entropy", self.unit.show(poll.evenness(self.weights))),
        ]
        return View(charts, readouts, self._sentence())

    def _weights(self, weights: Floats | None) -> Chart:
        ends, heights = [-0.6, 3.6], [0.0] * 4 if weights is None else weights.ravel()
        traces = [
            parts.bars(range(4), heights, "Weight", SOLUTION),
            parts.curve(ends, [1, 1], "Unweighted", PRIOR),
        ]
        if self.capped:
            traces.append(parts.curve(ends, [self.cap] * 2, "Cap", CONSTRAINT))
        x = parts.labelled_axis("", CELLS, ticktext=[f"{age}<br>{place}" for age, place in CELLS])
        figure = parts.figure(traces, x, parts.axis("Weight of each", 0, SIZE, fit=True))
        return Chart(figure, NONE if weights is None else described(weights), share=1.3)

    def _balance(self, weights: Floats | None) -> Chart:
        before, after = POLLED, [0.0, 0.0] if weights is None else margins(weights)
        targets = [self.young, self.village][: 1 + self.place]
        traces = [
            parts.bars([-0.2, 0.8], before, "Before", DATA, width=0.36),
            parts.bars([0.2, 1.2], after, "After", SOLUTION, width=0.36),
            parts.dots([0.2, 1.2][: len(targets)], targets, "Target", CONSTRAINT, 14),
        ]
        x, y = parts.labelled_axis("", ["young", "villagers"]), parts.axis("Per cent", 0, 100, fit=True)
        moved = [f"from {short(a, 3)}% to {short(b, 3)}%" for a, b in zip(before, after, strict=True)]
        said = NONE if weights is None else f"The young go {moved[0]}, and the villagers {moved[1]}."
        return Chart(parts.figure(traces, x, y), said)

    def _sentence(self) -> str:
        if abs(self.weights - 1).max() < 1e-5:
            return "The poll meets these targets already, so every weight is 1, and no precision is lost."
        size = short(poll.effective_size(self.weights), 3)
        said = f"Weighted, these {SIZE} answers are about as precise as {size} equal ones."
        if not self.capped:
            return f"{said} The heaviest person holds {percent(self.weights.max() / SIZE)} of the weight."
        if math.isclose(self.weights.max(), self.cap, rel_tol=1e-5):
            return f"{said} The heaviest weight is at the cap, and the targets are still met exactly."
        return f"{said} No weight reaches the cap, so it changes nothing."

    def tasks(self) -> list[Task]:
        as_polled = {"young": POLLED_YOUNG, "village": POLLED_VILLAGE}
        by_age = self.young == 50 and not self.place and not self.capped
        tight = self.young == 75 and self.capped and self.cap < poll.least_cap(0.75, None)
        return [
            Task(
                "weights-as-polled",
                self.place and (self.young, self.village) == (POLLED_YOUNG, POLLED_VILLAGE),
                goal=as_polled,
                values=as_polled | {"size": SIZE},
            ),
            Task(
                "weights-by-age-alone",
                by_age,
                goal={"place": False},
                values={"village": POLLED_VILLAGE, "after": round(margins(poll.by_age(2))[1])},
            ),
            Task(
                "weights-tight-cap",
                tight,
                goal={"cap": 2.9, "capped": True},
                start={"young": 75, "place": False},
                values={"young": POLLED_YOUNG, "least": short(poll.least_cap(0.75, None))},
            ),
        ]

    def snippet(self) -> str:
        groups = "".join(
            f"    + [({age!r}, {place!r}, 1)] * {yes:.0f} + [({age!r}, {place!r}, 0)] * {asked - yes:.0f}\n"
            for (age, place), yes, asked in zip(CELLS, YES.flat, ASKED.flat, strict=True)
        )
        targets = {"age": {"young": self.young / 100, "older": (100 - self.young) / 100}}
        if self.place:
            targets["place"] = {"town": (100 - self.village) / 100, "village": self.village / 100}
        bounds = f", bounds=(None, {self.cap!r})" if self.capped else ""
        return script(f"""\
from pandas import DataFrame

rows = (
{groups.replace("+ ", "", 1)})
poll = DataFrame(rows, columns=["age", "place", "yes"])
targets = {targets!r}
fit = reweight(poll, targets{bounds})
print(f"weighted yes: {{np.average(poll['yes'], weights=fit.weights):.1%}}")
print(f"effective size: {{fit.effective_sample_size:.4f}}")
print(f"largest weight: {{fit.weights.max() / fit.weights.mean():.4f}}")
""")
