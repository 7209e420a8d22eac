"""Two lectures, each a list of demonstrations with a question for the room."""

from dataclasses import dataclass
from urllib.parse import parse_qsl

from maxent_core.course.outline import LESSONS, entry
from maxent_core.kit.poll import Estimate, Pick, Poll, SketchBars

YES_NO = ("Yes", "No")


@dataclass(frozen=True)
class Slide:
    minutes: int
    lesson: str
    demo: str
    query: str  # the state to open in
    poll: Poll  # the question for the room, which phones can answer too
    wrong: str  # the answer to expect
    then: str  # what to do and say once the answer is revealed

    @property
    def ask(self) -> str:
        return self.poll.prompt

    @property
    def state(self) -> dict[str, str]:
        return dict(parse_qsl(self.query))


@dataclass(frozen=True)
class Lecture:
    number: int
    title: str
    slides: tuple[Slide, ...]
    closing_minutes: int
    closing: str  # Markdown

    def link(self, number: int) -> str:
        """Presents slide `number`, counting from 1, with its answer hidden."""
        slide = self.slides[number - 1]
        display = f"present={slide.demo}&veil=on&lecture={self.number}&slide={number}"
        return f"./{entry(slide.lesson).address}?{'&'.join(filter(None, [slide.query, display]))}"


def taught(slides: tuple[Slide, ...]) -> tuple[Slide, ...]:
    """The slides whose lessons are in the outline."""
    return tuple(slide for slide in slides if any(page.slug == slide.lesson for page in LESSONS))


