from maxent_core.maths.solver import attainable_range, solve
from maxent_core.questions import Draws, Mistake, Number, Template
from maxent_core.questions.template_text import link, n, result

OUTCOMES = (1, 2, 3)
P1, P3 = (1, 0, 0), (0, 0, 1)


def crossing(draws: Draws) -> Number:
    p1, p2, p3 = draws.chances(3, 20)
    mean = round(p1 + 2 * p2 + 3 * p3, 2)
    answer = float(solve(OUTCOMES, [P1, OUTCOMES], [p1, mean]).probabilities[2])
    return Number(
        f"The outcomes are 1, 2 and 3. You know that $p_1 = {n(p1)}$ and that the mean is {n(mean)}. "
        "The two lines cross at one point of the triangle. What is $p_3$ there?",
        answer,
        "",
        3,
        hint="Write $p_2$ as $1 - p_1 - p_3$ in the formula for the mean.",
        solution="The mean is $p_1 + 2 p_2 + 3 p_3 = 2 - p_1 + p_3$, so "
        f"$p_3 = {n(mean)} - 2 + {n(p1)} {result(answer)}$. Entropy has nothing left to choose.",
        mistakes=(
            Mistake((1 - p1) / 2, "An equal share of the rest would give the wrong mean."),
            Mistake(p2, "That is $p_2$. The question asks for $p_3$."),
            Mistake((mean - p1) / 3, "That leaves outcome 2 out of the mean."),
        ),
        link=link("simplex", value1=p1, kind2="exact", f2="mean", value2=mean),
        given=(p1, mean),
    )


def band(draws: Draws) -> Number:
    start = draws.integer(1, 12)
    low, high = start / 20, (start + draws.integer(2, 6)) / 20
    p1, answer, _ = map(float, solve(OUTCOMES, [P1], [(low, high)]).probabilities)
    reason = (
        "The uniform point lies in the band, so the range is not active and $p_1 = 1/3$."
        if low < 1 / 3 < high
        else f"The uniform point lies outside the band, so $p_1$ rests on the end nearer $1/3$: {n(p1)}."
    )
    return Number(
        rf"Of three outcomes, you know only that ${n(low)} \le p_1 \le {n(high)}$. What is MaxEnt's $p_2$?",
        answer,
        "",
        3,
        hint="Is the top of the entropy hill inside the band? If not, get as near to it as you can.",
        solution=f"{reason} The other two share the rest equally: $p_2 = (1 - p_1)/2 {result(answer)}$.",
        mistakes=(
            Mistake((1 - (low + high) / 2) / 2, "A range does not say that $p_1$ is at its middle."),
            Mistake(1 / 3, "Equal chances would put $p_1$ outside its range."),
            *(
                Mistake(
                    (1 - end) / 2, f"With $p_1 = {n(end)}$, moving it towards $1/3$ still raises entropy."
                )
                for end in (low, high)
            ),
            Mistake(p1, "That is $p_1$. Outcomes 2 and 3 share what it leaves."),
            Mistake(1 - p1, "That is $p_2 + p_3$. The two share it equally."),
        ),
        link=link("simplex", kind1="range", low1=low, high1=high),
        given=(low, high),
    )


def end_of_line(draws: Draws) -> Number:
    mean = 2 + draws.pick([-1, 1]) * draws.integer(1, 18) / 20
    answer = attainable_range(P3, [OUTCOMES], [mean])[1]
    return Number(
        f"The outcomes are 1, 2 and 3, and the mean is {n(mean)}. "
        "What is the largest $p_3$ anywhere in the feasible set?",
        answer,
        "",
        3,
        hint="The feasible set is a line that ends on the triangle's edges, where some probability is 0.",
        solution="Moving probability from 2 to 1 and 3 equally keeps the mean and raises $p_3$, until "
        f"$p_2 = 0$. Then $(1 - p_3) + 3 p_3 = {n(mean)}$, so $p_3 = ({n(mean)} - 1)/2 {result(answer)}$.",
        mistakes=(
            Mistake(max(mean - 2, 0), "That is the other end of the line, where $p_3$ is smallest."),
            Mistake(mean / 3, "The rest of the probability counts towards the mean too."),
            Mistake(1 - answer, "That is $p_1$ at the right point. The question asks for $p_3$."),
            Mistake(1, "A certain 3 is a corner of the triangle, but its mean is 3."),
        ),
        link=link("simplex", f1="mean", value1=mean),
        given=(mean,),
    )


TEMPLATES = (
    Template("where-two-lines-cross", 1, crossing),
    Template("maxent-in-a-band", 2, band),
    Template("end-of-the-feasible-line", 3, end_of_line),
)
