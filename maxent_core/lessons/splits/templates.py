from maxent_core.maths.labels import gini, label_entropy
from maxent_core.maths.splits import best_split, gain_ratio, information_gain
from maxent_core.questions import Draws, Mistake, Number, Template
from maxent_core.questions.template_text import n, other_bases, result


def pets(cats: int, dogs: int) -> list[str]:
    return ["cat"] * cats + ["dog"] * dogs


def rows(left: list[str], right: list[str]) -> tuple[list[str], list[str]]:
    """Each pet's branch, and its label."""
    return ["left"] * len(left) + ["right"] * len(right), left + right


def two_children(draws: Draws) -> tuple[list[str], list[str]]:
    """Children of unequal size, one mostly cats and the other mostly dogs."""
    left, right = draws.distinct(range(3, 10), 2)
    dogs, cats = draws.integer(0, (left - 1) // 2), draws.integer(1, (right - 1) // 2)
    return pets(left - dogs, dogs), pets(cats, right - cats)


def story(left: list[str], right: list[str]) -> str:
    return (
        f"A question splits {len(left + right)} pets in two. Cats make up {left.count('cat')} of the "
        f"{len(left)} on the left, and {right.count('cat')} of the {len(right)} on the right. "
        "The rest are dogs."
    )


def worked_gain(left: list[str], right: list[str]) -> str:
    total, parent = len(left + right), label_entropy(left + right)
    after = sum(len(c) / total * round(label_entropy(c), 5) for c in (left, right))  # from the written terms
    terms = " + ".join(rf"\frac{{{len(c)}}}{{{total}}} \times {n(label_entropy(c))}" for c in (left, right))
    return (
        f"In bits, the parent's entropy is {n(parent)}, the left child's {n(label_entropy(left))} and the "
        f"right child's {n(label_entropy(right))}.\n\n"
        f"Weighted by size, the children leave ${terms} {result(after, 5)}$.\n\n"
        f"The gain is ${n(parent)} - {n(after)} {result(information_gain(*rows(left, right)))}$ bits."
    )


def impurity(draws: Draws) -> Number:
    cats, dogs = draws.distinct(range(2, 11), 2)
    total, answer = cats + dogs, gini(pets(cats, dogs))
    return Number(
        f"A group holds {cats} cats and {dogs} dogs. What is its Gini impurity?",
        answer,
        "",
        3,
        hint=r"Gini impurity is $1 - \sum p^2$: the chance that two draws, with replacement, differ.",
        solution=f"$1 - ({cats}/{total})^2 - ({dogs}/{total})^2 {result(answer)}$.",
        mistakes=(
            Mistake(1 - answer, "That is the chance that two draws agree. Subtract it from 1."),
            Mistake(label_entropy(pets(cats, dogs)), "That is the entropy in bits. Gini uses squares."),
            Mistake(min(cats, dogs) / total, "That is the error rate of guessing the commoner class."),
            Mistake(answer / 2, "Two draws can differ in two ways: cat then dog, or dog then cat."),
        ),
        given=(cats, dogs),
    )


def gain(draws: Draws) -> Number:
    left, right = two_children(draws)
    answer, parent = information_gain(*rows(left, right)), label_entropy(left + right)
    both = label_entropy(left) + label_entropy(right)
    return Number(
        f"{story(left, right)} What is the information gain?",
        answer,
        "bits",
        3,
        hint="Find three entropies. Subtract the children's, weighted by size, from the parent's.",
        solution=worked_gain(left, right),
        mistakes=(
            *other_bases(answer),
            Mistake(parent - both / 2, "That counts the children equally. Weight each by its size."),
            Mistake(parent - both, "That adds the children's entropies. Average them, weighted by size."),
            Mistake(
                parent - answer, "That is the entropy left after the split. The gain is how far it fell."
            ),
            Mistake(1 - parent + answer, "The parent has 1 bit only if cats and dogs are equally common."),
            Mistake(-answer, "Subtract the children from the parent. Gain is never negative."),
        ),
        given=(left, right),
    )


def ratio(draws: Draws) -> Number:
    left, right = two_children(draws)
    branches, labels = rows(left, right)
    answer, gained = gain_ratio(branches, labels), information_gain(branches, labels)
    sizes = label_entropy(branches)
    return Number(
        f"{story(left, right)} What is the gain ratio?",
        answer,
        "",
        3,
        hint="Divide the information gain by the entropy of the branch sizes, which ignores the classes.",
        solution=f"{worked_gain(left, right)}\n\nBranches of {len(left)} and {len(right)} have entropy "
        f"{n(sizes)} bits, so the ratio is ${n(gained)} / {n(sizes)} {result(answer)}$.",
        mistakes=(
            Mistake(gained, "That is the gain in bits. Divide it by the entropy of the branch sizes."),
            Mistake(
                gained / label_entropy(labels),
                "That divides by the entropy of the classes. Use the entropy of the branch sizes.",
            ),
            Mistake(sizes, "That is the entropy of the branch sizes. Divide the gain by it."),
            Mistake(sizes / gained, "The ratio is upside down. The gain goes on top."),
        ),
        given=(left, right),
    )


def best_threshold(draws: Draws) -> Number:
    weights = sorted(draws.distinct(range(2, 15), 6))
    cats, stray = draws.pick([(1, 4), (2, 4), (2, 5), (3, 5)])  # the light ones, and one among the dogs
    labels = ["cat" if k < cats or k == stray else "dog" for k in range(6)]
    split = best_split(weights, labels)
    assert split is not None  # the weights differ
    cut = sum(weight <= split.threshold for weight in weights)
    gains = [information_gain([k < size for k in range(6)], labels) for size in range(1, 6)]
    listing = ", ".join(f"{weight} ({label})" for weight, label in zip(weights, labels, strict=True))
    return Number(
        f"Six pets weigh, in kilograms: {listing}. "
        "What is the greatest information gain that one threshold on weight can give?",
        split.gain,
        "bits",
        3,
        hint="The best threshold lies where the class changes, so you need try only those gaps.",
        solution=f"From left to right, the five gaps gain {', '.join(n(g, 3) for g in gains)} bits. "
        f"The best threshold is {n(split.threshold)} kg.\n\n{worked_gain(labels[:cut], labels[cut:])}",
        mistakes=(
            *other_bases(split.gain),
            Mistake(label_entropy(labels), "That needs two pure children, which no threshold here gives."),
            *(Mistake(g, "That is one threshold's gain, but another does better.") for g in gains),
        ),
        given=(weights, labels),
    )


TEMPLATES = (
    Template("gini-of-a-group", 1, impurity),
    Template("gain-of-a-split", 2, gain),
    Template("gain-ratio-of-a-split", 3, ratio),
    Template("gain-of-best-threshold", 3, best_threshold),
)
