import math

from maxent_core.maths.information import cross_entropy, entropy, kl_divergence
from maxent_core.questions import Draws, Mistake, Number, Template
from maxent_core.questions.template_text import link, lost_minus, n, other_bases, result, row, surprises

SWAPPED = "That swaps $p$ and $q$. The truth, $p$, supplies the weights."


def forecast(draws: Draws) -> tuple[list[float], list[float], str]:
    """A truth, a different belief, and a sentence that states them."""
    p = q = draws.chances(4)
    while q == p:
        q = draws.chances(4)
    return p, q, f"Four kinds of weather have true chances $p = {row(p)}$. You believe $q = {row(q)}$."


def log_loss(draws: Draws) -> Number:
    cat, animal = draws.integer(1, 19) / 20, draws.pick(["cat", "dog"])
    truth, q = [1, 0] if animal == "cat" else [0, 1], [cat, 1 - cat]
    answer, chance = cross_entropy(truth, q), q[truth.index(1)]
    return Number(
        f"A model gives cat {n(cat)} and dog {n(1 - cat)}. The photo shows a {animal}. What is the log loss?",
        answer,
        "bits",
        3,
        hint="The loss is the model's surprise at the true class.",
        solution=rf"The true class was given {n(chance)}, so the loss is $-\log_2 {n(chance)} "
        f"{result(answer)}$ bits.",
        mistakes=(
            *other_bases(answer),
            lost_minus(answer),
            Mistake(cross_entropy(truth[::-1], q), f"That uses the wrong class. The photo shows a {animal}."),
            Mistake(entropy(q), "That is the prediction's entropy, which never sees the label."),
            Mistake(chance * answer, "The weight is the true probability, which is 1, and not the model's."),
        ),
        link=link("cross-entropy", cat=cat, animal=animal),
        given=(cat, animal),
    )


def of_forecast(draws: Draws) -> Number:
    p, q, story = forecast(draws)
    answer = cross_entropy(p, q)
    return Number(
        f"{story} What is the cross-entropy $H(p, q)$?",
        answer,
        "bits",
        3,
        hint="Your belief sets each surprise. The truth sets how often it comes.",
        solution=rf"$H(p, q) = -\sum p \log_2 q$, which is"
        f"\n\n${surprises(p, q)} {result(answer)}$ bits.",
        mistakes=(
            *other_bases(answer),
            lost_minus(answer),
            Mistake(cross_entropy(q, p), SWAPPED),
            Mistake(kl_divergence(p, q), "That is the divergence, the extra cost alone. Add $H(p)$."),
            Mistake(entropy(p), "That is $H(p)$, which only a perfect belief scores."),
            Mistake(entropy(q), "That is $H(q)$. Weight the surprises by the true chances."),
        ),
        link=link("cross-entropy", p=p, q=q),
        given=(p, q),
    )


def divergence(draws: Draws) -> Number:
    p, q, story = forecast(draws)
    answer = kl_divergence(p, q)
    terms = " + ".join(rf"{n(a)} \log_2 \frac{{{n(a)}}}{{{n(b)}}}" for a, b in zip(p, q, strict=True))
    return Number(
        rf"{story} What is the KL divergence $D(p \| q)$?",
        answer,
        "bits",
        3,
        hint=r"Average $\log_2(p/q)$ under the truth. Some terms are negative, but the sum is not.",
        solution=rf"$D(p \| q) = \sum p \log_2(p/q)$, which is"
        f"\n\n${terms} {result(answer)}$ bits.",
        mistakes=(
            *other_bases(answer),
            Mistake(kl_divergence(q, p), SWAPPED),
            Mistake(cross_entropy(p, q), "That is the cross-entropy. Subtract $H(p)$ for the extra cost."),
            Mistake(-answer, "The ratio is upside down. A divergence is never negative."),
            Mistake(abs(entropy(q) - entropy(p)), "A divergence is not the gap between two entropies."),
        ),
        link=link("cross-entropy", p=p, q=q),
        given=(p, q),
    )


def perplexity(draws: Draws) -> Number:
    bits = [draws.integer(1, 6) for _ in range(3)]
    chances, loss = [2.0**-b for b in bits], sum(bits) / 3
    first, second, third = (f"$1/{2**b}$" for b in bits)
    return Number(
        f"A language model gives the three words of a sentence, in turn, probabilities {first}, {second} and "
        f"{third}. What is its perplexity on that sentence?",
        2**loss,
        "",
        2,
        hint="Find the mean log loss for a word, in bits, and raise 2 to that power.",
        solution=f"The surprises are {bits[0]}, {bits[1]} and {bits[2]} bits, with mean ${sum(bits)}/3$. "
        f"The perplexity is $2^{{{sum(bits)}/3}} {result(2**loss, 2)}$.",
        mistakes=(
            Mistake(loss, "That is the mean loss in bits. Perplexity is 2 to that power."),
            Mistake(math.exp(loss), "The base must match the unit: 2 for bits, and $e$ for nats."),
            Mistake(2 ** sum(bits), "That uses the total loss. Perplexity uses the mean for one word."),
            Mistake(3 / sum(chances), "That averages the probabilities. Average their logarithms."),
            Mistake(sum(2**b for b in bits) / 3, "That averages $1/p$. Average its logarithm."),
        ),
        given=(chances,),
    )


TEMPLATES = (
    Template("log-loss-of-a-photo", 1, log_loss),
    Template("cross-entropy-of-a-forecast", 2, of_forecast),
    Template("divergence-of-a-forecast", 2, divergence),
    Template("perplexity-of-a-sentence", 3, perplexity),
)
