"""The story's pictures of training: counts that come to match, and a weight that never settles."""

from scipy.special import expit

from maxent_core.kit import Demo, Drawing, Readout, View, slider
from maxent_core.kit.arithmetic import operands
from maxent_core.kit.numerals import fixed, short
from maxent_core.kit.pictures import drawing as draw
from maxent_core.kit.pictures.drawing import Scale, Shape
from maxent_core.kit.pictures.palette import DATA, PRIOR, SOLUTION
from maxent_core.lessons.sentiment.figures import signed
from maxent_core.lessons.sentiment.story_one_word import review_cards, tally
from maxent_core.lessons.sentiment.training import run

STEPS = 30  # by then the counts agree to one decimal place
RARE = "wonderful"
RARE_COUNT, RARE_POSITIVE = tally(RARE)
RARE_STEPS = 100


def _diamond(key: str, x: float, y: float) -> Shape:
    corners = [(x - 9, y), (x, y - 12), (x + 9, y), (x, y + 12), (x - 9, y)]
    return draw.line(key, corners, draw.PANEL, 1.5, fill=DATA)


class Counts(Demo):
    name = "story-word-counts"
    title = "Training"

    step: int = slider(STEPS, "Training step", 0, STEPS, 1)

    @property
    def met(self) -> bool:
        return bool(abs(run().observed - run().expected[self.step]).max() < 0.05)

    def view(self) -> View:
        words, observed, expected = run().words, run().observed, run().expected[self.step]
        x = Scale(0, 31, 165, 425)
        shapes = [
            draw.caption("weights", 155, 12, "Weight", "end"),
            draw.caption("counts", 175, 12, "Positive reviews", "start"),
            draw.label("expected", 472, 12, "Expected", SOLUTION, draw.SMALL, "end"),
            draw.label("observed", 558, 12, "Observed", DATA, draw.SMALL, "end"),
        ]
        for k, word in enumerate(words):
            y, weight = 52 + 43 * k, signed(run().weights[self.step, k])
            shapes += [
                draw.label(f"word {k}", 4, y, word, anchor="start"),
                draw.label(f"weight {k}", 155, y, weight, draw.SOFT, 18, "end"),
                draw.box(f"bar {k}", x(0), y - 15, x(expected[k]) - x(0), 30, SOLUTION),
                _diamond(f"diamond {k}", x(observed[k]), y),
                draw.label(f"expected {k}", 482, y, fixed(expected[k], 1), SOLUTION, anchor="end"),
                draw.label(f"observed {k}", 540, y, fixed(observed[k], 0), DATA, anchor="end"),
            ]
        told = "; ".join(
            f"{word}: {fixed(expected[k], 1)} expected, {observed[k]:.0f} observed"
            for k, word in enumerate(words)
        )
        return View(drawing=Drawing(shapes, told), sentence=self._sentence())

    def _sentence(self) -> str:
        if not self.step:
            return "Every weight is 0, so the model expects half of each word’s reviews to be positive."
        if self.met:
            return "Every bar has reached its diamond. The counts agree, so the weights have all but stopped."
        gaps = (run().observed - run().expected[self.step])[:-1]
        k = int(abs(gaps).argmax())
        miss, move = ("few", "rise") if gaps[k] > 0 else ("many", "fall")
        word, gap = run().words[k], fixed(abs(gaps[k]), 2)
        return (
            f"With “{word}” the model expects {gap} too {miss} positive reviews, so its weight will {move}."
        )


