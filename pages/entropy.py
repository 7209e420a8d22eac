from maxent_core.kit.demo.story import Step
from maxent_core.kit.units import Unit
from maxent_core.lessons.entropy import Bars, Gaussian, Labels
from maxent_core.lessons.entropy.game import FEWEST
from maxent_core.lessons.entropy.game_scenes import Game, Plan, Rounds
from maxent_core.lessons.entropy.surprise_scenes import Blocks, Surprise, TwoFaces
from maxent_core.ui.lesson import Lesson

TOSS_UP = {
    unit: f"In **{unit}**, one toss-up is worth ${unit.tex} 2 ≈ {unit.number(1, 2)}$." for unit in Unit
} | {Unit.BITS: "Its unit is the **bit**: one toss-up, settled."}

ON_A_CALCULATOR = {Unit.BITS: r"On a calculator, $\log_2 p$ is ${\ln p \div \ln 2}$."}

lesson = Lesson("entropy")
lesson.story(
    Step(
        "Name the hidden card",
        Game(),
        """
Your friend shuffles these eight cards and draws one. You must find out which animal it shows, and your friend
will answer only yes or no.

How few questions can you manage with? Press one to ask it. Play a few rounds, and try to keep your
average low.
""",
        controls="ask",
    ),
    Step(
        "Ask about the likely things first",
        Plan(),
        rf"""
Half of the cards are cats, so “A cat?” ends half of all games at once. If the answer is no, half of what
remains is dogs. Every question in [this plan](solution:) is a toss-up: yes and no are equally likely.

Cats take one question, dogs two, and the rest three. Weight each count by how often it comes up, and you have
the average:

$$
\tfrac48 \times \solution 1 + \tfrac28 \times \solution 2 + \tfrac28 \times \solution 3 = {FEWEST}
$$
""",
        verdict=True,
    ),
    Step(
        "Luck wears off",
        Rounds(),
        f"""
In one round you may be lucky or unlucky. So let the computer play hundreds, putting the card back each time,
and keep a running average. The latest cards pass along the top.

Watch [the best plan](solution:) wander, and then settle near {FEWEST}. In the long run no way of asking does
better. That number belongs to the pack itself: it says how hard this pack is to guess.
""",
        play="played",
        seconds=8,
    ),
    Step(
        "Rarer means more surprising",
        Surprise(),
        lambda unit: (
            rf"""
A cat has a chance of one half, and took one question. A dog is half as likely, and took one more. This
count of questions measures an outcome's **surprise**. {TOSS_UP[unit]}

Each halving of the chance $p$ adds {unit.brief(1)}, and counting halvings is what a logarithm does:

$$
\solution{{\text{{surprise}}}} = -{unit.tex} \guess{{p}}
$$

Slide [the chance](guess:) to 100%. A sure thing is no surprise at all. {ON_A_CALCULATOR.get(unit, "")}
"""
        ),
        controls="percent",
    ),
    Step(
        "Entropy is average surprise",
        Blocks(levelled=100),
        lambda unit: (
            rf"""
Draw each animal as a block, as wide as its chance and as tall as its surprise. Now let the blocks level out,
like water.

They settle at [the average surprise](solution:), worth {unit.brief(FEWEST)}. That is our {FEWEST} questions again, as each was a toss-up. This is the **entropy**, $H$. To find it,
multiply each outcome's chance $p$ by its surprise, and add them up, which is what $\sum$ means:

$$
\solution{{H}} = \sum p \times (-{unit.tex} p)
$$
"""
        ),
        play="levelled",
        seconds=3,
    ),
    Step(
        "From certain to anyone's guess",
        Blocks(marks=("others equal",)),
        lambda unit: (
            rf"""
A list of chances, one for each outcome, is a **distribution**. Let us change ours. The slider sets the chance of a cat, and the other three share what is left.

Drag it up to 100%. The rare animals grow more surprising, but their blocks grow thin even faster, and
[the entropy](solution:) falls to 0.

Then hunt for the highest entropy. It comes with equal chances, and for $k$ outcomes it is ${unit.tex} k$: here, {unit.brief(2)}.
"""
        ),
        controls="cats",
    ),
    Step(
        "Entropy is not spread",
        TwoFaces(),
        """
This trick die only ever shows two of its faces. Pull them apart with the slider.

The rolls land further from their middle, so the **variance**, the average squared distance from the mean, grows.
Yet the die is no harder to guess, and [its entropy](solution:) does not move.

Entropy looks only at the chances, and never at what the outcomes are. That is why it worked for cats and dogs.
""",
        controls="apart",
    ),
)

lesson.explore(
    Bars,
    """
Now the whole distribution is yours. Drag the bars, and watch the blocks and the entropy follow. The dotted **ceiling** is the entropy that
equal chances would have, and no others have more. One outcome's surprise may rise above it, but the average never does.
""",
)

