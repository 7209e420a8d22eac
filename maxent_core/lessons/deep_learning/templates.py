import math

from scipy.special import softmax

from maxent_core.questions import Draws, Mistake, Number, Template
from maxent_core.questions.template_text import added, link, n, result, row


def one_weight(penalty: str, fit: float, strength: float) -> str:
    """The lesson, in this state if its sliders reach that far."""
    if max(fit, strength) > 3:
        return "deep-learning"
    return link("deep-learning", penalty=penalty, fit=fit, strength=strength)


def boltzmann(draws: Draws) -> Number:
    low, high = sorted(draws.distinct(range(1, 7), 2))
    temperature = draws.pick([1.5, 2, 2.5, 4, 5]) if draws.released else draws.integer(11, 50) / 10
    answer = float(softmax([-low / temperature, -high / temperature])[1])
    return Number(
        f"A system has two states, with energies {low} and {high}. It follows the Boltzmann distribution, "
        rf"$p \propto e^{{-\varepsilon/T}}$ for energy $\varepsilon$, at $T = {n(temperature)}$. "
        "What is the probability of the higher energy?",
        answer,
        "",
        3,
        hint="Find each state's weight, and divide by the sum of the two.",
        solution=f"The weights are $e^{{-{low}/{n(temperature)}}}$ and $e^{{-{high}/{n(temperature)}}}$. "
        f"The second one's share is $1 / (1 + e^{{{high - low}/{n(temperature)}}}) {result(answer)}$.",
        mistakes=(
            Mistake(1 - answer, "That is the lower state. The minus sign makes high energy less likely."),
            Mistake(math.exp(-high / temperature), "That is the weight. Divide it by the sum of both."),
            Mistake(answer / (1 - answer), "That is the ratio of the two probabilities."),
            Mistake(1 / (1 + math.exp(high - low)), "That leaves out the temperature."),
        ),
        link="deep-learning",
        given=(low, high, temperature),
    )


def tempered(draws: Draws) -> Number:
    logits, temperature = draws.distinct(range(5), 3), draws.pick([0.5, 2, 4])
    scaled = [z / temperature for z in logits]
    answer, weights = float(softmax(scaled)[0]), [math.exp(z) for z in scaled]
    return Number(
        f"Three possible next words have logits ${row(logits)}$. "
        f"At temperature {n(temperature)}, what probability does softmax give to the first?",
        answer,
        "",
        3,
        hint="Divide each logit by the temperature before you take exponentials.",
        solution=f"Divided by {n(temperature)}, the logits are ${row(scaled)}$. Take exponentials and "
        f"normalise: ${n(weights[0])} / ({added(weights)}) {result(answer)}$.",
        mistakes=(
            Mistake(float(softmax(logits)[0]), "That is at temperature 1. Divide the logits first."),
            Mistake(
                float(softmax([z * temperature for z in logits])[0]),
                "That multiplies by the temperature. Divide, so that heat evens the chances out.",
            ),
            Mistake(logits[0] / sum(logits), "That normalises the logits. Take their exponentials first."),
            Mistake(float(softmax([-z for z in scaled])[0]), "The minus sign is for energies, not logits."),
        ),
        link="deep-learning",
        given=(logits, temperature),
    )


def from_multiplier(draws: Draws) -> Number:
    low, gap, times = draws.integer(1, 4), draws.integer(1, 5), draws.integer(2, 12)
    high, answer = low + gap, gap / math.log(times)
    return Number(
        r"MaxEnt gives each token a chance $e^{\lambda z} / Z$, where $z$ is its logit. A token with logit "
        f"{n(high)} is {n(times)} times as likely as one with logit {low}. What is the temperature?",
        answer,
        "",
        2,
        hint=r"Divide one chance by the other, and $Z$ cancels. Then you can find the multiplier.",
        solution=rf"The ratio is $e^{{{n(gap)} \lambda}}$, so $\lambda$ is $\ln {n(times)}$ over {n(gap)}. "
        rf"The temperature is one over that: ${n(gap)} / \ln {n(times)} {result(answer, 2)}$.",
        mistakes=(
            Mistake(1 / answer, "That is the multiplier. The temperature is one over it."),
            Mistake(gap / math.log2(times), r"The formula has powers of $e$, so undo them with $\ln$."),
            Mistake(gap / times, "The ratio is an exponential. Take its logarithm first."),
            Mistake(high / math.log(times), "Only the gap between the two logits matters."),
        ),
        given=(high, low, times),
    )


