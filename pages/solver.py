import math

from maxent_core.kit.demo.story import Step
from maxent_core.kit.numerals import fixed
from maxent_core.lessons.solver import Descent, FromScratch, Landscape, Race, Worked, story
from maxent_core.lessons.solver.race_problem import LAST_CHANCE
from maxent_core.lessons.solver.scratch import BLOCKS
from maxent_core.lessons.solver.story import BOWL, MEAN, NEWTON, SMALL_STEP, STEPS
from maxent_core.lessons.solver.story_reward import Ceiling, Contest, Scores
from maxent_core.maths.race import FAR, ITERATIONS, TOLERANCE
from maxent_core.ui.lesson import Lesson

shortfall = -BOWL.slope(0)  # of a fair die
total = sum(math.exp(face) for face in range(1, 7))  # Z at λ = 1

lesson = Lesson("solver")
lesson.story(
    Step(
        "Load the die by hand",
        story.Hunt(),
        f"""
Searching six chances for the MaxEnt die is hard: nudge one, and you break the total.

But you know the answer's shape. It is [a steady tilt](guess:), with each face a fixed number of times as likely as the last. One
number sets that tilt, the [multiplier](term:) λ, and every λ gives a whole die. Which λ gives [an average of {MEAN}](constraint:)?
""",
        controls="guess",
    ),
    Step(
        "Your miss is a slope",
        story.Slope(),
        f"""
You probably steered by the miss: the die's average, written E[x], minus the target. For a fair die that is
{MEAN - shortfall:g} − {MEAN} = −{shortfall:g}. Minus means too low, so you raise λ.

Now imagine [a bowl](solution:) whose [slope](constraint:), at every λ, is exactly that miss. It is called the **dual**. Drag the
ball along it. Where the bowl is flat the miss is zero, so meeting the target and finding the bottom are the same job.
""",
        controls="lam",
    ),
    Step(
        "The height of the bowl",
        story.Slope(lam=1.0, measured=True),
        rf"""
[The bowl's height](solution:) is the tilted die's entropy, plus λ times its miss. At λ = 1, that is
{BOWL.height(1) - BOWL.slope(1):.3f} + 1 × {BOWL.slope(1):.3f} ≈ {fixed(BOWL.height(1), 2)}. A shorter way always agrees. Total $e^{{\lambda x}}$ over the faces $x$, giving
$Z$ ≈ {total:.0f}. Then ln {total:.0f} − 1 × [{MEAN}](constraint:) ≈ {fixed(BOWL.height(1), 2)}. For any target $\mu$ (mu),

$$
\solution{{g(\lambda)}} = \ln Z - \lambda \constraint{{\mu}}.
$$

Drag the ball to the bottom. Nothing is missed there, so the height is just the entropy. Whatever unit you chose, both stay in [nats](term:).
""",
        controls="lam",
        verdict=True,
    ),
    Step(
        "Walk downhill",
        story.Downhill(),
        f"""
The computer never sees the whole bowl. It only feels [the slope](constraint:) where it stands, and takes a step the other way.

Say that each step is {SMALL_STEP} times the slope. At λ = 0 the slope is −{shortfall:g}, so λ moves to
0 + {SMALL_STEP} × {shortfall:g} = {SMALL_STEP * shortfall:g}. Then it feels again. This is **gradient descent**. Watch the steps
shrink as the ground levels out.
""",
        play="steps",
        seconds=8,
    ),
    Step(
        "Too large a step",
        story.Stride(),
        f"""
That {SMALL_STEP} is called the step size. Why not hurry, and make it {story.Stride().size:g}? The zigzag shows {STEPS} such steps. Each one
flies past the bottom and lands on the far wall.

Lower the step size until the ball settles. Can you find the best one? It depends on how sharply [the bowl](solution:) bends, so
a size that suits this die can fail on your next problem.
""",
        controls="size",
    ),
    Step(
        "Let the bowl choose the step",
        story.Newton(),
        f"""
How sharply the bowl bends is its curvature, which here equals the die's [variance](term:). **Newton's method** fits
[a parabola](prior:) with the same slope and curvature, and jumps to its lowest point.

The jump is minus the slope, divided by the curvature. A fair die's variance is {fixed(BOWL.curvature(0), 2)}, so the first jump is {shortfall:g} ÷ {fixed(BOWL.curvature(0), 2)} ≈
{fixed(NEWTON[1], 2)}. There is no step size to choose. Even if the faces and target were 100 times as large, each jump would give the same chances.
""",
        play="steps",
        seconds=7,
    ),
    Step(
        "Two facts, and a race",
        story.Lanes(),
        f"""
Add a second fact: {LAST_CHANCE:.0%} of rolls are sixes. Each constraint has one multiplier, so there are now two to find. There
would be just two if the die had a thousand faces.

Four methods race, moving right as their miss shrinks. **Iterative scaling** is an old one, which steers each λ by the ratio of target to average.
**L-BFGS-B** is like Newton's, but estimates the curvature from recent slopes. The two that use curvature leave the others far behind.
""",
        play="steps",
        seconds=12,
    ),
    Step(
        "A bowl with no bottom",
        story.Bottomless(),
        """
Go back to one fact, and raise the target. The right wall of [the bowl](solution:) sinks, and the ball rolls further out. (Its heights stay in nats.)

No die averages 7. However large λ grows, the average falls short, so the slope never reaches zero and the dual falls without
limit. A solver that gives up still hands you its last λ. So always check that the answer meets your constraints.
""",
        play="mean",
        seconds=8,
    ),
)

