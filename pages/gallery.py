from maxent_core.kit.demo.story import Step
from maxent_core.lessons.gallery import BaseMeasure, Gallery
from maxent_core.lessons.gallery.families import summary
from maxent_core.lessons.gallery.story import PEOPLE, WAIT, Queue, Samples, Wait, Widening
from maxent_core.lessons.gallery.story_density import VARIANCE, Area, Flat, Guess
from maxent_core.ui.lesson import Lesson

lesson = Lesson("gallery")
lesson.story(
    Step(
        "When will the bus come?",
        Guess(),
        f"""
On average your bus is on time, but it is often a minute or so out: its [variance](term:), the average squared
miss, is {VARIANCE}. That is all that you know.

Each curve is high where the bus is likely to come, and all four fit those facts. Which one assumes the least?
""",
        controls="guess",
    ),
    Step(
        "Chance is area",
        Area(),
        """
A die has six faces, but a bus can come at any instant, so you cannot give each outcome a bar. Instead, the chance of a
stretch of time is [the area under the curve](guess:) there. Such a curve is a **density**, and its height is chance per minute.

Widen the stretch, and the area nears 100%. Narrow it to a single instant, and no area is left.
""",
        controls="within",
    ),
    Step(
        "The entropy of a curve",
        Flat(),
        lambda unit: (
            rf"""
If you know only a window in which the bus must come, MaxEnt is
[flat](solution:): the **uniform distribution**.

Doubling the number of equal outcomes adds {unit.brief(1)}. So does doubling this window:

$$
\solution{{H}} = {unit.tex} (\text{{width}}) \text{{ {unit}}}.
$$

A curve's entropy is called **differential entropy**. Narrow the window below 1 minute, and it turns negative.
It would differ in seconds, so what matters is which curve has more.
"""
        ),
        controls="width",
    ),
    Step(
        "The bell assumes least",
        Guess(scored=True),
        """
Now score your four curves. The further a curve spreads its area, and the more evenly, the more entropy it has.

The block is even, but stops dead. The spike, called the Laplace, reaches far, but crowds the middle. [The bell](solution:), or **Gaussian**,
strikes the best balance. It beats the other three, and every other curve with the same mean and variance.
""",
        verdict=True,
    ),
    Step(
        "Watch the buses arrive",
        Samples(),
        """
What does [the bell](solution:) predict? Let the computer draw arrival times from it at random, and drop [a dot](data:) for each bus.

The first few land anywhere. Then the pile takes the curve's shape, and its mean and variance come close to your two facts.

Real buses need not behave like this. The bell is your most cautious guess, until you learn more.
""",
        play="buses",
        seconds=8,
    ),
    Step(
        "Why a bell?",
        Widening(),
        r"""
For the die, what you averaged went into an exponent. Here, with $x$ for lateness, the variance is the average of $x^2$:

$$
\solution{p(x)} = \frac{e^{\constraint{\lambda} x^2}}{Z}.
$$

The [multiplier](term:) $\constraint{\lambda}$ = −1 / (2 × variance) pulls both sides down, and $Z$ makes the area 1.

Raise the variance, and the entropy keeps climbing. So with a mean alone, a wider curve always wins, and MaxEnt has no answer.
""",
        controls="variance",
    ),
    Step(
        "Other facts, another curve",
        Wait(),
        f"""
At another stop there is no timetable. You know only that the wait averages {WAIT} minutes, and that it cannot be negative. The
values that are possible are called the **support**.

This time a mean is enough, because the curve cannot spread to the left. You get a steady downward tilt, called
[the exponential](solution:). Drag the mean: the peak stays at 0, and [a hump](guess:) with the same mean always loses.
""",
        controls="mean",
    ),
    Step(
        "Counting the queue",
        Queue(),
        f"""
Last, count the people at the stop: 0, 1, 2 and so on. You know only that they average {PEOPLE}. Again you get a steady tilt,
which for counts is called [the geometric](solution:).

You may have heard that the answer is [the Poisson](guess:), a well-known hump. It has less entropy, because it assumes more: that a great many
people each decide, separately, whether to come. A mean does not tell you that.
""",
        controls="mean",
    ),
)

lesson.explore(
    Gallery,
    """
Many more of the famous distributions arise in this way. Choose a family. Our solver, the program that finds MaxEnt
answers, is told only its support, up to two
averages, written E[…], and a **base measure**: the weight that each value starts with. From those alone it finds
[a curve](solution:), which lands on [the textbook's formula](prior:), or closed form, from the SciPy library. [A rival](guess:) fits the same facts, and
falls short. The sign ∝ means “is proportional to”.
""",
)
lesson.commentary(Gallery)