def surprise_of_a_weight(draws: Draws) -> Number:
    size, weight = draws.pick([0.2, 0.25, 0.4, 0.5, 0.8, 2, 4]), draws.integer(11, 39) / 10
    answer = weight / size
    return Number(
        f"You know only that the size of a weight averages {n(size)}. The MaxEnt prior is then in "
        f"proportion to $e^{{-|w| / {n(size)}}}$. You charge each weight its surprise, as a penalty. "
        f"How much more does $w = -{n(weight)}$ pay than $w = 0$?",
        answer,
        "nats",
        2,
        hint=r"In nats, surprise is $-\ln$ of the prior. A factor that both weights share cancels.",
        solution=rf"The $\ln$ undoes the exponential, so the penalty is $|w| / {n(size)}$ plus a constant. "
        f"This weight pays ${n(weight)} / {n(size)} {result(answer, 2)}$ nats more.",
        mistakes=(
            Mistake(-answer, "The penalty depends on the weight's size, whichever its sign."),
            Mistake(weight * size, "Divide by the average size. A wider prior charges less."),
            Mistake(weight**2 / size, "A square belongs to L2. This prior gives L1."),
            Mistake(math.exp(-answer), "That is how far the prior has fallen. Take minus its logarithm."),
            Mistake(answer / math.log(2), r"That is in bits. For nats, use $\ln$."),
        ),
        given=(size, weight),
    )


def ridge(draws: Draws) -> Number:
    fit, variance = draws.integer(2, 12) / 2, draws.pick([0.25, 0.5, 2, 3, 4])
    answer = fit * variance / (1 + variance)
    return Number(
        f"A weight $w$ has negative log-likelihood $(w - {n(fit)})^2 / 2$, in nats. Its prior is the MaxEnt "
        f"density with mean 0 and variance {n(variance)}. What is the most probable $w$ after the data?",
        answer,
        "",
        3,
        hint=r"The prior is Gaussian, and adds the L2 penalty $w^2 / (2 \sigma^2)$. "
        r"Set the total slope to 0.",
        solution=f"The Gaussian prior adds $w^2 / {n(2 * variance)}$ to the loss. The slope is zero when "
        f"$(w - {n(fit)}) + w / {n(variance)} = 0$, so $w = {n(fit)} / (1 + 1/{n(variance)}) "
        f"{result(answer)}$.",
        mistakes=(
            Mistake(fit, "That fits the data alone. The prior pulls the weight towards 0."),
            Mistake(fit / (1 + variance), "A wider prior pulls less: the variance divides the penalty."),
            Mistake(fit / (1 + 2 / variance), "The Gaussian's penalty has a 2 below it, which is lost."),
            Mistake(fit / (1 + 1 / variance**2), "That takes the variance for the standard deviation."),
        ),
        link=one_weight("l2", fit, 1 / variance),
        given=(fit, variance),
    )


def lasso(draws: Draws) -> Number:
    fit = draws.integer(3, 16) / 4 if draws.released else draws.integer(12, 40) / 10
    scale = draws.pick([0.4, 0.5, 0.8, 2, 4] if draws.released else [0.5, 0.8, 1.25, 2, 4])
    pull = 1 / scale
    answer = max(fit - pull, 0)
    ending = (
        f"That is zero at $w = {n(fit)} - {n(pull)} {result(answer)}$."
        if answer
        else f"That is always positive, and a negative $w$ fits worse still, so $w {result(answer)}$ exactly."
    )
    return Number(
        f"A weight $w$ has negative log-likelihood $(w - {n(fit)})^2 / 2$, in nats. Its prior is the MaxEnt "
        rf"density with $\mathrm{{E}}[|w|] = {n(scale)}$. What is the most probable $w$ after the data?",
        answer,
        "",
        3,
        hint=r"The prior is Laplace, and adds the L1 penalty $|w| / \mathrm{E}[|w|]$. Mind the corner at 0.",
        solution=f"The Laplace prior adds $|w| / {n(scale)}$ to the loss, so for $w > 0$ the slope is "
        f"$w - {n(fit)} + {n(pull)}$. {ending}",
        mistakes=(
            Mistake(fit, "That fits the data alone. The prior pulls the weight towards 0."),
            Mistake(fit - pull, "The penalty pulls the weight to 0, but never past it."),
            Mistake(fit / (1 + pull), "That shrinks by a factor, as L2 does. L1 subtracts a fixed amount."),
            Mistake(max(fit - scale, 0), r"A wider prior pulls less. The pull is 1 over $\mathrm{E}[|w|]$."),
        ),
        link=one_weight("l1", fit, pull),
        given=(fit, scale),
    )


TEMPLATES = (
    Template("boltzmann-two-levels", 1, boltzmann),
    Template("softmax-at-a-temperature", 2, tempered),
    Template("temperature-from-a-ratio", 2, from_multiplier),
    Template("penalty-from-a-prior", 2, surprise_of_a_weight),
    Template("weight-under-a-gaussian-prior", 3, ridge),
    Template("weight-under-a-laplace-prior", 3, lasso),
)