ENTROPY = (
    Slide(
        6,
        "entropy",
        "entropy-bars",
        "p=0.5,0.25,0.125,0.125",
        Pick(
            "Four outcomes have chances 1/2, 1/4, 1/8 and 1/8. Is the entropy more or less than 1 bit?",
            ("More", "Less", "Exactly 1 bit"),
            0,
            "It is 1.75 bits.",
        ),
        "Less: entropy is at most 1.",
        "Entropy is average surprise, and its ceiling is log k. Level the bars to reach it.",
    ),
    Slide(
        6,
        "entropy",
        "entropy-bars",
        "p=0.5,0.25,0.125,0.125&show=questions",
        Estimate(
            "Four outcomes have chances 1/2, 1/4, 1/8 and 1/8. How many yes/no questions does the best "
            "plan need, on average?",
            1.75,
            0.05,
            "They take 1, 2, 3 and 3 questions, weighted by their chances.",
        ),
        "Two, as there are four outcomes.",
        "Ask about the likeliest first. Here the average equals the entropy; drag a bar, and it exceeds it.",
    ),
    Slide(
        5,
        "entropy",
        "entropy-bars",
        "p=0.05,0.15,0.6,0.15,0.05",
        Pick(
            "Five bars stand at 5%, 15%, 60%, 15% and 5%. If we shuffle them, what happens to the entropy?",
            ("It rises", "It falls", "It stays the same"),
            2,
            "Entropy depends on the chances, and not on their order.",
        ),
        "It rises, because they are more spread out.",
        "Press Shuffle. The variance moves, and the entropy does not.",
    ),
    Slide(
        5,
        "entropy",
        "entropy-gaussian",
        "sigma=0.1",
        Pick(
            "Can a very narrow Gaussian have a differential entropy below zero?",
            YES_NO,
            0,
            "With σ = 0.1 it is −1.27 bits.",
        ),
        "No: entropy is never negative.",
        "It can. Change the unit of x, and it shifts, so only differences mean anything.",
    ),
    Slide(
        5,
        "splits",
        "mix",
        "cats=1",
        Pick(
            "One cat and nine dogs. Is the entropy nearer 0.1 or 0.5 bits?",
            ("0.1", "0.5"),
            1,
            "It is 0.47 bits.",
        ),
        "0.1, in proportion to the cats.",
        "The curve is steep at its ends. Drag to five cats, then overlay Gini.",
    ),
    Slide(
        7,
        "splits",
        "threshold",
        "threshold=185.5",
        Pick(
            "Can any threshold on flipper length have a negative gain?",
            YES_NO,
            1,
            "The children's weighted average entropy is never above the parent's.",
        ),
        "Yes, if one child is more mixed than the parent.",
        "No. The right child here is more mixed, but the weighted average cannot be. Drag to the peak.",
    ),
    Slide(
        7,
        "splits",
        "tree",
        "data=weather",
        Pick(
            "Before seeing the data, guess which best predicts play: outlook, temperature, humidity or wind?",
            ("Outlook", "Temperature", "Humidity", "Wind"),
            0,
            "Outlook gains 0.247 bits.",
        ),
        "Temperature.",
        "Outlook gains most. Let the room choose each later split, and undo a bad one.",
    ),
    Slide(
        5,
        "splits",
        "tree",
        "data=weather-numbered",
        Pick(
            "We add a column of row numbers to the weather table. Where does it rank by gain?",
            ("First", "In the middle", "Last"),
            0,
            "Each branch holds one row, so it gains all of the entropy.",
        ),
        "Last: it means nothing.",
        "First. It memorises the rows, and predicts nothing about a new one.",
    ),
    Slide(
        7,
        "cross-entropy",
        "forecast",
        "",
        Pick(
            "If we swap the truth and the belief, does the KL divergence stay the same?",
            YES_NO,
            1,
            "In general it changes: each direction averages over a different distribution.",
        ),
        "Yes: it is a distance.",
        "It changes. Then set q to p: the cross-entropy falls to H(p), and not to zero.",
    ),
    Slide(
        5,
        "cross-entropy",
        "log-loss",
        "cat=0.01",
        Pick(
            "A model gives a cat a 1% chance of being a cat. Is the entropy of its prediction high or low?",
            ("High", "Low"),
            1,
            "The model is wrong, but it is sure.",
        ),
        "High, because it is badly wrong.",
        "Entropy is low, as the model is sure. It is the log loss that punishes the mistake.",
    ),
    Slide(
        5,
        "joint",
        "joint-table",
        "counts=12,2/0,2",
        Pick(
            "It rains on 2 days in 16: half of the 4 when rain is forecast. Does that forecast make you "
            "surer?",
            YES_NO,
            1,
            "The entropy was 0.54 bits. After a forecast of rain it is 1 bit.",
        ),
        "Yes: information always lowers uncertainty.",
        "It leaves a toss-up. Only the average, H(Y|X), must not rise. The overlap is the information gain.",
    ),
    Slide(
        5,
        "joint",
        "joint-channel",
        "ones=0.5",
        Pick(
            "A channel flips 15% of the bits that you send. How much of each bit gets through?",
            ("85% of it", "70% of it", "39% of it"),
            2,
            "The noise costs H(0.15) = 0.61 bits of each bit.",
        ),
        "85% of it.",
        "Under half: nobody knows which were flipped. Compute the capacity, then make the zeros safe.",
    ),
)

