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
        f"Then $p = 1 / (1 + e^{{-d}}) {result(answer)}$.",
        mistakes=(
            Mistake(1 - answer, "That is the probability of negative."),
            Mistake(float(expit(positive)), "That ignores the negative score. Use the gap between the two."),
            Mistake(float(expit(positive + negative)), "That adds the scores. Subtract the negative one."),
            Mistake(math.exp(gap), "Those are the odds. Divide them by 1 plus the odds."),
        ),
        link="sentiment",
        given=(positive, negative),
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
)