class Meeting(Counts):
    name = "story-loss-meets-entropy"

    def view(self) -> View:
        x, y = Scale(0, STEPS, 100, 540), Scale(0.92, 1, 335, 20)
        shapes = draw.rules(
            y, {bits: self.unit.show(bits, 3) for bits in (0.925, 0.95, 0.975, 1.0)}, 100, 540
        )
        shapes.append(draw.label("steps", 320, 362, "Training steps →", draw.SOFT))
        curves = [("Conditional entropy", run().entropy, SOLUTION), ("Log loss", run().loss, DATA)]
        for name, bits, colour in curves:
            points = [(x(k), y(bits[k])) for k in range(self.step + 1)]
            shapes.append(draw.line(name, points, colour, 3.5, dash="10 5" if colour == DATA else "none"))
            shapes.append(draw.disc(f"{name} now", *points[-1], 6 if colour == DATA else 9, colour))
        shapes.append(draw.label("entropy", x(4), y(0.96), "Conditional entropy", SOLUTION, anchor="start"))
        shapes.append(draw.label("loss", x(0.5), y(0.9205), "Log loss", DATA, anchor="start"))
        readouts = [
            Readout(name, self.unit.show(bits[self.step], 3), colour) for name, bits, colour in curves
        ]
        described = " and ".join(f"{each.label} is {each.value}" for each in readouts)
        return View(drawing=Drawing(shapes, described), readouts=readouts, sentence=self._sentence())

    def _sentence(self) -> str:
        if not self.step:
            return "Saying 50% for every review has the most entropy of all, but it breaks the constraints."
        if self.met:
            return "The counts agree. The least loss is also the most entropy that the constraints allow."
        return (
            "Some counts still miss, so the loss can fall further. Meeting them will cost some entropy too."
        )


def rare_weights(strength: float) -> list[float]:
    """The rare word's weight at each step of training, with a penalty of strength × weight² / 2."""
    weights, rate = [0.0], 1 / (RARE_COUNT / 4 + strength)  # one over the greatest curvature
    for _ in range(RARE_STEPS):
        weight = weights[-1]
        weights.append(weight + rate * (RARE_POSITIVE - RARE_COUNT * expit(weight) - strength * weight))
    return weights


class Runaway(Demo):
    name = "story-runaway"
    title = "A word seen in one class"

    strength: float = slider(0.0, "Strength of the penalty", 0.0, 2.0, 0.1)

    def view(self) -> View:
        x, y = Scale(0, RARE_STEPS, 44, 540), Scale(0, 6.2, 340, 85)
        weights = rare_weights(self.strength)
        shapes = review_cards(RARE_COUNT, RARE_POSITIVE, 2, RARE_COUNT, 30)
        shapes += draw.rules(y, {weight: str(weight) for weight in (0, 2, 4, 6)}, 44, 540)
        shapes += [
            draw.label("heading", 210, 18, f"Reviews that say “{RARE}”", anchor="start"),
            draw.label("weight", 16, 64, "The word’s weight", draw.SOFT, anchor="start"),
            draw.label("steps", 290, 364, f"{RARE_STEPS} training steps →", draw.SOFT),
            draw.label("free text", 540, 68, "No penalty: still rising", draw.SOFT, anchor="end"),
        ]
        for key, path, colour in ("free", rare_weights(0), PRIOR), ("held", weights, SOLUTION):
            points = [(x(step), y(weight)) for step, weight in enumerate(path)]
            shapes.append(draw.line(key, points, colour, 3.5, dash="2 6" if colour == PRIOR else "none"))
        (weight,) = operands(lambda weight: self.strength * weight, weights[-1:], 2)
        expected = RARE_COUNT * expit(weights[-1])
        readouts = [
            Readout("Observed count", str(RARE_POSITIVE), DATA),
            Readout("Expected count", fixed(expected, 2), SOLUTION),
        ]
        said = (
            f"The weight settles at {weight}. The count misses by strength × weight: "
            f"{short(self.strength)} × {weight} ≈ {fixed(RARE_POSITIVE - expected, 2)}."
            if self.strength >= 0.1
            else f"The weight has reached {weight} and goes on rising, as the count is still a little short."
        )
        described = f"The weight of “{RARE}” climbs from 0 to {weight} in {RARE_STEPS} steps."
        return View(drawing=Drawing(shapes, described), readouts=readouts, sentence=said)
