"""What the answer to a classic problem shows, in a sentence that is true of that answer."""

from collections.abc import Mapping

import numpy as np

from maxent_core.kit.numerals import listed, short
from maxent_core.lessons.explorer.classic_problems import BURGERS, DIE, KANGAROOS, TRANSLATION, Classic, Fact
from maxent_core.maths.arrays import Floats

SAME = 1e-9  # probabilities closer than this count as equal


def moral(problem: Classic, known: Mapping[Fact, float], p: Floats) -> str:
    """The lesson in `p`, the MaxEnt answer to `problem` when `known` gives each fact's value."""
    values = {fact.id: value for fact, value in known.items()}
    if not known:
        return f"With no facts, nothing favours any of the {len(p)} outcomes, so MaxEnt makes them equal."
    if problem is KANGAROOS and {"left", "beer"} <= values.keys() and p.min() > 0:
        return _independence(values["left"], values["beer"], values.get("both"))
    if p.min() == 0:
        names = [f"“{name}”" for name, share in zip(problem.outcomes, p, strict=True) if share == 0]
        return (
            f"MaxEnt rules an outcome out only when it must. Here every distribution that fits what you "
            f"know gives probability 0 to {listed(names)}."
        )
    if len(known) == len(p) - 1:
        return (
            f"With the total of 1, these facts make {len(p)} equations in {len(p)} unknowns. "
            "Only one distribution fits, so entropy has nothing left to choose."
        )
    if np.ptp(p) < SAME:
        return "Equal chances already fit what you know, so it costs no entropy and changes nothing."
    if problem is DIE and values.keys() == {"mean"}:
        return (
            f"Each face is {_ratio(p)} times as likely as the one before. A known mean tilts the "
            "distribution by a constant factor. It never makes a peak in the middle."
        )
    if problem is DIE and "mean" in values:
        return (
            "The chance of a six is given. The other faces must make up the mean, and do it with a constant "
            f"factor: from 2 to 5, each is {_ratio(p)} times as likely as the one before."
        )
    if problem is BURGERS and "price" in values:
        return (
            "Two equations, the total and the average, cannot fix three unknowns. Of all the answers that "
            f"fit, MaxEnt takes the one in which each extra dollar multiplies a meal's chance by {_ratio(p)}."
        )
    if problem is TRANSLATION and values.keys() == {"en", "a"}:
        return (
            f"“Dans” is in both facts, so sharing each one out evenly is no longer a recipe. MaxEnt gives it "
            f"{short(p[0], 4)}. No fact tells “au cours de” from “pendant”, so each gets {short(p[3], 4)}."
        )
    return _even_shares(problem, known, p)


def _ratio(p: Floats) -> str:
    """With enough digits to show a slight tilt."""
    ratio = p[1] / p[0]
    return next((short(ratio, d) for d in range(4, 12) if short(ratio, d) != "1"), "1")


def _independence(left: float, beer: float, both: float | None) -> str:
    product = f"{short(left)} × {short(beer)} = {short(left * beer)}"
    if both is None:
        return (
            f"The share who do both comes out as {product}: the two traits are independent. Nobody assumed "
            "that. Any other overlap would claim a link between hand and drink, and have less entropy."
        )
    if abs(both - left * beer) <= SAME * both:
        return f"Independence already gives {product}, so the third fact changes nothing."
    return (
        f"Independence would give {product}, but you know that the share who do both is {short(both, 12)}. "
        f"So left-handers are {'more' if both > left * beer else 'less'} likely than right-handers to drink "
        "Foster's. The three facts fix all four bars."
    )


def _even_shares(problem: Classic, known: Mapping[Fact, float], p: Floats) -> str:
    """Outcomes at which every known feature agrees have the same probability."""
    alike: dict[tuple[int, ...], list[int]] = {}
    for i in range(len(p)):
        alike.setdefault(tuple(fact.feature[i] for fact in known), []).append(i)
    shares = [
        f"{listed([f'“{problem.outcomes[i]}”' for i in group])} get {short(p[group[0]], 4)} each"
        for group in alike.values()
        if len(group) > 1
    ]
    return f"Outcomes that no fact tells apart share their probability evenly: {'; '.join(shares)}."
