from math import log2

from maxent_core.kit.demo.story import Step
from maxent_core.lessons.why import Derivation, Pebbles, Rolls
from maxent_core.lessons.why.pebbles import EVEN
from maxent_core.lessons.why.story import MEAN, MORE_DICE, TILT, Agreement, Rivals, Sieve
from maxent_core.lessons.why.story_pebbles import THROWS, Approach, Bet, ByHand, Counting, Throwing
from maxent_core.maths.counting import ways
from maxent_core.ui.lesson import Lesson

lesson = Lesson("why")
lesson.story(
    Step(
        "Place a bet",
        Bet(),
        """
You throw ten pebbles at five buckets, with your eyes shut. Each pebble lands in one of them, and no bucket is favoured.
Then you count what each bucket holds.

You win if the counts match yours exactly, from left to right. Which of these four would you bet on?
""",
        controls="guess",
    ),
    Step(
        "Let the pebbles fall",
        Throwing(),
        f"""
Watch [ten pebbles](data:) fall. One throw proves little, so empty the buckets and throw again, {THROWS:,} times
in all. The row underneath keeps the score.

Most throws match none of the four bets. But Even wins more often than any of the others. That is odd, because no
pebble knows where the others went. What could be evening them out?
""",
        play="thrown",
        seconds=12,
        verdict=True,
    ),
    Step(
        "Count a small case by hand",
        ByHand(),
        f"""
Take just four pebbles and two buckets, and paint a number on each pebble. Each card shows one **way** for them to land,
with a line between the left bucket and the right. All {2**4} ways are equally likely.

Now stack the cards by their counts. Only one way puts everything on the left, but
[{ways([2, 2])} ways](solution:) give two and two. Nothing evens the pebbles out. Even counts simply have more ways to
happen.
""",
        play="listed",
        seconds=8,
    ),
    Step(
        "A shortcut for counting",
        Counting(),
        rf"""
Four pebbles can line up in 4 × 3 × 2 × 1 = 24 orders, written 4!. Put the first two on the left. Each pair has 2! orders
that change nothing, so there are $24 / (2! \times 2!) = {ways([2, 2])}$ ways.

For $N$ pebbles with counts $n_1, n_2, \dots$, taking 0! as 1, the number of ways is

$$
W = \frac{{N!}}{{\data{{n_1}}! \times \data{{n_2}}! \times \cdots}}
$$

Drag the rings to move [your ten pebbles](data:). Can you beat Even?
""",
        controls="pile",
    ),
    Step(
        "The count turns into entropy",
        Approach(),
        lambda unit: (
            rf"""
Singling out one of Even's {ways(EVEN):,} ways takes ${unit.tex} {ways(EVEN)} \approx {unit.number(log2(ways(EVEN)), 1)}$ {unit}, or
{unit.number(log2(ways(EVEN)) / sum(EVEN), 2)} for each pebble.

Now use more pebbles, but keep each bucket's share. [The {unit} per pebble](solution:) climb to a dotted line, the
[entropy](term:) $H$ of the shares:

$$
\frac{{{unit.tex} W}}{{N}} \to \solution{{H}}
$$

So $W$ grows roughly as ${unit.radix}^{{NH}}$. With many pebbles, a small lead in entropy is an enormous lead in ways.
"""
        ),
        play="pebbles",
        seconds=7,
    ),
    Step(
        "Keep only what fits the facts",
        Sieve(),
        f"""
Dice are pebbles too, and their six faces are the buckets. Roll ten fair dice, and call that a run.

Now add a [constraint](term:): the average must be {MEAN}. Throw away every run that misses it, and pile up
[the dice of the runs that are left](data:).

The dice are fair, and nobody has worked out an entropy. Yet the piles come close to MaxEnt's steady tilt.
""",
        play="rolled",
        seconds=12,
    ),
    Step(
        "The tilt has the most ways",
        Rivals(),
        f"""
Why a steady tilt, and not a hump at 4 and 5? Take {sum(TILT)} dice, and let each bar count those that show its face.

[The tilt](solution:) and [its rival](prior:) both average {MEAN}, so runs of either kind would be kept. But the tilt has
more entropy, so it has far more ways, and turns up far more often. Try the other rivals. The more dice you roll, the more
the kept runs crowd round the tilt.
""",
        controls="rival",
    ),
    Step(
        "That is why MaxEnt",
        Agreement(),
        f"""
Here are [the kept runs](data:) of {MORE_DICE} dice, beside [the MaxEnt answer](solution:). Many sets of shares fit your facts. With
enough dice, MaxEnt's can happen in the most ways.

Drag the average to 3.5, and you get equal chances. That is the old **principle of indifference**: when nothing tells the
outcomes apart, treat them alike. It has nothing to say about an average of {MEAN}. MaxEnt extends it to cases with
constraints.
""",
        controls="mean",
    ),
)

