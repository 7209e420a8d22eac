"""Switch phrases on and off, and watch trained weights become scores, and scores probabilities."""

from functools import partial

import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax

from maxent_core.course.snippet import script
from maxent_core.kit import Chart, Demo, Handle, Table, Task, View
from maxent_core.kit.arithmetic import MOST_PLACES
from maxent_core.kit.demo.controls import Button, Changes, Control, Group, Note, Slider, Switch
from maxent_core.kit.demo.link import parameter
from maxent_core.kit.demo.subset import subset, switched
from maxent_core.kit.numerals import counted, fixed
from maxent_core.kit.wording import chance, summed
from maxent_core.lazy import cached_property
from maxent_core.lessons.sentiment import phrase_model
from maxent_core.lessons.sentiment.figures import GRIPS, NAMES, signed, weight_bars
from maxent_core.lessons.sentiment.phrase_model import FEATURES, LIMIT, PHRASES, WEIGHTS
from maxent_core.lessons.sentiment.prediction import TIE, class_problem, readouts, verdict

TITLES = ("intercept", *FEATURES.values())


def rough(power: float, digits: int = 3) -> str:
    return np.format_float_positional(power, digits, fractional=False, trim="-")


def by_hand(weights: NDArray[np.float64], places: int) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """The scores and their exponentials, each worked from the numbers as they are written."""
    scores = weights.round(places).sum(axis=0)
    return scores, np.array([float(rough(power, places + 1)) for power in np.exp(scores)])


