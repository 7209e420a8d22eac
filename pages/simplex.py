from maxent_core.kit.demo.story import Step
from maxent_core.lessons.simplex import Triangle
from maxent_core.lessons.simplex.story import MOST_CATS, Band, Line, Second, Shrinking
from maxent_core.lessons.simplex.story_triangle import MEAN, MOST_FISH, Guess, Meeting, Roaming
from maxent_core.ui.lesson import Lesson

lesson = Lesson("simplex")
lesson.story(
    Step(
        "Cats, birds and fish",
        Guess(),
        f"""
A shop sells cats, birds and fish. You know just one odd fact: the pets that it sells average {MEAN} legs.

The bars show a mix: each pet's share of the sales. Every point on [the line](constraint:) is a mix that fits. Which
assumes the least? Drag [the point](guess:) along, and
watch the bars.
""",
        controls="guess",
    ),
    Step(
        "Three bars become one point",
        Meeting(),
        """
To compare many mixes at once, you need a map. Draw a triangle as tall as a bar of 100%, with a pet at each corner.

Now stand each bar on the side opposite its pet, and slide them until their tips meet. Because the shares add up to
100%, they always can. [That one point](guess:) records all three bars.
""",
        play="moved",
        seconds=4,
    ),
    Step(
        "A map of every mix",
        Roaming(),
        """
Drag [the point](guess:) toward the cat, and the cats' bar grows. At the corner, a cat is certain. On the opposite side, a
cat is impossible. Can you find the place where all three pets are equally likely?

Every distribution on three outcomes has its own place in this triangle, which is called the **simplex**.
""",
        controls="spot",
    ),
    Step(
        "Entropy is a hill",
        Roaming(hill=True),
        """
Think of each mix's [entropy](term:) as the height of the ground. It is zero at the corners, where there is nothing to
guess, and it rises to one summit, at the cross. The stronger the shading, the higher the ground.

As on a walker's map, a **contour** joins points of equal height. Drag [the point](guess:) uphill, and watch
[its contour](guess:) tighten round the summit.
""",
        controls="spot",
    ),
    Step(
        "A fact is a straight line",
        Line(),
        rf"""
Now bring back the legs. Call the shares of cats, birds and fish $p_1$, $p_2$ and $p_3$. Your [constraint](term:) says

$$
\constraint{{4p_1 + 2p_2 + 0p_3 = {MEAN}}},
$$

and that draws [a straight line](constraint:): the one that you began on. Change the average, and the line slides across the hill.

The mixes that obey all of your constraints are the **feasible set**. You may stand only there.
""",
        controls="mean",
    ),
    Step(
        "Shrink until it just touches",
        Shrinking(),
        """
Which point of [the line](constraint:) is highest on the hill? Start with [a low contour](solution:). It crosses the line twice, and
between the crossings the line runs over higher ground.

So take a higher contour, and then a higher one. The two crossings close in, until the contour only touches the line.
[That single point](solution:) is the MaxEnt answer. Any higher contour misses the line altogether.
""",
        play="shrunk",
        seconds=6,
        verdict=True,
    ),
    Step(
        "A range is a band",
        Band(),
        f"""
Forget the legs for now. Suppose that you know only that {Band().least}% to {MOST_CATS}% of the pets are cats. The feasible set is
[a band](constraint:), and [the answer](solution:) presses against the edge nearest the summit. A range that holds the answer at one of its ends is
an **active constraint**.

Lower that edge until the band takes in the summit. The answer stays on the summit, and pays no attention to the middle of the range.
""",
        controls="least",
    ),
    Step(
        "A second fact",
        Second(),
        f"""
Return to {MEAN} legs, and suppose that you also learn the share of fish. You must stand on [both lines](constraint:), so only
[their crossing](solution:) is left. Raise the fish past {MOST_FISH}%. The lines no longer meet in the triangle, and nothing fits.

Now choose “At least”, and raise the fish from 0. The answer waits until the band's edge reaches it. A new fact can only take ground away, so the greatest entropy never rises.
""",
        controls="kind target",
    ),
)

lesson.explore(
    Triangle,
    """
Here the outcomes are just 1, 2 and 3. A **feature** such as f₁ gives each a number, as the legs did, and E[f₁] is its
average. The feature (1, 0, 0) counts only outcome 1, so its average is p₁. State one or two constraints, and drag
[your point](guess:) as high as they allow. When [the answer's contour](solution:) is tiny, a close-up appears beside the triangle.
""",
)

