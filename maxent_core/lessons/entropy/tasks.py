"""Things to try with the bars."""

from maxent_core.kit import Task
from maxent_core.kit.units import Unit
from maxent_core.lessons.entropy.distribution import Distribution


def bar_tasks(bars: Distribution, shuffled: bool, asking: bool, unit: Unit) -> list[Task]:
    return [
        Task(
            "entropy-ceiling",
            "How high can the entropy of four outcomes go?",
            [unit.brief(bits) for bits in (1, 2, 4)],
            1,
            "With four outcomes, drag the bars until the entropy meets its ceiling.",
            len(bars.p) == 4 and bars.ceiling - bars.entropy < 0.005,
            f"With equal chances, every surprise is {unit.log} 4, or {unit.brief(2)}. Raise a bar and its "
            "outcome becomes both more common and less surprising, which pulls the average down.",
            goal={"p": (0.25,) * 4},
            start={"p": (0.7, 0.1, 0.1, 0.1)},
        ),
        Task(
            "entropy-empty-outcome",
            "You add an outcome that never happens. What rises?",
            ["The entropy", "The ceiling", "Both"],
            1,
            "Press “Add outcome”, and watch the entropy and its ceiling.",
            len(bars.p) > 4 and bars.p[-1] == 0,
            "An outcome that never happens adds nothing to the average. It only makes room: "
            "give it a little probability and the entropy climbs.",
            goal={"p": (0.2,) * 5 + (0.0,)},
            start={"p": (0.2,) * 5},
        ),
        Task(
            "entropy-shuffle",
            "The same bars are put in another order. What can change?",
            ["The entropy", "The variance", "Both"],
            1,
            "Press “Shuffle” a few times.",
            shuffled,
            "Variance measures how far the outcomes lie from their mean, so their places matter. "
            "Entropy measures how hard the outcome is to guess, and uses only the probabilities.",
            goal={"p": (0.4, 0.1, 0.05, 0.2, 0.25), "was": (0.1, 0.2, 0.4, 0.25, 0.05)},
        ),
        Task(
            "entropy-questions",
            f"Count each yes/no question as {unit.brief(1)}. Can clever ones average less than the entropy?",
            ["Yes, if one bar is tall", "No, but they can equal it", "No, they always need more"],
            1,
            "Set up this task, then lower bar 1 until the average length equals the entropy.",
            asking and bars.halves and not bars.certain,
            f"An answer carries its full {unit.brief(1)} only when yes and no are equally likely. With "
            "chances of ½, ¼ and ¼ every question is such a toss-up, and nothing is wasted.",
            goal={"p": (0.5, 0.25, 0.25)},
            start={"p": (0.8, 0.1, 0.1), "show": "questions"},
        ),
    ]