MAXENT = (
    Slide(
        7,
        "explorer",
        "explorer",
        "mean=4.5",
        SketchBars(
            "You know only that a die averages 4.5. Sketch the six probabilities.",
            ("1", "2", "3", "4", "5", "6"),
            4.5,
            "Each face is likelier than the last by the same factor.",
        ),
        "A hump at 4 and 5.",
        "A mean gives a steady tilt. Switch on Beat MaxEnt, and try the room's sketch.",
    ),
    Slide(
        5,
        "explorer",
        "explorer",
        "mean=3.5",
        Pick(
            "Does learning that a die's mean is 3.5 lower the maximum entropy?",
            YES_NO,
            1,
            "A fair die already averages 3.5.",
        ),
        "Yes: every fact lowers it.",
        "Equal chances already meet it. Then type 6, and then 7.",
    ),
    Slide(
        6,
        "why",
        "pebbles",
        "pebbles=2,2,2,2,2",
        Pick(
            "Ten numbered pebbles fall into five buckets. In how many ways can they land two in each?",
            ("One, or a few", "Hundreds", "Thousands", "Over 100,000"),
            3,
            "10! / 2⁵ = 113,400.",
        ),
        "One, or a few.",
        "Compare one heap. Then multiply the piles, and watch (log W) / N approach the entropy.",
    ),
    Slide(
        7,
        "why",
        "rolls",
        "dice=20",
        Pick(
            "Twenty fair dice happen to average 4.5. Which single face do you expect most often?",
            ("A three", "A four, or a five", "A six"),
            2,
            "Each face is expected more often than the one below it.",
        ),
        "A four, or a five.",
        "Sixes. Nothing here maximises anything: those runs are just the most numerous.",
    ),
    Slide(
        6,
        "simplex",
        "triangle",
        "value1=0.6&point=0.6,0.35",
        Pick(
            "The first of three outcomes has chance 0.6. How should the rest be shared for the most entropy?",
            ("It makes no difference", "Equally", "All to one outcome"),
            1,
            "They get 0.2 each.",
        ),
        "It makes no difference.",
        "Equally: drag the point to where a contour touches the line. Then add a second constraint.",
    ),
    Slide(
        10,
        "why",
        "derivation",
        "step=3",
        Pick(
            "We maximise entropy with the mean of x fixed, by setting each slope of the Lagrangian to "
            "zero. Will p be linear in x?",
            YES_NO,
            1,
            "Its logarithm is linear in x.",
        ),
        "Yes, because the constraint is linear.",
        "Its logarithm is. Step on to the exponential form and the dual.",
    ),
    Slide(
        6,
        "gallery",
        "base-measure",
        "",
        Pick(
            "A count has mean 3, and you know nothing else. Which distribution does MaxEnt give?",
            ("The Poisson", "The geometric", "The binomial"),
            1,
            "The Poisson needs the base measure 1/x! as well.",
        ),
        "The Poisson.",
        "The geometric. Switch on the base measure 1/x! to get the Poisson.",
    ),
    Slide(
        7,
        "explorer",
        "wolf",
        "wolf_mean=on",
        Pick(
            "Wolf tossed a red and a white die together, 20,000 times. Does matching the white one's mean "
            "explain its counts?",
            YES_NO,
            1,
            "2NΔH falls only from 270.8 to 204.5.",
        ),
        "Yes: the die is just a little loaded.",
        "Most of 2NΔH is left. Add the second flaw, and nearly all of it goes.",
    ),
    Slide(
        6,
        "sentiment",
        "one-feature",
        "",
        Pick(
            "70% of reviews with “good” are positive. What should we predict for one without it?",
            ("30% positive", "50% positive", "70% positive"),
            1,
            "No constraint mentions those reviews.",
        ),
        "30% positive.",
        "Nothing was said about those, so 50%. The one weight is a Lagrange multiplier.",
    ),
    Slide(
        8,
        "sentiment",
        "sentiment-training",
        "step=50",
        Pick(
            "At the end of training, is the model's conditional entropy above or below its log loss?",
            ("Above", "Below", "Neither"),
            2,
            "Once the model's counts match the data's, the two are equal.",
        ),
        "Below: they measure different things.",
        "They are equal. Go back to step 1, where they differ. Drag on, and they meet as the counts do.",
    ),
)

LECTURES = (
    Lecture(
        1,
        "Entropy, information gain and cross-entropy",
        taught(ENTROPY),
        7,
        "Everyone takes [the same few questions](./quiz?mode=practice&topic=entropy&seed=1) on a phone.",
    ),
    Lecture(
        2,
        "The maximum entropy principle",
        taught(MAXENT),
        7,
        "Everyone takes [the same knowledge check](./quiz?seed=2) on a phone.",
    ),
)