lesson.explore(
    Descent,
    lambda unit: (
        f"""
Now do the solver's job with any target that you like. The bowl is on one chart, and the die that your λ gives is on the other.
E[x] is that die's average, or mean. Press “Step downhill” to take one step of gradient descent, and watch the mean close in on
its target. The dual is always in nats, so {"you can" if unit == "nats" else "switch the unit to nats to"} see it meet the entropy at the bottom.
"""
    ),
)

lesson.further(
    "See why the lowest point gives the most entropy, map two multipliers, run the race in full, and copy a solver of your own."
)
lesson.card("Why there is a dual", asks="How can finding a lowest point give the most entropy?")
lesson.short_story(
    "reward",
    Step(
        "A reward in place of a rule",
        Contest(),
        f"""
The rule says that a die must average {MEAN}. Suppose that you drop it, and hold a contest that any die may enter.

A die scores its entropy, plus 1 for each point by which its average is above {MEAN}, or minus 1 for
each point below. Scores stay in nats. Which of these four wins?
""",
        controls="guess",
    ),
    Step(
        "The reward picks the winner",
        Scores(),
        """
So large a reward pays a die to overshoot. Lower it to 0, and Fair wins on entropy alone. Somewhere in between, the winner
obeys the rule without being told to.

Watch [the two dice that fit](constraint:) as you drag. They neither gain nor lose, so each always scores just its entropy.
(Scores stay in nats.)
""",
        controls="reward",
        verdict=True,
    ),
    Step(
        "Bring the ceiling down",
        Ceiling(reward=0.7),
        """
Now let every possible die enter. [The best score](solution:) is a ceiling, so no die that fits can have more
entropy. (Both stay in nats.)

Change the reward to bring the ceiling down. At its lowest it rests on a die that fits, which must be the MaxEnt die.

The reward is the multiplier λ, and the ceiling is the **dual**. That is why a solver finds the most entropy at a lowest point.
""",
        controls="reward",
    ),
)