lesson.further(
    "Put the picture into symbols, see why a touching contour means an exponential, and go beyond one fact and three outcomes."
)
lesson.card(
    "Reading the picture",
    r"""
**The triangle.** If half of the pets are cats and a fifth are birds, you need not be told about the fish. Write $p_i$ for
the probability of outcome $i$. The three are never negative and sum to 1, so any two fix the third. That is why every
distribution fits on a flat triangle, the **simplex**. At a corner one outcome is certain, and on the opposite edge it
is impossible. The centre is the uniform distribution.

**The hill.** Your height is the entropy, $H = -\sum_i p_i \log p_i$, which is zero at the corners and $\log 3$ at the
centre. Each **contour** joins points of equal entropy. In Explore, [the blue one](solution:) passes through the MaxEnt
point, and [the dashed orange one](guess:) through yours.

**The constraints.** Counting legs gave each pet a number. Any such list of numbers, even $(1, 0, 0)$, is a **feature**
$f$, and its mean is

$$
\mathrm{E}[f] = f(1)\,p_1 + f(2)\,p_2 + f(3)\,p_3 .
$$

This is linear in the probabilities, so you draw a straight line when you fix it, and a band when you give it a range.
The points that meet every constraint form the **feasible set**, and the MaxEnt point is the highest of them.

**Active or not.** “At least half are cats” holds the answer at exactly a half, but “at least a tenth are cats” does
nothing. An **active constraint** is one that holds with equality at the answer. An exact one always does. A range
is active only when the answer lies on one of its ends; otherwise you could drop it and the answer would not move.

Once you know that half are cats, “at least a tenth” does not even rule out a single mix. It is a **redundant
constraint**: you could drop it, and the whole feasible set would not change.
""",
    asks="What are the triangle, the hill and the line in symbols?",
)

lesson.card(
    "Why the contour touches",
    r"""
Take a single exact constraint, and walk along its line. Where you cross a contour you are going up or down, so you
are not at the top. At the top the contour runs alongside the line, and the steepest way uphill is at right angles to
it.

The mean $\mathrm{E}[f]$ also changes fastest at right angles to the line, and its slopes are the values $f(i)$.
So the slopes of $H$ must be a multiple of these, apart from a constant, which does nothing while the total stays at 1. In nats,

$$
\frac{\partial H}{\partial p_i} = -\ln p_i - 1 = -\lambda f(i) - \nu .
$$

The **Lagrange multiplier** $\lambda$ says how hard the constraint holds you back, and $\nu$ does the same for
the rule that the probabilities sum to 1. Solving for $p_i$ gives the exponential form,

$$
p_i = \frac{e^{\lambda f(i)}}{Z}, \qquad Z = \sum_j e^{\lambda f(j)},
$$

where $Z$ makes the total 1. This holds when the line passes through the inside of the triangle. If it runs along
an edge or meets only a corner, some outcome has probability 0, and no finite $\lambda$ gives that.
""",
    asks="How does a touching contour give the exponential?",
)

lesson.card(
    "Why there is never a second peak",
    r"""
Pool the sales of two shops of the same size, whose pets average the same number of legs. The pooled mix has that
average too. In general the feasible set is **convex**: if distributions $p$ and $q$ meet the constraints, so does the
point halfway between them. Pooling also adds uncertainty, because entropy is strictly **concave**: whenever $p \ne q$,

$$
H\!\left(\frac{p + q}{2}\right) > \frac{H(p) + H(q)}{2}.
$$

So two different points cannot both be highest, because the point between them would be higher still. From any
other feasible point, the straight path to the answer climbs all the way.
""",
    asks="Could two distributions tie for the most entropy?",
)

lesson.card(
    "What a second exact constraint can do",
    r"""
Each exact constraint draws a line across the triangle. Two lines can lie in four ways, and you can try each of them in
[Explore](#explore).

| The two lines | The feasible set | Try, with $p_1 = 0.35$ |
|---|---|---|
| Cross in the triangle | One point | $p_2 = 0.2$ |
| Cross outside it | Empty | $p_2 = 0.8$ |
| Are parallel and apart | Empty | $p_1 = 0.5$ |
| Are the same line | Unchanged: the second is redundant | $p_1 = 0.35$ |

Different features can draw the same line. The mean of $(1, 0, 1)$ is $1 - p_2$, so fixing it at 0.8 says no more
than $p_2 = 0.2$.
""",
    asks="What if two lines never cross, or are the same line?",
)

lesson.card(
    "More than three outcomes",
    r"""
Add a fourth pet, and you need a fourth corner: the triangle becomes a tetrahedron. With $n$ outcomes the simplex has
$n - 1$ dimensions, so a die needs five. Each
independent exact constraint that cuts through the inside of the feasible set removes one. A die with mean 4.5
still has four left, and entropy chooses among them just as it chooses along a line in the triangle.
""",
    asks="What does the picture become for a die?",
)

lesson.python()
lesson.finish(
    "Distributions on three outcomes fill a triangle. Entropy is a hill over it, highest at the uniform point.",
    "An exact constraint is a line and a range is a band. What they all share is the feasible set.",
    "The MaxEnt point is the one place where the feasible set reaches its highest contour.",
    "Another constraint can shrink the set, pin a point, leave nothing or change nothing. "
    "It never raises the maximum entropy.",
)
