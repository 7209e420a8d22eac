import math

from scipy.special import expit

from maxent_core.maths.information import entropy
from maxent_core.questions import Draws, Mistake, Number, Template
from maxent_core.questions.template_text import added, link, n, other_bases, result, row, term


def two_scores(draws: Draws) -> Number:
    positive, negative = (k / 10 for k in draws.distinct(range(-15, 21), 2))
    gap = positive - negative
    answer = float(expit(gap))
    return Number(
        f"A review scores ${n(positive)}$ for the positive class and ${n(negative)}$ for the negative. "
        "What probability does softmax give to positive?",
        answer,
        "",
        3,
        hint="Raise $e$ to each score, and divide positive's share by the total.",
        solution=f"Only the gap matters: $d = {n(positive)} - {term(negative)} = {n(gap)}$. "
        f"Softmax of the scores $d$ and 0 gives $p = e^d / (e^d + 1) {result(answer)}$.",
        mistakes=(
            Mistake(1 - answer, "That is the probability of negative."),
            Mistake(float(expit(positive)), "That ignores the negative score. Use the gap between the two."),
            Mistake(float(expit(positive + negative)), "That adds the scores. Subtract the negative one."),
            Mistake(math.exp(gap), "Those are the odds. Divide them by 1 plus the odds."),
        ),
        link="sentiment",
        given=(positive, negative),
    )


def read_a_review(draws: Draws) -> Number:
    sturdy, slow, intercept = (
        draws.integer(3, 20) / 10,
        -draws.integer(3, 20) / 10,
        draws.pick([-0.2, -0.1, 0.1, 0.3]),
    )
    score = sturdy + slow + intercept
    answer = float(expit(score))
    return Number(
        f"A review says “sturdy but slow”. Its weights are ${n(sturdy)}$ for “sturdy”, ${n(slow)}$ for "
        f"“slow”, 0 for “but” and ${n(intercept)}$ for the intercept. They make the "
        "positive score, and the negative score is 0. What chance does softmax give to positive?",
        answer,
        "",
        3,
        hint="Add up the positive score first. Then take the exponential of both scores.",
        solution=f"The positive score is ${added([sturdy, slow, intercept])} = {n(score)}$, so the chance is "
        f"$e^{{{n(score)}}} / (e^{{{n(score)}}} + e^0) {result(answer)}$.",
        mistakes=(
            Mistake(1 - answer, "That is the chance of negative."),
            Mistake(
                float(expit(sturdy + slow)), "That leaves out the intercept, which counts in every review."
            ),
            Mistake(score, "That is the score. Softmax has still to turn it into a chance."),
            Mistake(math.exp(score), "Now divide by the total of both exponentials. The other is $e^0 = 1$."),
        ),
        given=(sturdy, slow, intercept),
    )


def missing_chance(draws: Draws) -> Number:
    while True:
        observed, chances = draws.integer(1, 3), [draws.integer(5, 95) / 100 for _ in range(3)]
        if 0.04 < (answer := round(observed - sum(chances), 2)) < 0.96:
            break
    return Number(
        f"Four training reviews say “sturdy”, and the label is positive on {observed} of them. Logistic "
        "regression is trained to its least log loss, with no penalty, on this word and many others. "
        f"It gives three of the four these chances of positive: ${row(chances)}$. "
        "What chance must it give the fourth?",
        answer,
        "",
        2,
        hint="Where the loss is least, MaxEnt's constraint holds for “sturdy”. What does it say?",
        solution="The expected count, which is the sum of the four chances, equals the observed count. "
        f"So the fourth is ${observed} - ({added(chances)}) {result(answer, 2)}$.",
        mistakes=(
            Mistake(observed / 4, "That is the average of the four. Other words move each one up or down."),
            Mistake(
                sum(chances) / 3, "That is the average of the other three. It is the total that is fixed."
            ),
            Mistake(1 - answer, "That is its chance of negative."),
            Mistake(-answer, "Take the three chances from the observed count, not the other way round."),
            Mistake(0.5, "A half claims least, but the constraint comes first, and leaves no choice."),
        ),
        given=(observed, chances),
    )


