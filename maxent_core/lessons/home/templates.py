from maxent_core.maths.solver import solve
from maxent_core.questions import Draws, Mistake, Number, Template
from maxent_core.questions.template_text import n, result


def share_the_rest(draws: Draws) -> Number:
    count, known = draws.integer(4, 9), draws.integer(6, 16) / 20
    answer = solve(range(count), [lambda x: x == 0], [known]).probabilities[1]
    return Number(
        f"A café sells {count} drinks. You know only that an order is for coffee with probability "
        f"{n(known)}. What probability does MaxEnt give to tea, one of the other drinks?",
        float(answer),
        "",
        3,
        hint="Nothing that you know tells the other drinks apart.",
        solution=f"Coffee leaves $1 - {n(known)} = {n(1 - known)}$. The other {count - 1} drinks share that "
        f"equally, as any lean would be invented: ${n(1 - known)} / {count - 1} {result(answer)}$.",
        mistakes=(
            Mistake(1 / count, "Equal chances for every drink would ignore what you know about coffee."),
            Mistake((1 - known) / count, "Coffee has had its share. Divide the rest among the others only."),
            Mistake(1 - known, "That is the probability of all the other drinks together."),
        ),
        given=(count, known),
    )


TEMPLATES = (Template("share-the-rest", 1, share_the_rest),)