lesson.card(
    "Downhill is the answer",
    r"""
For the die, you asked the face to average 4.5. In general, each constraint asks a feature $f_k(x)$ of the outcome $x$ to
average to a target $\mu_k$. You already know the form of the answer, so only the multipliers $\lambda_k$ are left to find:

$$
p(x) = \frac{1}{Z} \exp \sum_k \lambda_k f_k(x),
$$

$$
Z(\lambda) = \sum_x \exp \sum_k \lambda_k f_k(x).
$$

The right ones minimise the dual $g$. Just as with the die, its slope along each multiplier is that constraint's miss: negative
if the average falls short, and positive if it overshoots. Writing $\mathrm{E}$ for an average under $p$,

$$
g(\lambda) = \ln Z(\lambda) - \sum_k \lambda_k \mu_k,
$$

$$
\frac{\partial g}{\partial \lambda_k} = \mathrm{E}[f_k] - \mu_k.
$$

So where the dual is flat, every constraint holds, and there $g$ equals the entropy $H$ in nats. The dual uses the natural
logarithm, so this page gives it in nats whichever unit you choose for entropy.
""",
    asks="Could the solver stop in a false bottom?",
)
lesson.section(
    "Why there is no false bottom",
    r"""
Could the ball come to rest in a dip that is not the lowest? To see why not, differentiate $\ln Z$, which brings down a feature: $\partial \ln Z / \partial \lambda_k = \sum_x f_k(x)\, p(x)$.
Differentiate again, and you have the curvature:

$$
\frac{\partial^2 g}{\partial \lambda_j \, \partial \lambda_k} = \mathrm{E}[f_j f_k] - \mathrm{E}[f_j]\, \mathrm{E}[f_k].
$$

This is the **covariance** of the two features, which says how they vary together.
The curvature in any direction is therefore the variance of a weighted sum of features, and cannot
be negative. A function like this is called **convex**, and for it any flat place is a lowest place.

Now take any distribution $r$ that meets the constraints. Its cross-entropy with $p$ is
$-\sum_x r(x) \ln p(x) = g(\lambda)$, so

$$
g(\lambda) = H(r) + D(r \,\|\, p) \ge H(r) \ge 0,
$$

where $D$ is the relative entropy. If you ever see $g < 0$, no such $r$ exists.
""",
)

lesson.card(
    "Two constraints make a bowl",
    r"""
Ask a die for a mean of 4.5, and also for a six one time in five. The second feature is 1 for a six and 0 otherwise.
With two multipliers the dual is a surface, and you are looking down on it as you would on a walker's map. The map stays
covered until you move, so make your prediction first.

Each **contour** joins places of equal height. The two slopes
together are the **gradient**, written $\nabla g$, and the dashed line is one step against it. It would cross the
contours at right angles if both axes had the same scale.
""",
    asks="What does the dual look like with two multipliers?",
)
lesson.show(Landscape)

lesson.card(
    "A race to the bottom",
    rf"""
A die must average 4.5, and show a six one time in five. The map shows the dual from above, with a multiplier along each
axis. Four methods start at $\lambda = 0$, and you can see each path and change the problem. Each step that they take is called an **iteration**.

- **Gradient descent** steps against the [gradient](term:), $\nabla g$, which lists the dual's slopes.
- **Iterative scaling** moves each multiplier by comparing its target with the present average.
- **Newton's method** also uses the **curvature**, which is how fast the gradient changes, to aim at the bottom.
- **L-BFGS-B** does the same with an estimate of the curvature.

To judge them, you need one number for both misses. The **error** is the worst miss of a target, as a share of its feature's range. A method has **arrived** when the
error is below {TOLERANCE:.6f}, the level line on the plot.
""",
    asks="Which method arrives first, and what trips each one up?",
)
lesson.show(Race)
lesson.say(f"""
Each method gets {ITERATIONS} iterations. It has **run away** if a multiplier's size passes {FAR:,.0f}, and has **stalled** if
it stops by itself without arriving. A path can leave the charts; the table keeps its numbers.
""")
lesson.say(r"""
| Method | One iteration | What it needs |
|---|---|---|
| Gradient descent | Subtract $\eta \nabla g$ from $\lambda$. | A step size $\eta$ that suits the sharpest curvature |
| Generalised iterative scaling | Add $\frac{1}{C} \ln (\mu_k / \mathrm{E}[f_k])$ to each $\lambda_k$, where $C$ is the largest value of $\sum_k f_k(x)$. | Features that are never negative. A large $C$ makes it slow. |
| L-BFGS-B, from SciPy | Estimate the curvature from recent gradients, then search along a line. | Only $g$ and $\nabla g$, sometimes at several places |
| Newton | Subtract $V^{-1} \nabla g$, where $V$ is the curvature: the matrix of the features' variances and covariances. Halve the step until $g$ falls. | A linear solve, with one unknown for each constraint |

Do not read iterations as seconds, because some steps take more work than others. With a few constraints, Newton's linear solve costs almost nothing. With a million, as
in a language model, the matrix does not fit in memory. Iterative scaling trained the early MaxEnt language models,
and L-BFGS largely replaced it.
""")