lesson.further(
    "See the one formula behind every family, why no rival can beat it, how it is computed, and what the Poisson really needs."
)
lesson.card(
    "One formula behind them all",
    lambda unit: (
        rf"""
To get the exponential, you said that a wait cannot be negative, favoured no wait over another, and gave the mean.
Every family comes from three such choices. The **support** is the set of values that $x$ can take. The **base
measure** $q(x)$ is the weight that each value has before you learn any average; it does the job of a prior, but need not
sum to 1. The **constraints** fix the average $\mathrm{{E}}[f_k]$ of each feature $f_k(x)$. Your answer is then

$$
p(x) = \frac{{q(x)}}{{Z}} \exp\Big(\sum_k \lambda_k f_k(x)\Big),
$$

where each multiplier $\lambda_k$ is tuned until its constraint holds, and $Z$ makes the total probability 1.
Statisticians call this form an **exponential family**. You can read the features off its exponent: $x^2 e^{{-x}}$ is
$e^{{2 \ln x - x}}$, so it comes from the averages of $\ln x$ and $x$.

What the answer maximises is the **entropy relative to** $q$:

$$
H_q(p) = -\sum_x p(x) \log \frac{{p(x)}}{{q(x)}}.
$$

That is the **KL divergence**, or relative entropy, with its sign reversed, so here more is better. With $q = 1$, it is the
plain entropy. For a continuous $x$, $p$ is a density and the sum becomes an integral, so $q = 1$
gives the **differential entropy**. It can be negative, and it changes with the unit of $x$: a window of one minute
has {unit.brief(0)}, but call it 60 seconds and it has ${unit.tex} 60$. So compare it only with others that measure $x$ in the same unit.
"""
    ),
    asks="What do all the families share, and why can no rival win?",
)
lesson.section(
    "Why no rival can win",
    r"""
The bell beat three rivals, but how can you know that it beats them all? Let $p$ be the MaxEnt answer, and $r$ any
rival that meets the same constraints. The function
$\ln (p/q) = \sum_k \lambda_k f_k - \ln Z$ has the same average under both, because each $f_k$ does. So

$$
H_q(p) - H_q(r) = \sum_x r(x) \log \frac{r(x)}{p(x)} = D(r \,\|\, p).
$$

This relative entropy $D$ is positive unless $r$ is $p$. It is the shortfall in Explore's table.
""",
)

lesson.card(
    "How a solver for lists finds a curve",
    r"""
Our solver knows only lists of outcomes, like the faces of a die. So we replace the integral by a sum over a few hundred points $x_i$. Each point stands for a stretch of length
$w_i$, and gets the prior weight $w_i\, q(x_i)$, where $q$ is the [base measure](term:). The points crowd together where a density could be infinite, and
thin out along the tails, until they stop where almost no probability is left. They do not depend on the
averages that you ask for.

If point $i$ ends up with probability $p_i$, the density there is $p_i / w_i$, and the differential entropy is
$-\sum_i p_i \log (p_i / w_i)$. The plain entropy of the $p_i$ is a different number, which grows without limit
as the grid is made finer.
""",
    asks="How can a solver for dice find a density?",
)

lesson.card(
    "When there is no answer",
    """
Suppose that you know only that the bus is on time on average. On the whole real line, a mean alone has no MaxEnt
distribution: spread any candidate wider, and its entropy rises
while its mean stays put. The support or another constraint must hold the tails in.

Nor does MaxEnt explain why anything in nature is Gaussian. It says that if a mean and a variance are all that
you know, the Gaussian is the choice that assumes least.
""",
    asks="What can MaxEnt not tell you about a curve?",
)

lesson.card(
    "The base measure matters",
    r"""
A known mean on the counts 0, 1, 2, … is often said to give the Poisson, but you saw that it gives the geometric. The
Poisson needs a further fact: that the count comes from a great many separate chances.

Suppose that each of $n$ people in a town may join the queue. There is one way for nobody to come, $n$ ways for one
person to come, and $\binom{n}{x}$ ways for $x$ of them, which for large $n$ is close to $n^x / x!$. The multiplier
absorbs $n^x$, and leaves the base measure $1/x!$. Switch it on, and watch the same mean give a different answer.
""",
    asks="What does it take to get the Poisson?",
)
lesson.show(BaseMeasure)

lesson.card("The families at a glance", summary(), asks="Which facts give which distribution?")

lesson.python()
lesson.finish(
    "A support and an average or two are enough to give a familiar distribution. Any rival that fits them has less entropy.",
    "What you average appears in the exponent. A mean and a variance give the Gaussian.",
    "A mean alone gives the exponential for a wait, and the geometric for a count. The Poisson assumes more.",
    "Differential entropy can be negative, and depends on the unit of $x$.",
)
