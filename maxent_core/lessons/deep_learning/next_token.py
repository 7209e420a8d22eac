"""A real language model's next token: walk its continuations, heat its scores, and cut off their tail."""

from functools import lru_cache

from maxent_core import entropy
from maxent_core.course.snippet import print_amount, script
from maxent_core.errors import InputError
from maxent_core.kit import Chart, Demo, Readout, Table, Task, View, palette, parts
from maxent_core.kit.demo.controls import Button, Choice, Control, Group, Slider
from maxent_core.kit.demo.link import choice, integer, number
from maxent_core.kit.numerals import counted, fixed
from maxent_core.kit.wording import brief_chance, chance, probability, whole_percent
from maxent_core.lazy import cached_property
from maxent_core.lessons.deep_learning import language_model
from maxent_core.lessons.deep_learning.language_model import PATHS, VOCABULARY, Position, token_label
from maxent_core.maths.arrays import Floats
from maxent_core.maths.temperature import tempered

TEMPERATURES = language_model.TEMPERATURES
COLDEST, HOTTEST = TEMPERATURES[0], TEMPERATURES[-1]
TOP_K = (1, 2, 3, 5, 8, 10, 20, 50, 100, 200, 500, 1000, 5000, VOCABULARY)
TOP_P = (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99, 1.0)
RANKS = sorted({int(path[-1]) for path in PATHS if path})  # of the tokens that can be followed
DEPTH = max(map(len, PATHS))  # tokens in the longest continuation


def three_figures(value: float) -> str:
    """As many as the binned logits can vouch for: 1.35, 166, 12,300."""
    return f"{float(f'{value:.3g}'):,g}"


def tokens_kept(kept: int, top_k: int = VOCABULARY) -> str:
    """A count that top-k set is exact. One that top-p set depends a little on the binning."""
    return counted(kept, "token") if kept == top_k or kept < 10 else f"about {three_figures(kept)} tokens"


@lru_cache(4)
def _softmax(position: Position, temperature: float) -> tuple[Floats, float]:
    """Every token's chance, and their entropy in bits. Neither changes as the cut is dragged."""
    p = tempered(position.logits, temperature)
    return p, entropy(p)