lesson.card(
    "A solver from scratch",
    "You now know enough to write a solver yourself. Copy these blocks in order and you have the whole file, which you can also run just below them.",
    asks="How do I write a solver myself?",
)
lesson.code(BLOCKS[0])
lesson.say(r"""
**1. Add exponentials safely.** Ask for $e^{710}$, and an ordinary float overflows. So take out the top score $m$ first. That changes nothing,
since $\ln \sum e^{s} = m + \ln \sum e^{s - m}$ for any scores $s$, and now no term is above 1. This is the **log-sum-exp** trick.
""")
lesson.code(BLOCKS[1])
lesson.say(r"""
**2. Turn multipliers into probabilities.** For the die, take the target from each face, so that a one becomes −3.5 and a six
becomes 1.5. The array `c` holds these centred features, $f_k(x) - \mu_k$, with a row for each constraint and a
column for each outcome. You will rescale them in block 5. The array `lam` is $\lambda$. Subtracting a target shifts all the scores
alike, so $p$ is unchanged.
""")
lesson.code(BLOCKS[2])
lesson.say(r"""
**3. Give the dual and its gradient.** An optimiser needs to know how high it stands, and which way is down. You have
already subtracted the targets, so the log of the sum is $g$ itself, and the average of each row under $p$ is a slope.
""")
lesson.code(BLOCKS[3])
lesson.say("""
**4. Check the result.** An optimiser hands you numbers even if you ask for a mean of 7. Any multipliers give the right form, so
all that you have left to test is that the constraints hold.
""")
lesson.code(BLOCKS[4])
lesson.say("""
**5. Scale, minimise, check.** A feature in the thousands, such as a year, bends the dual far more sharply than a die's face does. Dividing each feature by its range puts them on one scale. `jac=True` tells
SciPy that `dual` returns the gradient too. The last line
undoes that scaling for the multipliers.
""")
lesson.code(BLOCKS[5])
lesson.show(FromScratch)
lesson.say(r"""
Your file copes with ordinary problems. The library's `solve` minimises the same dual by Newton's method, and adds care for the hard cases.

| Case | This file | The library |
|---|---|---|
| Impossible targets | Says that a target was missed | Proves it, names the constraints that clash, and gives the range that is open |
| A target on the boundary, such as a mean of 6 | Gives tiny probabilities and a large, arbitrary $\lambda$ | Gives exact zeros, and says that no finite $\lambda$ exists |
| Redundant constraints | Gives one $\lambda$ out of many | Says that $\lambda$ is not unique |
| Nearly dependent features | Can pass its check with the wrong $p$ | Separates them, or raises an error if rounding forbids it |
| Priors, and ranges as targets | Has neither | Takes both |
""")

lesson.card(
    "Four worked examples",
    r"""
`MaxEntSolver(outcomes, features, targets)` is the library's solver as a class. Choose an example, then change
anything. The code for your version is under "In Python".

- **The die.** There is one multiplier, and each face is $e^{\lambda}$ times as likely as the one before.
- **Two classes.** The constraint alone fixes $p$, and $\lambda$ is the log of the odds, $\ln(0.7 / 0.3)$.
- **The Gaussian.** The features $x$ and $x^2$, whose averages are called **moments**, give
  $p(x) \propto e^{\lambda_1 x + \lambda_2 x^2}$, where $\propto$ means "in proportion to".
  A grid's entropy grows as its spacing $\Delta x$ shrinks. Add
  $\log \Delta x$ before comparing it with a density's **differential entropy**.
- **Two moments on 1 to 10.** You get the same form, cut off at both ends. The variance is $\mathrm{E}[x^2] - \mathrm{E}[x]^2$.
""",
    asks="How do I give the library a problem of my own?",
)
lesson.show(Worked)

lesson.python()
lesson.notebook("3-solver")
lesson.finish(
    "The solver minimises the dual, which has one unknown for each constraint, however many outcomes there are.",
    "The dual's slope is the miss, $\\mathrm{E}[x] - \\mu$. It is a bowl, so where it is flat you have the answer.",
    "Newton's method takes the same path in any units. A step size that suits one problem can fail on the next.",
    "With impossible targets the dual falls without bound. Always check the constraints after optimising.",
)
