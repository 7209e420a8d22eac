"""A language model's next word, at a temperature that the learner sets."""

import numpy as np

from maxent_core import entropy
from maxent_core.course.snippet import script
from maxent_core.kit import Chart, Demo, Readout, Table, Task, View, palette, parts
from maxent_core.kit.demo.controls import Button, Choice, Control, Slider, log_stops
from maxent_core.kit.demo.grid import workbench_link
from maxent_core.kit.demo.link import choice, flag, integer, number
from maxent_core.kit.numerals import fixed, listed, short
from maxent_core.kit.pictures.rival import Rival
from maxent_core.kit.wording import chance, probability
from maxent_core.lazy import cached_property
from maxent_core.lessons.deep_learning.prompts import PROMPT_LABELS, PROMPTS
from maxent_core.maths.arrays import Floats
from maxent_core.maths.temperature import greedy_or_random, sample, tempered

COLDEST, HOTTEST = 0.05, 20.0
TEMPERATURES = log_stops(COLDEST, HOTTEST)
DRAWS, QUOTED, SEEDS = 100, 12, 1000


class NextWord(Demo):
    name = "next-word"
    title = "Choose the next word"

    prompt: str = choice("cat", PROMPTS)
    temperature: float = number(1.0, COLDEST, HOTTEST)
    rival: bool = flag(False)
    seed: int = integer(0, 0, SEEDS - 1)

    @cached_property
    def logits(self) -> Floats:
        return PROMPTS[self.prompt].logits

    @cached_property
    def p(self) -> Floats:
        return tempered(self.logits, self.temperature)

    @property
    def expected(self) -> float:
        return float(self.p @ self.logits)

    @cached_property
    def rival_guess(self) -> Rival:
        return Rival(greedy_or_random(self.logits, self.p), self.rival)

    @property
    def gap_shows(self) -> bool:
        """Whether the readouts tell the two entropies apart. In the cold, both are nearly at their limit."""
        return self.unit.show(entropy(self.p)) != self.unit.show(entropy(self.rival_guess.p))

    def controls(self) -> list[Control]:
        return [
            Slider("temperature", "Temperature T", COLDEST, HOTTEST, 0.01, uneven=TEMPERATURES),
            Choice(
                "prompt", "Prompt", PROMPT_LABELS, menu=True, hint="The logits are made up for illustration."
            ),
            self.rival_guess.switch(
                "It sometimes takes a top word and sometimes any word at random, in the mix that "
                "gives the same expected logit."
            ),
            Button("draw", "Draw new samples", {"seed": (self.seed + 1) % SEEDS}, repeats=True),
        ]

    def view(self) -> View:
        bits, drawn = entropy(self.p), sample(self.p, DRAWS, self.seed)
        readouts = [
            Readout("Entropy", self.unit.show(bits), palette.SOLUTION),
            Readout("Perplexity", fixed(2**bits, 2)),
            Readout("Expected logit", fixed(self.expected, 3)),
            *self.rival_guess.readouts(self.unit),
        ]
        quoted = ", ".join(PROMPTS[self.prompt].words[k] for k in drawn[:QUOTED])
        chart = self._chart(np.bincount(drawn, minlength=len(self.p)) / DRAWS)
        return View(
            [chart], readouts, self._sentence(), working=[f"First samples (seed {self.seed}): {quoted}"]
        )

    def _chart(self, shares: Floats) -> Chart:
        words, places = PROMPTS[self.prompt].words, range(len(self.p))
        traces = [parts.bars(places, self.p, "Softmax", palette.SOLUTION), *self.rival_guess.bars(places)]
        over_softmax = np.array(places) - 0.2 * self.rival
        traces.append(parts.dots(over_softmax, shares, f"Share of {DRAWS} samples", palette.DATA))
        x = parts.labelled_axis("Next word, and its logit", words)
        x["ticktext"] = [f"{word}<br>{short(z)}" for word, z in zip(words, self.logits, strict=True)]
        chances = ", ".join(f"{word} {chance(p)}" for word, p in zip(words, self.p, strict=True))
        figure = parts.figure(traces, x, parts.axis("Probability", 0, 1.06, fit=True))
        return Chart(figure, f"The chances are: {chances}.", height=290, data=[self._table(shares)])

    def _table(self, shares: Floats) -> Table:
        columns = {"Softmax": self.p, f"Share of {DRAWS} samples": shares}
        if self.rival:
            columns["Rival guess"] = self.rival_guess.p
        rows = [
            [word, short(self.logits[k]), *(probability(column[k]) for column in columns.values())]
            for k, word in enumerate(PROMPTS[self.prompt].words)
        ]
        return Table("The next word", ["Word", "Logit", *columns], rows)

    def _sentence(self) -> str:
        expected, bits = fixed(self.expected, 3), entropy(self.p)
        if self.rival:
            return (
                f"The rival has the same expected logit, {expected}, but less entropy"
                f"{'' if self.gap_shows else ', by too little to show here'}. Any other distribution with "
                "that expected logit falls short too."
            )
        favourites, share = PROMPTS[self.prompt].favourites, chance(self.p[0])
        return (
            f"{listed(favourites)} {'gets' if len(favourites) == 1 else 'each get'} {share}. The choice is "
            f"as uncertain as one among {fixed(2**bits, 2)} equally likely words: that is its perplexity. "
            "No other distribution with this expected logit has as much entropy."
        )

    def tasks(self) -> list[Task]:
        return [
            Task("heat-the-softmax", self.temperature >= 10, goal={"temperature": 10.0}),
            Task(
                "cool-a-tie",
                self.prompt == "coin" and self.temperature <= 0.1,
                goal={"temperature": 0.1},
                start={"prompt": "coin"},
            ),
            Task(
                "rival-sampler",
                self.rival and self.temperature != 1 and self.gap_shows,
                goal={"rival": True, "temperature": 1.58},
            ),
        ]

    def problem_link(self) -> str:
        words = zip(PROMPTS[self.prompt].words, self.logits.tolist(), strict=True)
        return workbench_link("maxent", [["Word", "logit"], ["mean", self.expected], *words])

    def snippet(self) -> str:
        prompt = PROMPTS[self.prompt]
        return script(f"""\
words = {list(prompt.words)}
logits = np.array({list(prompt.scores)})  # made up for illustration
p = softmax(logits / {self.temperature!r})
print("softmax:", *(f"{{share:.4f}}" for share in p))
print(f"entropy: {{entropy(p, {self.unit.code}):.4f}} {self.unit}, perplexity: {{2 ** entropy(p):.2f}}")
print("samples:", *np.random.default_rng({self.seed}).choice(words, {QUOTED}, p=p))

# Told only the expected logit, the MaxEnt solver finds the same distribution.
maxent = solve(words, [logits], [p @ logits])
print("MaxEnt: ", *(f"{{share:.4f}}" for share in maxent.probabilities))
""")