class Toggles(Demo):
    name = "toggles"
    title = "From features to a prediction"

    phrases: phrase_model.Phrases = subset(("great", "good", "boring"), PHRASES)
    weights: phrase_model.Edits = parameter(
        (),
        phrase_model.read_edits,
        phrase_model.write_edits,
        "weights such as great.positive:0.5, with commas between",
    )

    @cached_property
    def f(self) -> NDArray[np.float64]:
        return phrase_model.feature_values(self.phrases)

    @cached_property
    def lambdas(self) -> NDArray[np.float64]:
        """Features × classes: as trained, but for those set by hand."""
        lambdas = phrase_model.trained_weights().copy()
        for key, value in self.weights:
            lambdas[WEIGHTS[key]] = value
        return lambdas

    def controls(self) -> list[Control]:
        switches = [
            Switch(key, f"“{phrase}”", value=phrase in self.phrases, move=partial(self._switch, phrase))
            for key, phrase in FEATURES.items()
            if phrase in PHRASES
        ]
        about = (
            "Faint features are not in the review, and add nothing. The intercept is in every review. "
            "Drag a ring to change a weight."
        )
        return [
            Group("switches", "The review says", switches),
            Note("about", about),
            Button("trained", "Restore trained weights", {"weights": ()}, disabled=not self.weights),
            *map(self._slider, WEIGHTS),
        ]

    def _switch(self, phrase: str, on: bool) -> Changes:
        return {"phrases": switched(self.phrases, phrase, on)}

    def _slider(self, key: str) -> Slider:
        def move(value: float) -> Changes:
            return {"weights": tuple(sorted((dict(self.weights) | {key: value}).items()))}

        k, y = WEIGHTS[key]
        label, weight = f"Weight of {TITLES[k]} for {NAMES[y]}", float(self.lambdas[k, y])
        return Slider(key, label, -LIMIT, LIMIT, 0.05, value=weight, move=move, hidden=True)

    def view(self) -> View:
        scores = self.f @ self.lambdas
        p, gap = softmax(scores).tolist(), float(scores[1] - scores[0])
        chart = Chart(
            weight_bars(TITLES, self.f, self.lambdas, p),
            f"The weights add up to {fixed(scores[0], 3)} for negative and {fixed(scores[1], 3)} "
            "for positive.",
            handles=[
                Handle(key, float(self.lambdas[k, y]), k + GRIPS[y], "x")
                for key, (k, y) in WEIGHTS.items()
                if self.f[k]
            ],
            height=345,
        )
        working = self._working(scores, p)
        return View([chart], readouts(p, gap), self._sentence(gap), working=working, tables=[self._table()])

    def _sentence(self, gap: float) -> str:
        subject = (
            f"For “{phrase_model.review(self.phrases)}”" if self.phrases else "With the intercepts alone,"
        )
        edited = f" You have set {counted(len(self.weights), 'weight')} by hand." if self.weights else ""
        if abs(gap) < TIE:
            return f"{subject} the scores are equal, so each class gets half.{edited}"
        lead = round(abs(gap), 3)
        return (
            f"{subject} the {verdict(gap)} score leads by {fixed(lead, 3)}. Softmax makes that class "
            f"exp({fixed(lead, 3)}) ≈ {rough(np.exp(lead))} times as likely as the other.{edited}"
        )

    def _working(self, scores: NDArray[np.float64], p: list[float]) -> list[str]:
        """With enough places that a calculator reaches the readouts."""
        weights, chances = self.lambdas[self.f == 1], list(map(chance, p))
        for places in range(3, MOST_PLACES):
            sums, powers = by_hand(weights, places)
            shares = list(map(chance, (powers / powers.sum()).tolist()))
            if shares == chances and (sums.round(3) == scores.round(3)).all():
                break
        lines, written = ["p(y | x) ∝ exp(Σ λₖ fₖ(x, y))"], [rough(power, 15) for power in powers]
        for y, name in enumerate(NAMES):
            total = summed(fixed(weight, places) for weight in weights[:, y].round(places).tolist())
            lines.append(f"p({name} | x) ∝ exp({total}) = exp({fixed(sums[y], places)}) ≈ {written[y]}")
        z = rough(powers.sum(), 15)
        divided = ", and ".join(
            f"p({name} | x) ≈ {power} ÷ {z} {'≈' if share[0].isdigit() else 'is'} {share}"
            for name, power, share in zip(NAMES, written, chances, strict=True)
        )
        return [*lines, f"Divide by their sum, Z ≈ {z}: {divided}"]

    def _table(self) -> Table:
        rows = [
            [title, f"{value:g}", *(signed(w, 3) for w in pair)]
            for title, value, pair in zip(TITLES, self.f.tolist(), self.lambdas.tolist(), strict=True)
        ]
        for key, _ in self.weights:
            k, y = WEIGHTS[key]
            rows[k][2 + y] += " (yours)"
        return Table("Weights", ["Feature", "Value f", *(f"λ for {name}" for name in NAMES)], rows)

    def tasks(self) -> list[Task]:
        negative, positive = self.lambdas[TITLES.index("great")]
        return [
            Task(
                "negation",
                self.phrases == ("not good",),
                goal={"phrases": ("not good",)},
                start={"phrases": ("good",)},
            ),
            Task(
                "equal-weights",
                bool("great" in self.phrases and negative == positive >= 1),
                goal={"weights": (("great.negative", 1.5), ("great.positive", 1.5))},
            ),
            Task("no-evidence", not self.phrases, goal={"phrases": ()}),
        ]

    def problem_link(self) -> str:
        return class_problem(float(softmax(self.f @ self.lambdas)[1]))

    def snippet(self) -> str:
        edits = ""
        for key, value in self.weights:
            k, y = WEIGHTS[key]
            place = f"weights[model.features.columns[{TITLES[k]!r}], {y}]" if k else f"intercepts[{y}]"
            edits += f"{place} = {value!r}  # set by hand\n"
        return script(f"""\
from maxent_core.course.sentiment import corpus, train_sentiment

# Class 0 is negative, and class 1 positive.
model = train_sentiment(*corpus(), groups={phrase_model.GROUPS!r})
weights, intercepts = model.classifier.weights_.copy(), model.classifier.intercepts_.copy()
{edits}
f = model.features.matrix([{phrase_model.review(self.phrases)!r}]).toarray()[0]
scores = intercepts + f @ weights
p = np.exp(scores) / np.exp(scores).sum()
for name, score, share in zip(model.classes, scores, p):
    print(f"{{name}}: score {{score:.3f}}, probability {{share:.1%}}")
""")
