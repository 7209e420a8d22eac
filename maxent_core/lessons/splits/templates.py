from maxent_core.kit.numerals import counted
from maxent_core.maths.labels import gini, label_entropy
from maxent_core.maths.splits import best_split, gain_ratio, information_gain
from maxent_core.questions import Draws, Mistake, Number, Template
from maxent_core.questions.template_text import n, other_bases, result

COUNTS = {5: "five", 6: "six", 7: "seven", 8: "eight", 9: "nine", 10: "ten", 11: "eleven"}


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
    if draws.released:
        cats, dogs = draws.distinct(range(2, 11), 2)
    else:  # groups that are nearly even all have about the same impurity
        cats, dogs = draws.integer(2, 8), draws.integer(10, 20)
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


def from_entropies(draws: Draws) -> Number:
    left, right = two_children(draws)
    parent, first, second = (round(label_entropy(group), 2) for group in (left + right, left, right))
    total = len(left + right)
    after = (len(left) * first + len(right) * second) / total
    return Number(
        f"A group of {total} pets has an entropy of {n(parent)} bits. A question splits it into a child of "
        f"{len(left)} with {n(first)} bits, and a child of {len(right)} with {n(second)} bits. "
        "From these figures, what is the information gain?",
        parent - after,
        "bits",
        3,
        hint="First find the entropy that you expect afterwards. A crowded child counts for more.",
        solution=rf"Take the children, weighted by size, from the parent: ${n(parent)} - ({len(left)} \times "
        rf"{n(first)} + {len(right)} \times {n(second)}) / {total} {result(parent - after)}$ bits.",
        mistakes=(
            Mistake(
                parent - (first + second) / 2, "That counts the children equally. Weight each by its size."
            ),
            Mistake(after, "That is the entropy left after the split. The gain is how far it fell."),
            Mistake(parent - first - second, "That adds the children's entropies. Average them by size."),
            Mistake(after - parent, "Subtract the children from the parent. Gain is never negative."),
        ),
        given=(parent, [len(left), len(right)], [first, second]),
    )


def held_out(draws: Draws) -> Number:
    cats, dogs = draws.distinct(range(6, 13), 2)
    small_cats, small_dogs, big_cats, big_dogs = (
        draws.integer(*each) for each in ((4, 15), (1, 3), (1, 3), (4, 15))
    )
    right, total = small_cats + big_dogs, small_cats + small_dogs + big_cats + big_dogs
    return Number(
        f"A tree is grown on {cats} small cats and {dogs} big dogs, and asks only “Is it big?” "
        f"Of the held-out pets, the small ones are {small_cats} cats and {counted(small_dogs, 'dog')}. "
        f"The big ones are {counted(big_cats, 'cat')} and {big_dogs} dogs. "
        "Judged fairly, what share of its guesses does the tree get right, from 0 to 1?",
        right / total,
        "",
        3,
        hint="What does each leaf guess? And which pets had no part in growing the tree?",
        solution="The small leaf guesses cat, and the big leaf dog. Only the held-out pets count, so the "
        f"share is $({small_cats} + {big_dogs}) / {total} {result(right / total)}$.",
        mistakes=(
            Mistake(1, "That is its score on the pets that it was grown on. Judge it on the held-out ones."),
            Mistake(1 - right / total, "That is the share that it gets wrong."),
            Mistake(
                (right + cats + dogs) / (total + cats + dogs),
                "That includes the pets that it was grown on, which flatter it.",
            ),
        ),
        given=(small_cats, small_dogs, big_cats, big_dogs),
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


def weighed_pets(draws: Draws) -> tuple[list[int], list[str], str]:
    """Weights in order, whose labels no threshold parts cleanly, and a sentence that lists them."""
    count = 6 if draws.released else draws.integer(7, 11)
    weights = sorted(draws.distinct(range(2, 15), count))
    places = [(cats, stray) for cats in range(1, count - 2) for stray in range(cats + 1, count)]
    # The light cats, and one among the dogs.
    cats, stray = draws.pick([(1, 4), (2, 4), (2, 5), (3, 5)] if draws.released else places)
    labels = ["cat" if k < cats or k == stray else "dog" for k in range(count)]
    listing = ", ".join(f"{weight} ({label})" for weight, label in zip(weights, labels, strict=True))
    return weights, labels, f"{COUNTS[count].title()} pets weigh, in kilograms: {listing}."


def one_threshold(draws: Draws) -> Number:
    weights, labels, listed = weighed_pets(draws)
    cut = draws.integer(1, labels.index("dog"))  # so that the light child is pure
    light, heavy, threshold = labels[:cut], labels[cut:], weights[cut - 1] + 0.5
    share, mixed = len(heavy) / len(labels), label_entropy(heavy)
    return Number(
        f"{listed} You ask “Is it at most {threshold} kg?” How much entropy do you expect to have left?",
        share * mixed,
        "bits",
        3,
        hint="Count the cats and dogs on each side of the threshold. Is either child pure?",
        solution=f"The light child is pure. Cats make up {heavy.count('cat')} of the {len(heavy)} in the "
        f"heavy one, which has {n(mixed)} bits.\n\nWeighted by size, that leaves "
        rf"$\frac{{{len(heavy)}}}{{{len(labels)}}} \times {n(mixed)} {result(share * mixed)}$ bits.",
        mistakes=(
            *other_bases(share * mixed),
            Mistake(mixed, "That is the heavy child's entropy. Weight it by its share of the pets."),
            Mistake(mixed / 2, "That counts the children equally. Weight each by its size."),
            Mistake(
                information_gain(*rows(light, heavy)), "That is the gain. The question asks what is left."
            ),
        ),
        given=(weights, labels, threshold),
    )


def best_threshold(draws: Draws) -> Number:
    weights, labels, listed = weighed_pets(draws)
    count = len(labels)
    split = best_split(weights, labels)
    assert split is not None  # the weights differ
    cut = sum(weight <= split.threshold for weight in weights)
    gains = [information_gain([k < size for k in range(count)], labels) for size in range(1, count)]
    return Number(
        f"{listed} What is the greatest information gain that one threshold on weight can give?",
        split.gain,
        "bits",
        3,
        hint="The best threshold lies where the class changes, so you need try only those gaps.",
        solution=f"From left to right, the {COUNTS[count - 1]} gaps gain "
        f"{', '.join(n(g, 3) for g in gains)} bits. The best threshold is {n(split.threshold)} kg.\n\n"
        f"{worked_gain(labels[:cut], labels[cut:])}",
        mistakes=(
            *other_bases(split.gain),
            Mistake(label_entropy(labels), "That needs two pure children, which no threshold here gives."),
            *(Mistake(g, "That is one threshold's gain, but another does better.") for g in gains),
        ),
        given=(weights, labels),
    )


TEMPLATES = (
    Template("gini-of-a-group", 1, impurity),
    Template("gain-from-three-entropies", 1, from_entropies),
    Template("share-right-on-held-out-pets", 1, held_out),
    Template("entropy-left-by-a-threshold", 2, one_threshold),
    Template("gain-of-a-split", 2, gain),
    Template("gain-ratio-of-a-split", 3, ratio),
    Template("gain-of-best-threshold", 3, best_threshold),
)
