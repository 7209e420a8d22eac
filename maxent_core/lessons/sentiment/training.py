"""Real training, a step at a time: expected counts meet observed counts, and entropy meets log loss."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy.special import entr, expit

from maxent_core.course.sentiment import Features, corpus
from maxent_core.course.snippet import print_amount, script
from maxent_core.kit import Chart, Control, Demo, Note, Readout, Slider, Task, View, integer, palette, parts
from maxent_core.kit.numerals import fixed
from maxent_core.kit.units import Unit
from maxent_core.maths.arrays import Floats
from maxent_core.maths.gradient_ascent import gradient_steps, inseparable_columns

WORDS = 8
STEPS = 50
FEWEST = 10  # sentences that a word must appear in
MET = 0.005  # a gap between counts that is too small to show at two decimal places


@dataclass(frozen=True)
class Run:
    """Each array but `observed` has a row for each step. The last feature is the intercept."""

    words: list[str]
    sentences: int
    weights: Floats
    observed: Floats
    expected: Floats
    entropy: Floats  # H(Y|X) of the model, in bits
    loss: Floats  # in bits


@cache
def run() -> Run:
    """Training on the common words that lean most to one class without separating the classes."""
    texts, labels = corpus()
    features = Features.from_texts(texts, groups=("words",), min_count=FEWEST)
    X, y = features.matrix(texts).toarray(), (np.array(labels) == "positive").astype(float)
    lean = abs((y - y.mean()) @ X) / np.sqrt(X.sum(axis=0))
    columns = inseparable_columns(X, y, np.argsort(-lean, kind="stable"), WORDS)
    columns.sort(key=lambda k: y @ X[:, k] / X[:, k].sum())
    X = np.column_stack([X[:, columns], np.ones(len(y))])
    weights = gradient_steps(X, y, STEPS)
    p = expit(weights @ X.T)
    entropy = (entr(p) + entr(1 - p)).mean(axis=1) / np.log(2)
    loss = -np.log2(np.where(y == 1, p, 1 - p)).mean(axis=1)
    return Run([features.names[k] for k in columns], len(y), weights, y @ X, p @ X, entropy, loss)


class Training(Demo):
    name = "sentiment-training"
    title = "Watch training meet the constraints"

    step: int = integer(1, 0, STEPS)

    @property
    def gaps(self) -> Floats:
        return abs(run().observed - run().expected[self.step])

    def controls(self) -> list[Control]:
        hint = "At each step, a weight moves in proportion to its observed minus its expected count."
        about = (
            f"The model has an intercept, {len(run().words)} common words and no penalty. Each word occurs "
            f"in both classes of the {run().sentences} built-in sentences, and the best weights are finite."
        )
        return [Slider("step", "Training step", 0, STEPS, 1, hint=hint), Note("about", about)]

    def view(self) -> View:
        readouts = [
            Readout("Conditional entropy", self.unit.show(run().entropy[self.step]), palette.SOLUTION),
            Readout("Log loss", self.unit.show(run().loss[self.step]), palette.DATA),
            Readout("Largest gap in a count", fixed(self.gaps.max(), 2)),
        ]
        total = (
            f"The intercept's count is of all the positive sentences: "
            f"{fixed(run().expected[self.step, -1], 2)} expected, {fixed(run().observed[-1], 0)} observed."
        )
        return View([self._counts(), self._curves()], readouts, self._sentence(), working=[total])

    def _counts(self) -> Chart:
        words, observed, expected = run().words, run().observed[:-1], run().expected[:, :-1]
        places, top = np.arange(len(words)), 1.1 * max(observed.max(), expected.max())
        traces = [
            parts.bars(expected[self.step], places, "Expected", palette.SOLUTION, orientation="h"),
            parts.dots(observed, places, "Observed", palette.DATA, 13),
        ]
        pairs = zip(words, expected[self.step], observed, strict=True)
        return Chart(
            parts.figure(
                traces, parts.axis("Sentences", 0, top), parts.labelled_axis("", words, ticklabelstandoff=6)
            ),
            "; ".join(f"{word}: {fixed(e, 1)} expected, {fixed(o, 0)} observed" for word, e, o in pairs),
            "Positive sentences that hold each word",
            height=300,
        )

    def _curves(self) -> Chart:
        entropy, loss = run().entropy * self.unit.per_bit, run().loss * self.unit.per_bit
        steps, now, margin = np.arange(STEPS + 1), [self.step], 0.08 * np.ptp(loss)
        traces = [
            parts.curve(steps, entropy, "Conditional entropy", palette.SOLUTION),
            parts.curve(steps, loss, "Log loss", palette.DATA),
            parts.dots(now, entropy[now], "", palette.SOLUTION),
            parts.dots(now, loss[now], "", palette.DATA),
        ]
        y = parts.axis(f"{self.unit.capitalize()} per sentence", loss.min() - margin, loss.max() + margin)
        return Chart(
            parts.figure(traces, parts.axis("Training step", -2, STEPS + 2), y),
            f"Conditional entropy and log loss over {STEPS} steps, with step {self.step} marked.",
            "Entropy and loss",
            height=300,
        )

    def _sentence(self) -> str:
        if self.step == 0:
            return (
                "Every weight is 0, so every sentence gets 50:50. No model has more entropy, "
                "but this one breaks the constraints: its expected counts are not the observed ones."
            )
        if self.gaps.max() < MET:
            return (
                f"Every expected count is within {MET} of the observed one. Where they meet, the lowest log "
                "loss that these features allow equals the highest entropy that the constraints allow."
            )
        worst = int(self.gaps.argmax())
        which = f"with “{run().words[worst]}”" if worst < len(run().words) else "in all"
        return (
            f"The model expects {fixed(run().expected[self.step, worst], 2)} positive sentences {which}, "
            f"and the data has {fixed(run().observed[worst], 0)}. That is the largest gap. The gaps are the "
            "slope of the loss, so the loss can fall until they all close."
        )

    def tasks(self) -> list[Task]:
        return [
            Task(
                "training-meet",
                self.step == STEPS,
                goal={"step": STEPS},
                values={"nat": self.unit.brief(1 / Unit.NATS.per_bit)},
            ),
            Task("training-start", self.step == 0, goal={"step": 0}),
        ]

    def snippet(self) -> str:
        return script(f"""\
from maxent_core.course.sentiment import Features, corpus

texts, labels = corpus()
features = Features.from_texts(texts, groups=("words",))
words = {run().words!r}
X = features.matrix(texts).toarray()[:, [features.names.index(word) for word in words]]
X = np.column_stack([X, np.ones(len(X))])  # the intercept
y = np.array(labels) == "positive"

weights, rate = np.zeros(X.shape[1]), 4 / (X.T @ X.sum(axis=1))
for step in range({self.step}):
    weights += rate * (y @ X - expit(X @ weights) @ X)  # observed minus expected

p = expit(X @ weights)
for word, expected, observed in zip(words, p @ X, y @ X):
    print(f"{{word}}: {{expected:.1f}} expected, {{observed:.0f}} observed")
entropy, loss = (entr(p) + entr(1 - p)).mean(), -np.log(np.where(y, p, 1 - p)).mean()
{print_amount("conditional entropy", "entropy / np.log({base})", self.unit)}
{print_amount("log loss", "loss / np.log({base})", self.unit)}
""")
