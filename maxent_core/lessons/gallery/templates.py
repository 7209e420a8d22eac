import math

from maxent_core.maths.gaussian import gaussian_entropy
from maxent_core.questions import Draws, Mistake, Number, Template
from maxent_core.questions.template_text import link, n, other_bases, result


def uniform(draws: Draws) -> Number:
    low, width = draws.integer(1, 9), draws.pick([0.5, 0.75, 1.5, 2.5, 3, 3.5, 4])
    answer = math.log2(width)
    return Number(
        f"You know only that a real number lies between {low} and {n(low + width)}. "
        "What is the differential entropy of the MaxEnt density?",
        answer,
        "bits",
        3,
        hint="With only a range, the density is flat. How high must it be to have area 1?",
        solution=f"The density is uniform over a width of {n(width)}, "
        f"so it is $1/{n(width)}$ throughout, and "
        rf"$h = \log_2 {n(width)} {result(answer)}$ bits.",
        mistakes=(
            *other_bases(answer),
            Mistake(
                -answer, r"The sign is wrong. $h$ is $\log_2$ of the width, and is negative below width 1."
            ),
            Mistake(width, "That is the width. The entropy is its logarithm."),
            Mistake(math.log2(low + width), "That uses the upper end. Only the width matters."),
        ),
        link=link("gallery", family="uniform", width=width),
        given=(low, low + width),
    )


def waiting(draws: Draws) -> Number:
    mean, wait = draws.integer(3, 10) / 2, draws.integer(2, 7)
    answer = math.exp(-wait / mean)
    return Number(
        f"A wait can be any positive length of time, and you know only that its mean is {n(mean)} minutes. "
        f"What probability does MaxEnt give to waiting more than {wait} minutes?",
        answer,
        "",
        3,
        hint=r"A mean $\mu$ on $x > 0$ gives the exponential density, $e^{-x/\mu} / \mu$. Find its tail.",
        solution=rf"The density is exponential. Its area beyond $t$ is $e^{{-t/\mu}}$, "
        f"which here is $e^{{-{wait}/{n(mean)}}} {result(answer)}$.",
        mistakes=(
            Mistake(1 - answer, "That is the probability of a shorter wait."),
            Mistake(answer / mean, "That is the density at one point. A probability is an area under it."),
            Mistake(math.exp(-wait * mean), "That uses the mean as the rate. The rate is 1 over the mean."),
            Mistake(math.exp(-mean / wait), "The exponent is upside down. Divide the wait by the mean."),
        ),
        link=link("gallery", family="exponential", mean=mean),
        given=(mean, wait),
    )


def gaussian(draws: Draws) -> Number:
    mean, variance = draws.pick([-2, -1.5, -1, 1, 1.5, 2]), draws.pick([0.5, 1.5, 2, 2.5, 3, 3.5, 4])
    square, answer = variance + mean**2, gaussian_entropy(math.sqrt(variance))
    return Number(
        rf"A real number has $\mathrm{{E}}[x] = {n(mean)}$ and $\mathrm{{E}}[x^2] = {n(square)}$. "
        "What is the greatest differential entropy that it can have?",
        answer,
        "bits",
        3,
        hint=r"Find the variance first. A Gaussian has $h = \frac{1}{2} \log_2(2 \pi e \sigma^2)$.",
        solution=rf"The variance is $\sigma^2 = {n(square)} - {n(mean**2)} = {n(variance)}$. MaxEnt gives "
        rf"the Gaussian, with $h = \frac{{1}}{{2}} \log_2(2 \pi e \times {n(variance)}) "
        f"{result(answer)}$ bits.",
        mistakes=(
            *other_bases(answer),
            Mistake(
                gaussian_entropy(math.sqrt(square)),
                r"That takes $\mathrm{E}[x^2]$ for the variance. Subtract the squared mean first.",
            ),
            Mistake(gaussian_entropy(variance), "That takes the variance for the standard deviation."),
            Mistake(2 * answer, "The half in front of the logarithm is lost."),
        ),
        link=link("gallery", centre=mean, variance=variance),
        given=(mean, square),
    )


def geometric(draws: Draws) -> Number:
    mean, count = draws.integer(2, 10) / 2, draws.integer(0, 4)
    ratio = mean / (1 + mean)
    answer, fraction = (1 - ratio) * ratio**count, f"{n(mean)}/{n(1 + mean)}"
    return Number(
        f"A count can be 0, 1, 2 and so on. You know only that its mean is {n(mean)}. "
        f"With a flat base measure, what probability does MaxEnt give to a count of {count}?",
        answer,
        "",
        3,
        hint="A mean alone gives $p(k) = (1 - r) r^k$, whose mean is $r / (1 - r)$. Solve for $r$.",
        solution=rf"The answer is geometric, with ratio $r = \mu / (1 + \mu) = {fraction}$."
        "\n\n"
        rf"$p({count}) = (1 - {fraction}) \times ({fraction})^{count} {result(answer)}$.",
        mistakes=(
            Mistake(
                math.exp(-mean) * mean**count / math.factorial(count),
                "That is the Poisson, which needs the base measure $1/k!$. A mean alone gives the geometric.",
            ),
            Mistake(
                math.exp(-count / mean) / mean, "That is the exponential density, which is not for counts."
            ),
            Mistake(ratio**count, "Multiply by $1 - r$, so that the probabilities sum to 1."),
        ),
        link=link("gallery", family="geometric", mean=mean),
        given=(mean, count),
    )


TEMPLATES = (
    Template("entropy-of-a-range", 1, uniform),
    Template("tail-of-a-wait", 2, waiting),
    Template("entropy-from-two-moments", 2, gaussian),
    Template("chance-of-a-count", 3, geometric),
)