lesson.explore(
    Pebbles,
    """
Now the pebbles are yours. Drag the rings to set the shares, and then multiply every pile to use more pebbles. The second
chart follows (log W) / N as it climbs toward the entropy of your shares.
""",
)

lesson.further(
    "Prove that ways become entropy, roll the dice yourself, see where the exponential comes from, and find the argument's limits."
)
lesson.card(
    "From ways to entropy",
    lambda unit: (
        rf"""
Each arrangement of your numbered pebbles is as likely as any other, but far more of them give some counts than others.
Say that you have $N$ pebbles, with $n_i$ in bucket $i$. There are $N! = 1 \times 2 \times \dots \times N$
orders for the pebbles, but the order within a bucket does not matter. So the number of ways is

$$
W = \frac{{N!}}{{n_1! \, n_2! \cdots}}.
$$

Two pebbles out of ten are a share of 0.2. In general, write $p_i = n_i / N$ for the shares.
As $N$ grows, $(\log W) / N$ approaches their entropy $H$. With $H$ in {unit},
$W$ grows roughly as ${unit.radix}^{{NH}}$, so a slight lead in entropy becomes an enormous lead in ways.
"""
    ),
    asks="Why does a count of ways turn into entropy?",
)
lesson.section(
    "Why the limit is the entropy",
    r"""
Factorials are hard to work with, but their logarithms are not.
Stirling's approximation says that $\ln n! \approx n \ln n - n$, with an error that grows only as fast as $\ln n$. The
terms $-n$ cancel, because the $n_i$ add up to $N$:

$$
\begin{aligned}
\ln W &\approx N \ln N - \sum_i n_i \ln n_i \\
&= -\sum_i n_i \ln \frac{n_i}{N} \\
&= -N \sum_i p_i \ln p_i .
\end{aligned}
$$

Divide by $N$, and the error shrinks to nothing, leaving the entropy in nats. This is Boltzmann's argument, with molecules for pebbles.
""",
)

lesson.card(
    "Add a constraint, and try it",
    "Here is the experiment with dice, with every control. You roll $N$ **fair** dice, and call that a run. You make a "
    "great many runs, and throw away all but those whose mean hits a target. Which faces are left? Start with two dice, "
    "and then add more. The rolling and the counting never use the solver.",
    asks="How many dice does it take for the tilt to appear?",
)
lesson.show(Rolls)
lesson.say("""
This is a count of ways: the dice are pebbles, and the faces are the buckets. Every sequence of rolls is as
likely as any other. So among the kept runs, the frequencies that turn up most are those with the most ways. For large $N$,
they are the ones with the most entropy.
""")