def loosened_count(draws: Draws) -> Number:
    observed, weight = draws.integer(4, 12), draws.pick([-1, 1]) * draws.integer(2, 9) / 10
    strength = draws.pick([0.5, 1.5, 2.0])
    miss = strength * weight
    return Number(
        f"A word's observed count is {observed}. Training adds an L2 penalty of strength {n(strength)}, "
        f"and the weight ends at ${n(weight)}$. The counts then differ by strength times weight. "
        "What is the word's expected count?",
        observed - miss,
        "",
        2,
        hint="The penalty holds the weight nearer to 0 than the count asks. Which way does the count miss?",
        solution="Observed minus expected is strength times weight, so the expected count is "
        rf"${observed} - {n(strength)} \times {term(weight)} {result(observed - miss, 2)}$.",
        mistakes=(
            Mistake(observed, "The counts agree only with no penalty."),
            Mistake(observed + miss, "That overshoots. With its weight held back, a count stops short."),
            Mistake(miss, "That is the miss. Take it from the observed count."),
        ),
        given=(observed, weight, strength),
    )


def loss_slope(draws: Draws) -> Number:
    total, observed = draws.pick([5, 8, 10]), draws.integer(1, 3)
    chances = [draws.integer(1, 9) / 10 for _ in range(4)]
    expected = sum(chances)
    answer = (expected - observed) / total
    return Number(
        f"Of {total} training reviews, four contain “good”, with the label positive on {observed} of them. "
        f"The model gives those four ${row(chances)}$ for positive. A feature is 1 for “good” with the "
        "positive class. With no penalty, what is the slope of the mean log loss, in nats, in its weight?",
        answer,
        "",
        3,
        hint="Compare the count that the model expects for this feature with the count observed.",
        solution=f"The expected count is ${added(chances)} = {n(expected)}$, and the observed count is "
        f"{observed}. Over all the reviews, the slope is $({n(expected)} - {observed}) / {total} "
        f"{result(answer)}$.",
        mistakes=(
            Mistake(-answer, "That is the slope of the mean log-likelihood. The loss has the opposite sign."),
            Mistake(expected - observed, f"That is for the total loss. Divide by the {total} reviews."),
            Mistake(
                (expected - observed) / 4, f"The loss is a mean over all {total} reviews, not just four."
            ),
            Mistake((expected - 4) / total, "The observed count includes only the positive reviews."),
        ),
        link="sentiment",
        given=(total, observed, chances),
    )


def conditional(draws: Draws) -> Number:
    having, share = draws.pick([0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.8]), draws.integer(12, 19) / 20
    within = entropy([share, 1 - share])
    answer, overall = having * within + (1 - having), having * share + (1 - having) / 2
    return Number(
        f"“Good” appears in {having:.0%} of reviews, and {share:.0%} of those are positive. That is the only "
        "constraint on a two-class MaxEnt classifier, which has no intercept. "
        r"What is the model's conditional entropy $H(Y \mid X)$?",
        answer,
        "bits",
        3,
        hint="What does the model say about a review without the word? Average over both kinds of review.",
        solution=f"With the word, the model says ${row([share, 1 - share])}$, which has {n(within)} bits. "
        "Without it nothing is known, so the model says a half each, which has 1 bit.\n\n"
        rf"$H(Y \mid X) = {n(having)} \times {n(within)} + {n(1 - having)} \times 1 {result(answer)}$ bits.",
        mistakes=(
            *other_bases(answer),
            Mistake(within, "That covers only the reviews with the word. Average over all of them."),
            Mistake((within + 1) / 2, "Weight each kind of review by how common it is."),
            Mistake(having * within, "A review without the word is a toss-up, worth 1 bit and not 0."),
            Mistake(
                entropy([overall, 1 - overall]),
                "That is $H(Y)$, the entropy of the average prediction. Average the entropies instead.",
            ),
        ),
        link=link("sentiment", share=share),
        given=(having, share),
    )


TEMPLATES = (
    Template("softmax-of-two-scores", 1, two_scores),
    Template("slope-from-feature-counts", 2, loss_slope),
    Template("conditional-entropy-of-a-model", 3, conditional),
    Template("chance-of-a-review", 1, read_a_review),
    Template("chance-that-meets-the-count", 2, missing_chance),
    Template("count-under-a-penalty", 2, loosened_count),
)