lesson.further(
    "Here are the proofs, the best plan for any chances, and entropy for lists of labels and for curves."
)
lesson.card(
    "Surprise, and its average",
    lambda unit: (
        rf"""
A friend tosses a coin and tells you that it came up heads. You have learned a little. If three coins all came up
heads, you would have learned more, because you did not expect it.

To put a number on that, write $p(x)$ for the probability of outcome $x$. When $x$ happens, your **surprise** is $-\log p(x)$. With
logarithms to base ${unit.radix}$ it is measured in **{unit}**, and each halving of the probability adds {unit.brief(1)}. Many books call it
**self-information**.

| What happens | Probability | Surprise |
|---|---|---|
| A sure thing | 1 | {unit.brief(0)} |
| A fair coin lands heads | 1/2 | {unit.brief(1)} |
| Three fair coins all land heads | 1/8 | {unit.brief(3)} |

Before you look, you do not know which surprise you will get. Weight each by its probability and add them up.
That average is the **entropy** $H$:

$$
H = -\sum_x p(x) \log p(x).
$$

You saw this sum as a picture in the story. Each outcome is a block, $p(x)$ wide and $-\log p(x)$ tall, so $H$ is the total area. A very rare
outcome may run off the top, but its block is so thin that it adds little. One that never happens adds nothing: we
take $0 \log 0 = 0$.

**The ceiling.** Your four animals could reach {unit.brief(2)}, and no more. With $k$ outcomes, $0 \le H \le \log k$. The
entropy is 0 when one outcome is certain. It is $\log k$ when all are equally likely, which is called the
**uniform distribution**. So if you hear that entropy lies between 0 and 1, that is its range in bits for two outcomes only.

**Entropy is not spread.** When you pulled the trick die's faces apart, only its variance grew. The **variance** is the average squared distance of the outcome from its mean, so it
depends on where the bars stand. Entropy uses only their heights. It works as well for dogs and cats, which have no
mean at all.

**Units.** You can measure one length in metres or in feet, and you have the same freedom here. Base 2 gives **bits**, base $e$ gives **nats** and base 10 gives **dits**. A dit is also called a
**hartley**, after Ralph Hartley, who measured information with a logarithm in 1928. Changing base multiplies every entropy by the same
number. We write $\log$ when any base will do, and $\ln$ when it must be $e$.
"""
    ),
    asks="Why a logarithm, and why can nothing beat equal chances?",
)
lesson.deeper(
    "Why a logarithm?",
    r"""
Toss a coin and roll a die. Neither tells you anything about the other, so they are called **independent**. If you
hear both results, you should be as surprised as by the one and then by the other. The probabilities $p$ and $q$ of
independent events multiply, so you need a measure that turns multiplying into adding:

$$
-\log(pq) = -\log p - \log q.
$$

Apart from the choice of base, $-\log p$ is the only measure that does this and grows as $p$ falls.
""",
)
lesson.deeper(
    "Why nothing beats equal chances",
    r"""
Take the numbers 2 and 8. Their logarithms to base 2 average 2, but their average, 5, has a logarithm of about 2.32.
Because the logarithm curves downwards, the average of some logarithms is always at most the logarithm of the average.
This is **Jensen's inequality**. Entropy is an average of logarithms, so if you sum over the outcomes that can happen,

$$
H = \sum_x p(x) \log \frac{1}{p(x)} \le \log \sum_x \frac{p(x)}{p(x)} \le \log k.
$$

In the middle sum every term is 1, so it just counts the outcomes that can happen, and there are at most $k$ of those.
Both steps are equalities only when all $k$ outcomes have probability $1/k$.
""",
)
lesson.deeper(
    "Does a taller peak mean less entropy?",
    lambda unit: (
        rf"""
You might expect so, but it is not always true. The chances $(0.5, 0.5, 0)$ have {unit.brief(1)}. The chances $(0.6, 0.2, 0.2)$ have a taller peak, and more than
{unit.brief(1)}: [see them on the chart](./entropy?p=0.6,0.2,0.2). Every bar counts. The rule does hold among Gaussians, the bell
curves of [Continuous outcomes](#continuous-outcomes), because there one number sets both the peak and the entropy.
"""
    ),
)