lesson.card(
    "The principle",
    r"""
MaxEnt can be defended with no pebbles or rolls to count. Suppose that you know only that a die averages 4.5, and you choose
half on 4 and half on 5. That fits, but it also says that a six never comes up. Nothing that you know says so.

The same goes for any other choice.
Every distribution that fits, but has less than the greatest entropy, does something like this. For exact constraints, its
shortfall in entropy equals its KL divergence from the MaxEnt answer: that much **information** went in, and it
did not come from the facts. So choose, of the distributions that fit, the one with the most entropy.

The old **principle of indifference** gives equal chances when nothing tells the outcomes apart, and is silent when
something does. MaxEnt generalises it. With no constraints the two agree, and with constraints MaxEnt still answers.
You may also meet the old rule under its earlier name, the **principle of insufficient reason**.
""",
    asks="Why choose MaxEnt if nobody rolled any dice?",
)

lesson.card(
    "The problem in symbols",
    r"""
You know why to want the most entropy. But how do you find it, while holding the mean at 4.5? Lagrange's trick is to put a
price on missing each constraint, and add that to the entropy. The total is the **Lagrangian**, and you find its peak by
setting its slope to zero. Entropy has a logarithm in it, and undoing that logarithm is what gives an exponential. The
height of the peak depends on the prices, and is called the **dual**.

Here are the symbols that you will need. The algebra is simplest with $\ln$, so $L$ and $g$ are always in nats.

| Symbol | Meaning | For the die |
|---|---|---|
| $x$, $p(x)$ | An outcome, and its probability | A face, 1 to 6 |
| $f_k(x)$ | Feature $k$: a number for each outcome | $f(x) = x$ |
| $\mathrm{E}[f_k]$ | Its average, $\sum_x p(x) f_k(x)$ | The mean |
| $\mu_k$ | The target for that average | Set by the slider |
| $\lambda_k$, $\nu$ | Lagrange multipliers, or prices: one for each target, and one for $\sum_x p(x) = 1$ | To be found |
| $L$ | The Lagrangian: the entropy, plus each constraint's miss times its price | Step 2 below |
| $\lambda \cdot \mu$ | Short for $\sum_k \lambda_k \mu_k$ | $\lambda \mu$ |
| $Z$ | The partition function, which makes $p$ sum to 1 | $\sum_x e^{\lambda x}$ |
| $g(\lambda)$ | The dual: the peak of $L$ over distributions $p$, for given $\lambda$ | $\ln Z - \lambda \mu$ |

Now step through the derivation. Each step is drawn and worked for the die, and its general algebra follows underneath.
""",
    asks="Where does the exponential come from?",
)
lesson.show(Derivation)
lesson.commentary(Derivation)
lesson.say(r"""
So Lagrange multipliers give the exponential form. The right $\lambda$ minimises the dual, and there, in nats,
$H = \ln Z - \lambda \cdot \mu$.
""")

lesson.card(
    "Where it stops working",
    r"""
MaxEnt needs something to choose from, and an agreed way to count. Here are four cases to watch for.

- **The constraints cannot be met.** No die [averages 7](./explorer?mean=7). There is nothing to choose from, and
  the [dual](term:) falls without limit.
- **They can only just be met.** A die that [averages 6](./explorer?mean=6) always shows a six. That is the answer, but
  it is not an exponential: no finite $\lambda$ gives a probability of 0.
- **Nothing has the most entropy.** On the whole number line, take any distribution with a given mean and
  [spread it wider](./gallery?variance=4). The mean stays, and the entropy grows without limit.
- **The outcomes could be counted another way.** The story's pebbles were as likely to land in one bucket as another. If some
  buckets are wider, the count must weight them, and that weight is the **prior** or **base measure**. Give
  [a six five times the weight](./explorer?prior=1,1,1,1,1,5), and the same mean gives another answer. MaxEnt cannot
  choose the base measure for you.
""",
    asks="When does MaxEnt have no answer, or need more from you?",
)

lesson.python()
lesson.finish(
    "Every way for the pebbles to land is equally likely. Even counts win because they have more ways.",
    "Among many trials, the shares with the most entropy can happen in the most ways.",
    "Keep only the runs that fit your facts, and they crowd round the MaxEnt answer.",
    "With no constraints MaxEnt gives equal chances, so it extends the principle of indifference.",
)