class NextToken(Demo):
    name = "next-token"
    title = "Write with a real language model"
    prefix = "model_"

    prompt: str = choice("cat", language_model.PROMPTS)
    path: str = choice("", PATHS)
    temperature: float = number(1.0, COLDEST, HOTTEST)
    top_k: int = integer(VOCABULARY, 1, VOCABULARY)
    top_p: float = number(1.0, TOP_P[0], 1)

    @property
    def position(self) -> Position:
        return Position(self.prompt, self.path)

    @cached_property
    def p(self) -> Floats:
        return _softmax(self.position, self.temperature)[0]

    @cached_property
    def kept(self) -> int:
        return language_model.kept_by(self.p, self.top_k, self.top_p)

    def controls(self) -> list[Control]:
        prompts = {name: f"{text} …" for name, text in language_model.PROMPTS.items()}
        return [
            Choice("prompt", "Prompt", prompts, menu=True, move=lambda name: {"prompt": name, "path": ""}),
            Group("walk", "Choose the next token", self._steps(), layout="row"),
            Slider("temperature", "Temperature T", COLDEST, HOTTEST, 0.01, uneven=TEMPERATURES),
            Slider("top_k", "Top-k: most tokens to keep", 1, VOCABULARY, 1, uneven=TOP_K),
            Slider("top_p", "Top-p: probability to keep", TOP_P[0], 1, 0.01, uneven=TOP_P),
        ]

    def _steps(self) -> list[Control]:
        """The leading tokens that a draw could give. One that we cannot follow is greyed out."""
        here = self.position
        onward = [
            Button(f"walk.{rank}", self._named(rank), {"path": there.path}, disabled=not there.stored)
            for rank in self._drawable()
            for there in [here.following(rank)]
        ]
        return [*onward, Button("back", "← Back", {"path": self.path[:-1]}, disabled=not self.path)]

    def _drawable(self) -> list[int]:
        """The ranks on offer: those that the cut keeps, until the stored continuations end."""
        if not self.position.stored or len(self.path) == DEPTH:
            return []
        return RANKS[: self.kept]

    def _named(self, rank: int) -> str:
        return f"“{token_label(self.position.tokens[rank - 1])}”"

    def _dead_end(self, rank: int) -> str:
        """Why a token cannot be followed."""
        reasons = {"“(end)”": "it ends the text", "“(bytes)”": "it is only part of a character"}
        why = reasons.get(self._named(rank), "we left out continuations that turn to violent words")
        return f" You cannot choose {self._named(rank)}, because {why}."

    def view(self) -> View:
        if not self.position.stored:
            raise InputError("We have no scores for that continuation. Press Back, or choose another prompt.")
        bits, bars = _softmax(self.position, self.temperature)[1], {"Softmax": self.p}
        readouts = [
            Readout("Entropy", self.unit.show(bits, 2), palette.SOLUTION),
            Readout("Perplexity", three_figures(2**bits)),
        ]
        if self.kept < VOCABULARY:
            bars["After the cut"] = cut = language_model.truncated(self.p, self.kept)
            readouts += [
                Readout("Probability cut off", chance(self.p[self.kept :].sum()), palette.CONSTRAINT),
                Readout("Entropy after the cut", self.unit.show(entropy(cut), 2), palette.CONSTRAINT),
            ]
        return View([self._chart(bars)], readouts, self._sentence())

    def _chart(self, bars: dict[str, Floats]) -> Chart:
        names = [*map(token_label, self.position.tokens)]
        shares = {name: language_model.with_remainder(p, len(names)) for name, p in bars.items()}
        logits = [*(fixed(z, 2) for z in self.position.logits[: len(names)]), "lower"]
        names.append(f"{VOCABULARY - len(names):,} others")
        traces = [
            parts.bars(range(len(p)), p, name, colour)
            for (name, p), colour in zip(shares.items(), (palette.SOLUTION, palette.CONSTRAINT), strict=False)
        ]
        percents = [*map(whole_percent, [*shares.values()][-1])]
        traces[-1] |= {"text": percents, "textposition": "outside", "constraintext": "none"}
        figure = parts.figure(
            traces, parts.labelled_axis("Next token", names), parts.axis("Probability", 0, 1.12, fit=True)
        )
        rows = [
            [name, logits[k], *(probability(p[k]) for p in shares.values())] for k, name in enumerate(names)
        ]
        said = ", ".join(
            f"{name} {brief_chance(p)}" for name, p in zip(names, shares["Softmax"], strict=True)
        )
        return Chart(
            figure,
            f"The chances are: {said}.",
            title=self.position.text.replace("\n", "↵") + " …",
            height=310,
            data=[Table("The next token", ["Token", "Logit", *shares], rows)],
        )

    def _sentence(self) -> str:
        top, named = token_label(self.position.tokens[0]), len(self.position.tokens)
        said = (
            f"The top token, “{top}”, gets {chance(self.p[0])}. The {VOCABULARY - named:,} tokens in the "
            f"last bar share {chance(self.p[named:].sum())}."
        )
        if self.kept < VOCABULARY:
            kept = tokens_kept(self.kept, self.top_k)
            said += f" The cut keeps {kept}, and then “{top}” gets {self._top_after_cut()}."
        if len(self.path) == DEPTH:
            return f"{said} The stored continuations end here."
        closed = (rank for rank in self._drawable() if not self.position.following(rank).stored)
        return said + "".join(dict.fromkeys(map(self._dead_end, closed)))

    def _top_after_cut(self) -> str:
        return "every draw" if self.kept == 1 else chance(self.p[0] / self.p[: self.kept].sum())

    def tasks(self) -> list[Task]:
        return [
            Task(
                "heat-the-tail",
                self.position == Position("states") and self.temperature >= 2,
                goal={"temperature": 2.0},
                start={"prompt": "states"},
            ),
            Task(
                "finish-a-word",
                self.position == Position("salt", "32"),
                goal={"path": "32"},
                start={"prompt": "salt", "path": "3"},
            ),
            Task(
                "top-p-when-sure",
                self.position == Position("states") and (self.temperature, self.top_p) == (1, 0.9),
                goal={"top_p": 0.9},
                start={"prompt": "states"},
            ),
        ]

    def snippet(self) -> str:
        if not self.position.stored:
            return ""
        code = f"""\
from maxent_core.lessons.deep_learning.language_model import Position

logits = Position({self.prompt!r}, {self.path!r}).logits  # distilgpt2's, highest first, with the tail binned
p = softmax(logits / {self.temperature!r})
{print_amount("entropy", "entropy(p, {base})", self.unit, 2)}
print(f"perplexity: {{2 ** entropy(p):.3g}}")
"""
        if self.kept < VOCABULARY:
            code += f"\nkept = p[:{self.top_k}] / p[:{self.top_k}].sum()  # top-k\n"
            if self.top_p < 1:
                code += f"kept = kept[: np.searchsorted(kept.cumsum(), {self.top_p!r}) + 1]  # top-p\n"
            code += print_amount("entropy after the cut", "entropy(kept / kept.sum(), {base})", self.unit, 2)
        return script(code)