lesson.card(
    "Entropy as yes/no questions",
    lambda unit: (
        rf"""
You found the best plan for a pack of eight cards. What if your friend draws from any bars at all? Choose **Yes/no
questions** beside the bars in [Explore](#explore), and you will see the best plan for them as a tree. Start at the left, and go up for yes and down
for no. Likely outcomes are reached early, and rare ones late.

Write 1 for yes and 0 for no, and the answers that lead to an outcome become its **codeword**. In the story's
plan, a cat is 1 and a dog is 01. David Huffman showed
in 1952 how to find the best set of codewords, now called a **Huffman code**. You build it from the rare end:

1. Take the two least likely outcomes. One question will tell them apart.
2. Treat the pair as a single outcome, with the sum of their probabilities.
3. Repeat until only one is left.

To score a plan, weight each count of questions by its chance, as you did for the cards. If outcome $x$ takes
$\ell(x)$ questions, the plan averages $\sum_x p(x)\,\ell(x)$ of them. Count each answer as
{unit.brief(1)}, and that is its **average length** $L$. A Huffman code has

$$
H \le L < H + \text{{{unit.brief(1)}}}.
$$

So no plan's average length is below the entropy, and the best is less than one question above it. The two are
equal exactly when every possible outcome has a probability in the series $1, \tfrac12, \tfrac14, \tfrac18, \dots$
The story's pack was like that, which is why its best plan met the entropy exactly.
"""
    ),
    asks="What is the best plan of questions for any chances?",
)
lesson.deeper(
    "Closing the gap",
    r"""
A coin that lands heads 99 times in 100 has very little entropy, yet one toss still costs a whole question. You can do
better by waiting. Ask about $n$ independent tosses together (“Were they all heads?”) and the spare question is shared among them. The best plan
then averages less than $H + 1/n$ questions a toss, with $H$ in bits, which comes as close to $H$ as you like. This is Claude Shannon's
**source coding theorem** of 1948, and it is why entropy sets the limit for compressing data without loss.
""",
)

lesson.card(
    "From labels to entropy",
    """
Suppose that you have five photos, marked dog, dog, cat, cat and dog. Nobody has given you probabilities, but you can
count: three in five are dogs, and two in five are cats.

Most data come like this. Each example has a **label**, examples with the same label form a **class**, and a class's
share of the list is its **frequency**. If you use the frequencies as probabilities, entropy tells you how mixed the
list is: count each class, divide by the total, then weight each surprise by its frequency. Try a list of your own.
""",
    asks="How mixed is a list of labels?",
)
lesson.show(Labels)
lesson.say(
    "What you have found is the entropy of the list itself. A short list tends to understate the entropy of the source that it came "
    "from: one label alone always scores 0."
)

lesson.card(
    "Continuous outcomes",
    r"""
Throw a ball at a mark, and let $x$ be how far past it the ball lands. Now $x$ can be any number, so the bars give way
to a **density** $p(x)$: a curve whose area over a range is the probability of that range. The sum becomes an integral,
the **differential entropy** $h$:

$$
h = -\int p(x) \log p(x)\,dx.
$$

This bell curve is a **Gaussian** density. Its width is set by the **standard deviation** $\sigma$, the square
root of the variance. The dotted box is a **uniform density**, flat over one range and zero outside it, made just
wide enough to have the same $h$.
""",
    asks="What if the outcome can be any number?",
)
lesson.show(Gaussian)
lesson.say(
    r"""
Make the bell narrow enough, and you will see $h$ drop below zero. The box shows you why. A uniform density of
width $w$ must have height $1/w$, to keep its area at 1, so $h = \log w$. On the range from 0 to 1 that is 0, not 1, and on any
narrower range it is negative. A Gaussian has the same entropy as a uniform density of width $\sigma\sqrt{2\pi e}$:

$$
h = \log\left(\sigma\sqrt{2\pi e}\right).
$$

Now measure the same throws in centimetres instead of metres. A new ruler multiplies every length by some number $a$,
here 100. That adds $\log a$ to
$h$, whatever the density. The entropy $H$ of a set of bars does neither of these things: it is never negative, and
renaming the outcomes leaves it alone.
"""
)
lesson.deeper(
    "How H and h are related",
    lambda unit: (
        rf"""
Suppose that you record each throw only to the nearest centimetre. Then you have bars again, and can find their $H$.
In general, cut the $x$ axis into narrow bins of width $\Delta x$. The bin at $x$ has probability close to $p(x)\,\Delta x$, so the
entropy of the bins is

$$
H \approx h - \log \Delta x.
$$

Halve their width and $H$ gains about {unit.brief(1)}, without end: naming a real number exactly would take infinitely many
questions. So add $\log \Delta x$ to the entropy of the bins before you compare it with that of a density.
"""
    ),
)

lesson.python()
lesson.notebook("1-entropy-and-trees")
lesson.finish(
    lambda unit: f"An outcome's surprise is −{unit.log} p. Each halving of its chance adds the same amount.",
    "Entropy is the average surprise: multiply each chance by its surprise, and add.",
    "In bits, entropy is a floor under the average number of yes/no questions.",
    lambda unit: (
        f"With k outcomes, entropy runs from 0 (certainty) to {unit.log} k (equal chances). The order of the bars does not matter."
    ),
)
